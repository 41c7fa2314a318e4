// Who sits where in a local game. `web/local/start.py` reads the seats when it deals.

import { all } from "../browser/dom.js";
import { requestAction } from "../browser/pending_action.js";
import { recall, remember } from "../storage/store.js";
import { openSeatDialog } from "./seat_dialog.js";
import { botNames, facesOf } from "./seat_faces.js";
import { copy, facts, say, write } from "./templates.js";

const recallNames = () => recall("names", []).map((name) => (typeof name === "string" ? name : ""));

export class Seating {
  element = copy("seating").firstElementChild;
  #seats = all(".seat", this.element);
  #count;
  #game;
  #shared;

  /** `stored` is an earlier `choices`. The element sends "change" for each change of them. */
  constructor(game, shared, stored) {
    this.#game = facts.games[game];
    this.#shared = shared;
    const counts = this.#seats.map((_, index) => String(index + 1)).slice(facts.fewestSeats - 1);
    this.#count = Number(counts.includes(stored.seats) ? stored.seats : shared ? counts[0] : 4);
    this.#seats.forEach((seat, index) => {
      const [sitter, cards] = [stored[`sitter${index}`], stored[`cards${index}`]];
      const usual = shared || !index ? "person" : this.#game.bots[index - 1];
      seat.dataset.sitter = this.#sitters(index).includes(sitter) ? sitter : usual;
      seat.dataset.cards = facts.headStarts.includes(cards) ? cards : "";
      const face = stored[`face${index}`];
      seat.dataset.face = facts.faces.includes(face) ? face : "";
      seat.dataset.helps = recall(this.#helpsKey, [])[index] ?? "";
      seat.querySelector("button").addEventListener("click", () => this.#edit(index));
    });
    for (const button of all(".stepper > button", this.element)) {
      button.addEventListener("click", () => this.#addSeats(Number(button.value)));
    }
    this.element.toggleAttribute("data-shared", shared);
    this.#followNames();
    this.element.addEventListener("change", () => {
      const helps = this.#seats.map(({ dataset }) => dataset.helps);
      remember(this.#helpsKey, helps);
    });
  }

  get choices() {
    const seats = this.#seats.flatMap(({ dataset }, index) => [
      [`sitter${index}`, dataset.sitter],
      [`cards${index}`, dataset.cards || undefined],
      [`face${index}`, dataset.face || undefined],
    ]);
    return { seats: String(this.#count), ...Object.fromEntries(seats) };
  }

  get count() {
    return this.#count;
  }

  get people() {
    return this.#taken.filter((seat) => seat.dataset.sitter === "person").length;
  }

  /** What must change before a deal under `rules`, as `game.seating.check_seating` would say. */
  fault(rules) {
    const seats = this.#count;
    const sizes = this.#taken.map((seat) => Number(seat.dataset.cards) || rules.hand_size);
    const cards = sizes.reduce((sum, size) => sum + size);
    const limit = facts.mostDealt;
    if (!this.people) return say("setup.nobody");
    if (rules.teams && !facts.teamSeats.includes(seats))
      return say("fault.uneven_teams", { seats });
    return cards > limit ? say("fault.too_many_dealt", { cards, limit }) : "";
  }

  show(rules) {
    const count = this.#count;
    const inTeams = rules.teams && facts.teamSeats.includes(count);
    const faces = this.#faces;
    this.#seats.forEach((seat, index) => {
      const { sitter, cards } = seat.dataset;
      const [avatar, who, level, team, headStart] = all("button > :not(.visually-hidden)", seat);
      const name = seat.querySelector("input");
      const isPerson = sitter === "person";
      const teamIndex = index % Math.ceil(count / 2);
      seat.hidden = index >= count;
      if (seat.hidden) return;
      avatar.dataset.avatar = faces[index];
      who.hidden = isPerson && this.#shared;
      [who.textContent, level.textContent] = isPerson
        ? [say("setup.you"), ""]
        : botNames(sitter, faces[index], faces);
      name.parentNode.hidden = !who.hidden;
      name.placeholder = name.labels[0].textContent;
      headStart.textContent = cards && say("options.hand_size.amount", { number: cards });
      seat.querySelector(".helped").hidden = !(isPerson && seat.dataset.helps);
      team.hidden = !inTeams;
      team.dataset.team = teamIndex;
      team.setAttribute("aria-label", say(`table.teams.${teamIndex}`));
    });
    const [fewer, more] = all(".stepper > button", this.element);
    // Not `disabled`, which would drop the focus.
    fewer.setAttribute("aria-disabled", count === facts.fewestSeats);
    more.setAttribute("aria-disabled", count === this.#seats.length);
    write(this.element.querySelector("output"), String(count));
    write(this.element.querySelector(".big-table"), rules.big_table ? say("setup.big_table") : "");
  }

  /** Adds the seats that make even teams. */
  makeTeams() {
    this.#count = facts.teamSeats.find((seats) => seats >= this.#count);
  }

  /** Whoever needs help needs it in all three games. */
  get #helpsKey() {
    return this.#shared ? "helps.shared" : "helps.computer";
  }

  get #taken() {
    return this.#seats.slice(0, this.#count);
  }

  get #faces() {
    return facesOf(this.#taken.map((seat) => seat.dataset));
  }

  #sitters(index) {
    if (this.#shared) return ["person", ...facts.bots];
    return index ? facts.bots : [];
  }

  #addSeats(more) {
    this.#count = Math.min(Math.max(this.#count + more, facts.fewestSeats), this.#seats.length);
    this.#tell();
  }

  #edit(index) {
    const seat = this.#seats[index];
    const asPerson = this.#taken.map((each) =>
      each === seat ? { ...seat.dataset, sitter: "person" } : each.dataset,
    );
    const now = { ...seat.dataset, face: facesOf(asPerson)[index], taken: this.#faces };
    const title = seat.querySelector(".visually-hidden").textContent;
    const choose = (change) => {
      if (change.face) this.#keepFaces();
      Object.assign(seat.dataset, change);
      this.#tell();
    };
    // The switches of help are Python's, so that Home need not carry them.
    const askForHelp = () => {
      const portrait = seat.querySelector("button");
      portrait.dataset.route = "seat-help";
      requestAction(portrait);
    };
    openSeatDialog(title, now, this.#sitters(index), choose, askForHelp);
  }

  /** So that one person's choice does not hand their old face on to the next. */
  #keepFaces() {
    this.#faces.forEach((face, index) => {
      if (facts.faces.includes(face)) this.#seats[index].dataset.face = face;
    });
  }

  #followNames() {
    const fields = all("input", this.element);
    if (!this.#shared) return;
    fields.forEach((field, index) => {
      field.value = recallNames()[index] ?? "";
    });
    this.element.addEventListener("input", () => {
      const names = fields.map((field) => field.value);
      remember("names", names);
    });
  }

  #tell() {
    this.element.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
