// The face and name of each seat in set-up, as `web/table/seat_faces.py` will give them.

import { facts, say } from "./templates.js";

/** For seats of `{ sitter, face }`, a face each, and no two alike. */
export function facesOf(seats) {
  const wishes = seats.map(({ sitter, face }) => (sitter === "person" ? face : sitter));
  const free = facts.faces.filter((face) => !wishes.includes(face));
  const spare = [...facts.spareFaces];
  return wishes.map((wish, index) => {
    if (wish && wishes.indexOf(wish) === index) return wish;
    return (seats[index].sitter === "person" ? free : spare).shift();
  });
}

/** The name and the level of the `bot` that wears `face`, at a table of `faces`. */
export function botNames(bot, face, faces) {
  const kind = say(`table.bots.${bot}`);
  const isLevel = facts.levels.includes(bot);
  const isSpare = (each) => facts.spareFaces.includes(each);
  if (!(isLevel ? faces.some(isSpare) : isSpare(face))) return [kind, ""];
  return [say(`faces.bots.${face}`), isLevel ? kind : say("faces.like", { name: kind })];
}
