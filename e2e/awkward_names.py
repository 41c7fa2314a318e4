"""Names that are hard to lay out, and how to tell what they have done to a screen."""

AWKWARD = [
    "\ufdfd" + "\u2031" * 15,  # Where no font has the first, it is a narrow box.
    "W" * 40,
    "Z" + "\u0351" * 39,
    "עלי הקטן 12",
    "Wolfgang Maximilian von Wummelsdorf III",
]
LANDMARKS = """() => {
    const layer = document.querySelector("dialog:modal") ?? document.querySelector("main");
    const parts = "button, input, li .avatar, .held, .points, .discards, .left-over, .laid-out";
    return [...layer.querySelectorAll(parts)].filter(part => part.checkVisibility()).map(part => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return [part.className, ...[x, y, width, height].map(Math.round)];
    });
}"""
UNCLIPPED = """names => [...document.querySelectorAll("body *")].filter(part => {
    const named = [...part.childNodes].some(node => names.some(n => node.data?.includes(n)));
    return named && part.checkVisibility() && getComputedStyle(part).overflow === "visible";
}).map(part => part.outerHTML)"""
