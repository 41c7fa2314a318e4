// The set-up form: it remembers its choices, and keeps seats and rules in step.

import { all } from "../browser/dom.js";
import { languageChosen, wentHome } from "../browser/page_events.js";
import { recall, remember } from "../storage/store.js";
import { cancelAction, requestAction } from "./pending_action.js";

const setup = document.getElementById("setup");
const copy = (id) => document.getElementById(id).content.cloneNode(true);
const setupKey = () => `setup.${setup.dataset.mode}.${setup.dataset.preset}`;
const nameFields = () => all(".seat input", setup);
const choices = () => all("select, input:not([type=text])", setup);
const recallNames = () => recall("names", []).map((name) => (typeof name === "string" ? name : ""));

export function openSetup(mode, game) {
  setup.dataset.mode = mode;
  setup.dataset.preset = game;
  setup.querySelector(".panels").append(copy(`${mode}-${game}`), copy(`rules-${game}`));
  const stored = recall(setupKey(), {});
  for (const field of choices()) {
    const value = stored[field.name];
    if (value === undefined) continue;
    if (field.type === "checkbox") field.checked = value === true;
    else if (field.type === "radio") field.checked ||= value === field.value;
    else if ([...field.options].some((option) => option.value === value)) field.value = value;
  }
  nameFields().forEach((field, seat) => {
    field.defaultValue = recallNames()[seat] ?? "";
  });
  refreshSetup();
  translateSetup();
  setup.hidden = false;
  setup.querySelector("h1").focus();
  scrollTo(0, 0);
}

export function closeSetup() {
  setup.hidden = true;
  setup.querySelector(".panels").replaceChildren();
}

function translateSetup() {
  const title = document.querySelector("#home label:has([name=game]:checked) strong");
  setup.querySelector("h1").textContent = title.textContent;
  for (const field of nameFields()) field.placeholder = field.labels[0].textContent;
}

function refreshSetup() {
  const seats = all(".seat", setup);
  seats.forEach((seat, index) => {
    const sitter = seat.querySelector("select")?.value ?? "person";
    seat.hidden = index >= Number(setup.querySelector("[name=seats]:checked").value);
    seat.dataset.sitter = sitter;
    seat.querySelector(".avatar").dataset.avatar = sitter === "person" ? `person-${index}` : sitter;
  });
  const people = seats.filter((seat) => !seat.hidden && seat.dataset.sitter === "person").length;
  const jumpIn = setup.querySelector("[name=jump_in]");
  jumpIn.disabled = people > 1;
  jumpIn.checked &&= people < 2;
  setup.querySelector("#no-jump-in").hidden = people < 2;
  setup.querySelector(".nobody").hidden = people > 0;
  setup.querySelector("footer button").disabled = people < 1;
}

function storeSetup() {
  cancelAction();
  refreshSetup();
  const values = choices()
    .filter((field) => field.type !== "radio" || field.checked)
    .map((field) => [field.name, field.type === "checkbox" ? field.checked : field.value]);
  remember(setupKey(), Object.fromEntries(values));
  const names = recallNames();
  nameFields().forEach((field, seat) => {
    field.defaultValue = field.value;
    names[seat] = field.value;
  });
  remember("names", names);
}

languageChosen.listen(translateSetup);
setup.addEventListener("input", storeSetup);
setup.addEventListener("click", ({ target }) => {
  if (target.name === "back") wentHome.send();
  if (target.name === "standard") {
    setup.reset();
    storeSetup();
  }
});
setup.addEventListener("submit", (event) => {
  event.preventDefault();
  requestAction(setup.querySelector("footer button"));
});
