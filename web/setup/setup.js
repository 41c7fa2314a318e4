// The set-up screen of a local game: it remembers its choices, and keeps seats and rules in step.

import "./rules_form.js";
import { languageChosen, wentHome } from "../browser/page_events.js";
import { cancelAction, requestAction } from "../browser/pending_action.js";
import { recall, remember } from "../storage/store.js";
import { Seating } from "./seating.js";
import { facts, write } from "./templates.js";

const setup = document.getElementById("setup");
const panels = setup.querySelector(".panels");
const deal = setup.querySelector("footer button");
let open = null;

export function openSetup(mode, game) {
  const key = `setup.${mode}.${game}`;
  const stored = recall(key, {});
  const seating = new Seating(game, mode === "shared", stored);
  const form = document.createElement("rules-form");
  form.append(seating.element);
  form.open(game, false);
  form.changes = storedChanges(stored);
  open = { key, seating, form };
  panels.replaceChildren(form);
  refresh();
  setup.hidden = false;
  setup.querySelector("h1").focus();
  scrollTo(0, 0);
}

export function closeSetup() {
  open = null;
  setup.hidden = true;
  panels.replaceChildren();
}

/** Each option is stored as JSON, except that the first release had a switch for a long game. */
function storedChanges(stored) {
  const changes = Object.entries(facts.options).map(([option, { values }]) => [
    option,
    values.find((value) => JSON.stringify(value) === stored[option] || value === stored[option]),
  ]);
  return { ...Object.fromEntries(changes), ...(stored.target === true && { target: 500 }) };
}

function refresh() {
  if (!open) return;
  const { seating, form } = open;
  form.seat(seating.count, seating.people);
  seating.show(form.rules);
  const fault = seating.fault(form.rules);
  write(setup.querySelector("footer p"), fault);
  deal.disabled = Boolean(fault);
  const title = document.querySelector("#home label:has([name=game]:checked) strong");
  setup.querySelector("h1").textContent = title.textContent;
}

function store() {
  const { key, seating, form } = open;
  const changes = Object.entries(form.changes).map(([name, value]) => [
    name,
    JSON.stringify(value),
  ]);
  remember(key, { ...seating.choices, ...Object.fromEntries(changes) });
}

languageChosen.listen(refresh);
setup.addEventListener("input", cancelAction);
setup.addEventListener("change", ({ target }) => {
  // A name says so only on losing the focus, which may be to `Deal`.
  if (target.type === "text") return;
  cancelAction();
  const choseTeams = open.form.rules.teams && target.matches("[name=teams], .sets input");
  if (choseTeams) open.seating.makeTeams();
  refresh();
  store();
});
setup.elements.back.addEventListener("click", wentHome.send);
setup.addEventListener("submit", (event) => {
  event.preventDefault();
  requestAction(deal);
});
