// The last resort, for when Python has died or cannot even say that something went wrong.

import { crashed, pageState } from "../browser/page_events.js";
import { forget } from "./snapshots.js";

const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

let told = false;

async function tell() {
  if (told) return;
  told = true;
  // The next page offers the game, where a link would lead straight back into the fault.
  const fragment = pageState.savedGames ? "#trouble" : "";
  // Should the snapshot be to blame, every later visit would die the same way.
  await forget();
  const { sentences } = await window.wording;
  function reload() {
    history.replaceState(history.state, "", location.pathname + location.search + fragment);
    location.reload();
  }
  const dialog = make(
    "dialog",
    { className: "modal notice crash", ariaLabel: sentences["trouble.title"], onclose: reload },
    make("h2", {}, sentences["trouble.title"]),
    make("p", {}, sentences["trouble.fatal"]),
    make("button", { className: "button primary", onclick: reload }, sentences["trouble.reload"]),
  );
  for (const dead of document.querySelectorAll("main.screen, dialog")) dead.remove();
  document.body.append(dialog);
  dialog.showModal();
}

export function watchForDeath(python) {
  // Pyodide has no public hook for this.
  python._api.on_fatal = tell;
  const { PythonError } = python.ffi;
  addEventListener("error", ({ error }) => error instanceof PythonError && tell());
  // A damaged snapshot may also show as a mere exception, and would on every visit.
  crashed.listen(forget);
}
