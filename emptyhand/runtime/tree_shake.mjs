// Drops the statements that a module never uses. Reads it on stdin, prints the rest as JSON.

import { readFileSync } from "node:fs";
import { transform } from "esbuild";

const { code } = await transform(JSON.parse(readFileSync(0, "utf8")), {
  format: "esm",
  treeShaking: true,
  minify: true,
  charset: "utf8",
  logLevel: "error",
});
console.log(JSON.stringify(code));
