// One page's part in test_game_night.py: it plays its turns, and notes every card that it holds.

(cardNames) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const title = (dialog) => dialog.querySelector("h2").textContent;
  const passScreen = () => all("dialog[open]").find((dialog) => /^Pass to /.test(title(dialog)));
  let holder = null;

  // Each change of the page counts, however briefly it is shown, and whether or not it is visible.
  window.glimpses = [];
  let last = "";
  function note() {
    const parts = all("main.screen, dialog");
    const inside = parts.flatMap((part) => [...part.querySelectorAll("*")]);
    const texts = parts.map((part) => part.textContent);
    const words = [...texts, ...inside.flatMap((each) => [each.ariaLabel, each.title])].join("\n");
    const glimpse = {
      looker: passScreen() ? null : holder,
      pictures: [...new Set(inside.map((each) => each.dataset.card).filter(Boolean))],
      names: [...new Set(words.match(new RegExp(cardNames, "g")))],
    };
    if (JSON.stringify(glimpse) === last) return;
    last = JSON.stringify(glimpse);
    const key = Object.keys(localStorage).find((each) => each.includes(".online.table."));
    window.glimpses.push({ ...glimpse, save: JSON.parse(localStorage[key]).value.save });
  }
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => all("[role=log]").length && note()).observe(document.body, everything);

  window.playOn = (makeAMove) => {
    const timer = setInterval(() => {
      const [top] = all("dialog:modal").slice(-1);
      window.finished = top && title(top) === "Results";
      if (window.finished) clearInterval(timer);
      else if (passScreen()) {
        holder = title(passScreen()).replace("Pass to ", "");
        all("dialog button")
          .find((button) => button.textContent === "Show my hand")
          .click();
      } else makeAMove(false);
    }, 60);
  };
};
