// The lists of languages, on Home and in the menu, and a choice made in another tab.

import { all } from "../browser/dom.js";
import * as events from "../browser/page_events.js";
import { recall, remember } from "../storage/store.js";
import { useLanguage } from "./language.js";

// Another tab's choice waits while anything is open that cannot change its words.
let behind = false;

function catchUp() {
  if (!behind || events.pageState.untranslatables) return;
  behind = false;
  useLanguage(recall("language"));
}

addEventListener("storage", ({ key }) => {
  behind ||= key === "emptyhand.language";
  catchUp();
});
for (const change of [events.leftHome, events.wentHome, events.dialogsChanged]) {
  change.listen(() => queueMicrotask(catchUp));
}

document.addEventListener("change", ({ target }) => {
  if (target.name !== "language") return;
  remember("language", target.value);
  useLanguage(target.value);
});
events.languageChosen.listen(() => {
  const { lang } = document.documentElement;
  for (const list of all("[name=language]")) list.value = lang;
  document.querySelector("#home [data-icon=help]").href = `help/${lang}/index.html`;
});
