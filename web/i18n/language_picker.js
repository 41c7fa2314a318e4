// The lists of languages, on Home and in the menu, and a choice made in another tab.

import { all } from "../browser/dom.js";
import { recall, remember } from "../storage/store.js";
import { speak } from "./language.js";

// These cannot change their words, so another tab's choice waits until they have closed.
const FIXED = "main:is(.history, .replay), dialog:modal:not(:has([name=language]))";
let behind = false;

function catchUp() {
  if (!behind || document.querySelector(FIXED)) return;
  behind = false;
  speak(recall("language"));
}

addEventListener("storage", ({ key }) => {
  behind ||= key === "emptyhand.language";
  catchUp();
});
for (const change of ["away", "home", "dialogs"]) {
  document.addEventListener(change, () => queueMicrotask(catchUp));
}

document.addEventListener("change", ({ target }) => {
  if (target.name !== "language") return;
  remember("language", target.value);
  speak(target.value);
});
document.addEventListener("spoken", () => {
  const { lang } = document.documentElement;
  for (const list of all("[name=language]")) list.value = lang;
  document.querySelector("#home [data-icon=help]").href = `help/${lang}/index.html`;
});
