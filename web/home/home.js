// What Home must do before Python is ready. Python hears of it through events on the document:
// "wanted", "spoken", "back" and "home". It sends "away", "home" and "dealt" itself.

import "../i18n/language_picker.js";
import "../browser/double_tap_guard.js";
import { stepAway } from "../browser/back_button.js";
import { afterFirstFrame, all, send } from "../browser/dom.js";
import { speakPreferred } from "../i18n/language.js";
import { countSaves, recall, remember } from "../storage/store.js";
import { want, withdraw } from "./pending_action.js";
import { closeSetup, openSetup } from "./setup.js";

const root = document.documentElement;
const home = document.getElementById("home");
const games = all("[name=game]", home);
const chosenGame = () => games.find((radio) => radio.checked);

function offerSaves() {
  for (const way of all("[data-want=continue], [data-want=saved]")) way.hidden = !countSaves();
}

function showHome() {
  home.parentNode.hidden = home.hidden = false;
  root.dataset.game = chosenGame().value;
  offerSaves();
}

document.addEventListener("away", () => {
  home.hidden = true;
  withdraw();
  closeSetup();
  stepAway();
});
document.addEventListener("home", () => {
  withdraw();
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

for (const control of all("[data-want]", home)) {
  control.addEventListener(control.type === "file" ? "change" : "click", () => want(control));
}

for (const button of all("[data-setup]", home)) {
  button.addEventListener("click", () => {
    send("away");
    send("wanted");
    openSetup(button.dataset.setup, chosenGame().value);
  });
}

// The guided game is offered until it is declined, or any game begins.
const offer = home.querySelector(".offer");

function withdrawOffer() {
  offer.hidden = true;
  remember("offered", true);
}

document.addEventListener("dealt", withdrawOffer);
offer.querySelector("[name=decline]").addEventListener("click", () => {
  withdrawOffer();
  home.querySelector("h1").focus();
  send("replaced");
});

function recallChoices() {
  offer.hidden = recall("offered", false);
  if (home.hidden) return;
  for (const radio of games) radio.checked ||= radio.value === recall("game");
  root.dataset.game = chosenGame().value;
}

speakPreferred();
// A guest must not press Play online, and open a table of their own, while Python loads.
home.toggleAttribute("data-invited", /^#join\b/i.test(location.hash));
showHome();
recallChoices();
// Again, once whatever a killed browser lost has been put back.
window.memory.ready.then(recallChoices);
afterFirstFrame().then(() => root.classList.remove("bare"));
