// <rules-form>: the rule sets, and a tile for each rule. Set-up and the lobby both show it.
// Any children stay between the two. It sends "change" when a player has changed a rule.

import "./card_picture.js";
import { all } from "../browser/dom.js";
import { languageChosen, ourRulesChanged } from "../browser/page_events.js";
import { requestAction } from "../browser/pending_action.js";
import { recall } from "../storage/store.js";
import { copy, facts, say, write } from "./templates.js";

class RulesForm extends HTMLElement {
  #standard;
  #chosen;
  /** The options that the seats decide. */
  #locked = {};
  #pointless = [];
  /** The changes that each rule set's radio stands for. */
  #sets = new Map();

  open(game, online) {
    const { rules, onlineSeconds } = facts.games[game];
    this.#standard = online ? { ...rules, turn_seconds: onlineSeconds } : rules;
    this.#chosen = { ...this.#standard };
    this.dataset.preset = game;
    this.toggleAttribute("data-online", online);

    const [sets, tiles] = copy("rules").children;
    this.prepend(sets);
    this.append(tiles);
    for (const part of all(`[data-only]:not([data-only~="${game}"])`, this)) part.remove();
    for (const picture of all("card-picture", this)) picture.setAttribute("game", game);
    this.addEventListener("change", ({ target }) => this.#choose(target));
    for (const button of all("[data-route]", this)) {
      button.addEventListener("click", () => requestAction(button));
    }
    this.listSets();
  }

  /** Every option in force. */
  get rules() {
    return { ...this.#chosen, ...this.#locked };
  }

  /** The options that the player has changed from the standard game's. */
  get changes() {
    return this.#differences(this.#chosen);
  }

  set changes(changes) {
    this.#chosen = this.#standardWith(changes);
    this.#show();
  }

  /** How `rules` differ from the standard game's, as JSON. */
  get value() {
    return JSON.stringify(this.#differences(this.rules));
  }

  set value(json) {
    this.changes = JSON.parse(json);
  }

  /** Follows the table: how many seats it has, and how many people share one screen. */
  seat(seats, sharing) {
    this.#locked = {};
    if (seats > facts.games[this.dataset.preset].seats) this.#locked.big_table = true;
    if (sharing > 1) this.#locked.jump_in = false;
    const local = ["big_table", "remove_after", ...(seats < 3 ? ["play_on"] : [])];
    this.#pointless = this.hasAttribute("data-online") ? [] : local;
    this.#show();
  }

  /** Lists the built-in sets, and after them the family's own. */
  listSets() {
    const game = this.dataset.preset;
    const [unnamed] = all(".sets > button", this);
    for (const label of all(".sets > [data-ours]", this)) label.remove();
    this.#sets = new Map(all(".sets input", this).map((radio) => [radio, facts.sets[radio.value]]));
    // A family's set is written against the game's own rules, which lack the online clock.
    const { turn_seconds } = facts.games[game].rules;
    for (const ours of recall("our-rules", [])) {
      if (ours?.game !== game || typeof ours.name !== "string") continue;
      const label = copy("our-set").firstElementChild;
      label.querySelector("card-picture").setAttribute("game", game);
      label.querySelector("strong").textContent = label.control.value = ours.name;
      this.#sets.set(label.control, { turn_seconds, ...ours.changes });
      unnamed.before(label);
    }
    for (const radio of this.#sets.keys()) radio.checked = false;
    unnamed.hidden = Boolean(this.querySelector("[data-ours]"));
    this.#show();
  }

  #differences(rules) {
    const differs = ([option, value]) => value !== this.#standard[option];
    return Object.fromEntries(Object.entries(rules).filter(differs));
  }

  /** Skips any value that set-up does not offer. */
  #standardWith(changes) {
    const offered = ([option, value]) => facts.options[option]?.values?.includes(value);
    const usable = Object.entries(changes ?? {}).filter(offered);
    return { ...this.#standard, ...Object.fromEntries(usable) };
  }

  #choose(field) {
    if (this.#sets.has(field)) {
      this.changes = { ...this.#sets.get(field), big_table: this.#chosen.big_table };
    } else if (field.name in this.#chosen) {
      this.#chosen[field.name] =
        field.type === "checkbox" ? field.checked : JSON.parse(field.value);
      this.#show();
    }
  }

  #applies(option) {
    const { needs, unless } = facts.options[option];
    const { rules } = this;
    return !this.#pointless.includes(option) && (!needs || rules[needs]) && !rules[unless];
  }

  #show() {
    for (const tile of all(".rule", this)) this.#showTile(tile);
    this.#showSet();
  }

  #showTile(tile) {
    const field = tile.querySelector("input, select");
    const option = field.name;
    const value = this.rules[option];
    const json = JSON.stringify(value);
    field.disabled = option in this.#locked;
    if (field.type === "checkbox") field.checked = value;
    else field.value = json;
    tile.hidden = !this.#applies(option);
    tile.toggleAttribute("data-off", !value || value === "off");
    tile.toggleAttribute("data-changed", value !== this.#standard[option]);
    for (const line of all(".note > *", tile)) {
      line.hidden = line.dataset.value !== (field.disabled ? "locked" : json);
      if (line.dataset.value !== json) continue;
      const picture = tile.querySelector("card-picture");
      picture.setAttribute("cards", line.dataset.cards);
      picture.setAttribute("badge", line.dataset.badge ?? "");
    }
  }

  #showSet() {
    const { rules } = this;
    const compared = Object.keys(rules).filter(
      (option) => option !== "big_table" && !(option in this.#locked) && this.#applies(option),
    );
    const matching = [...this.#sets.keys()].filter((radio) => {
      const set = this.#standardWith(this.#sets.get(radio));
      return compared.every((option) => set[option] === rules[option]);
    });
    // Of sets that hold the same rules: the one tapped, else Standard, else the newest.
    const [standard] = this.#sets.keys();
    const chosen =
      matching.find((radio) => radio.checked) ??
      matching.find((radio) => radio === standard) ??
      matching.at(-1);
    for (const radio of this.#sets.keys()) radio.checked = radio === chosen;

    const kind = chosen?.closest("[data-ours]") ? "ours" : (chosen?.value ?? "mixed");
    const [line, button] = this.querySelector(".set-line").children;
    write(line, say(`setup.sets.${kind}.line`));
    button.hidden = kind in facts.sets;
    button.value = chosen?.value ?? "";
    write(button, say(chosen ? "setup.ours.send" : "setup.ours.save"));
  }
}

customElements.define("rules-form", RulesForm);

function listAllSets() {
  for (const form of all("rules-form")) form.listSets();
}

ourRulesChanged.listen(listAllSets);
languageChosen.listen(listAllSets);
