// What Home must do before Python is ready.

import "../i18n/language_picker.js";
import "../browser/double_tap_guard.js";
import { fetchAvatarArt } from "../browser/avatar_art.js";
import { stepAway } from "../browser/back_button.js";
import { afterFirstFrame, all } from "../browser/dom.js";
import * as events from "../browser/page_events.js";
import { cancelAction, requestAction } from "../browser/pending_action.js";
import { usePreferredLanguage } from "../i18n/language.js";
import { closeSetup, openSetup } from "../setup/setup.js";
import { countSaves, recall, remember } from "../storage/store.js";
import { openForAddress } from "./join_form.js";

const root = document.documentElement;
const home = document.getElementById("home");
const games = all("[name=game]", home);
const chosenGame = () => games.find((radio) => radio.checked);

function offerSaves() {
  for (const way of all("[data-route=continue], [data-route=saved]")) way.hidden = !countSaves();
}

function showHome() {
  home.parentNode.hidden = home.hidden = false;
  events.pageState.atHome = true;
  root.dataset.game = chosenGame().value;
  offerSaves();
}

events.leftHome.listen(() => {
  home.hidden = true;
  events.pageState.atHome = false;
  cancelAction();
  closeSetup();
  stepAway();
  fetchAvatarArt();
});
events.wentHome.listen(() => {
  cancelAction();
  closeSetup();
  showHome();
  home.querySelector("h1").focus();
});
addEventListener("storage", offerSaves);

for (const radio of games) {
  radio.addEventListener("change", () => {
    root.dataset.game = radio.value;
    remember("game", radio.value);
  });
}

for (const control of all("[data-route]", home)) {
  control.addEventListener(control.type === "file" ? "change" : "click", () =>
    requestAction(control),
  );
}

for (const button of all("[data-setup]", home)) {
  button.addEventListener("click", () => {
    events.leftHome.send();
    events.actionChanged.send();
    openSetup(button.dataset.setup, chosenGame().value);
  });
}

// The guided game is offered until it is declined, or any game begins.
const offer = home.querySelector(".offer");

function withdrawOffer() {
  offer.hidden = true;
  remember("offered", true);
}

events.gameStarted.listen(withdrawOffer);
offer.querySelector("[name=decline]").addEventListener("click", () => {
  withdrawOffer();
  home.querySelector("h1").focus();
  events.contentReplaced.send();
});

function recallChoices() {
  offer.hidden = recall("offered", false);
  if (!events.pageState.atHome) return;
  for (const radio of games) radio.checked ||= radio.value === recall("game");
  root.dataset.game = chosenGame().value;
}

usePreferredLanguage();
showHome();
recallChoices();
// Again, once whatever a killed browser lost has been put back.
window.memory.ready.then(recallChoices);
// A guest must not press Play online, and open a table of their own, while Python loads.
if (!openForAddress()) home.toggleAttribute("data-invited", /^#join\b/i.test(location.hash));
afterFirstFrame().then(() => root.classList.remove("bare"));
