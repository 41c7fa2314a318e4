// Gettext for catalogue.py: turns the text of a .po file into a table, and a table into text.

import { json } from "node:stream/consumers";
import { po } from "gettext-parser";

const given = await json(process.stdin);
const compile = () => po.compile(given, { foldLength: 0 }).toString();
console.log(JSON.stringify(typeof given === "string" ? po.parse(given) : compile()));
