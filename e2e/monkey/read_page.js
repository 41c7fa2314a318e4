// The monkey's part inside each page. `look` tells in one go all that it and its oracles go by.

const CONTROLS = "button, a[href], input, select, textarea, summary, svg[class]";
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const one = (selector) => document.querySelector(selector);
const leadsAway = (link) => !link.href.replace(/^blob:/, "").startsWith(`${location.origin}/`);

const seen = { faults: [], screen: null, passedTo: null };
let controls = [];

function describe(element) {
  const name = element.ariaLabel ?? (element.name || element.textContent).trim().slice(0, 30);
  return `${[element.localName, ...element.classList].join(".")} "${name}"`;
}

// What shows only between two looks counts too.
new MutationObserver(() => {
  const alive = one("[alive]");
  if (alive) seen.faults.push(`markup came alive: ${alive.outerHTML.slice(0, 200)}`);
  const screen = one("main.screen");
  if (screen !== seen.screen) Object.assign(seen, { screen, passedTo: null });
  const face = one("dialog.passing > .avatar");
  if (!face) return;
  seen.passedTo = Number(face.dataset.seat);
  if (one(":is(.hand, .partner-hand) [data-card]"))
    seen.faults.push("wrong hand: one lies behind the pass screen");
}).observe(document, { childList: true, subtree: true });

addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
  seen.faults.push(`error: ${violatedDirective} refused ${blockedURI}`),
);

addEventListener(
  "click",
  (event) => {
    const link = event.target.closest?.("a[href]");
    if (link && leadsAway(link)) event.preventDefault();
  },
  true,
);

// Headless, a link or a selection that is dragged is never dropped, and the mouse goes dead.
addEventListener("dragstart", (event) => event.preventDefault(), true);

function isUsable(control) {
  return control.checkVisibility() && !control.matches(":disabled");
}

/** All that is written on a part of the page, or said of it to a screen reader. */
function words(part) {
  const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
  const found = all("*", part).flatMap((each) => [each.ariaLabel, each.title, each.dataset.text]);
  while (texts.nextNode()) found.push(texts.currentNode.data);
  return found.filter(Boolean).join("\n");
}

function look(kinds) {
  if (location.protocol === "about:") return {};
  // It lasts by real time, and would make a seed's steps depend on the machine.
  one(".tap-guard")?.remove();
  const modal = all("dialog:modal").at(-1);
  controls = all(CONTROLS, modal).filter(isUsable);
  const pictures = all("[data-card]:not([data-card=back])").filter(
    (card) => !card.closest("#front, .help-dialog, .rule-list"),
  );
  const faces = (inHand) =>
    pictures.filter((card) => !card.closest(".hand") !== inHand).map((card) => card.dataset.card);
  return {
    screen:
      one("main:not([hidden])")?.className ||
      (one("#setup:not([hidden])") ? "setup" : one("#join:not([hidden])") ? "joining" : ""),
    loader: one("#loader")?.dataset.state ?? "",
    dialogs: all("dialog[open]").map((dialog) => dialog.className),
    busy: Boolean(one("#front [aria-busy], [data-invited]")),
    online: Boolean(one(".notice-bar")),
    guided: Boolean(one(".tools .skip")),
    controls: controls.map((each) => [describe(each), kinds.filter((kind) => each.matches(kind))]),
    hand: faces(true),
    partner_hand: all(".partner-hand [data-card]").map((card) => card.dataset.card),
    pictures: faces(false),
    words: all("main.screen, dialog:not(.menu, .help-dialog)").map(words).join("\n"),
    log: one("[role=log], .puzzle-caption")?.textContent ?? "",
    language: document.documentElement.lang,
    fragment: location.hash,
    save: localStorage[`emptyhand.${sessionStorage["emptyhand.tab"]}`] ?? "",
    tables: Object.keys(localStorage)
      .filter((key) => key.startsWith("emptyhand.online.table."))
      .map((key) => localStorage[key]),
    passed_to: seen.passedTo,
    faults: seen.faults.splice(0),
  };
}

/** Where to touch one of the controls last seen. */
function aim(index) {
  controls[index].scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = controls[index].getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Set a list, a switch or a radio button by a roll from 0 to 1. */
function choose(field, roll) {
  if (field.localName !== "select") return field.click();
  field.selectedIndex = Math.floor(roll * field.length);
  for (const name of ["input", "change"]) field.dispatchEvent(new Event(name, { bubbles: true }));
}

window.monkey = { look, aim, choose, control: (index) => controls[index] };

// The same seed deals the same cards.
let luck = window.monkeyLuck;
try {
  sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
  luck += 104729 * sessionStorage.loads;
} catch {
  // A blank page has no storage.
}
crypto.getRandomValues = (array) => {
  const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
  for (const index of bytes.keys()) {
    luck = (luck + 0x9e3779b9) | 0;
    const mixed = Math.imul(luck ^ (luck >>> 16), 0x21f0aaad);
    bytes[index] = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 24;
  }
  return array;
};
