// What Home must do before Python is ready. Python hears of it through events on the document:
// "wanted", "spoken", "back" and "home". It sends "away", "home" and "dealt" itself.

import "./front/languages.js";
import "./front/shield.js";
import { stepAway } from "./front/back.js";
import { afterFirstFrame, all, send } from "./front/dom.js";
import { countSaves, recall, remember } from "./front/memory.js";
import { closeSetup, openSetup } from "./front/setup.js";
import { speakPreferred } from "./front/speech.js";
import { want, withdraw } from "./front/wishes.js";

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
  radio.checked ||= radio.value === recall("game");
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
offer.hidden = recall("offered", false);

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

speakPreferred();
// A guest must not press Play online, and open a table of their own, while Python loads.
home.toggleAttribute("data-invited", /^#join\b/i.test(location.hash));
showHome();
afterFirstFrame().then(() => root.classList.remove("bare"));
