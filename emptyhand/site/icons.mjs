// Draws SVG as PNG. Reads a list of { svg, size } on stdin, prints the pictures in base64.

import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));

const pictures = JSON.parse(readFileSync(0, "utf8")).map(({ svg, size }) => {
  const png = new Resvg(svg, { fitTo: { mode: "width", value: size } }).render().asPng();
  return Buffer.from(png).toString("base64");
});
console.log(JSON.stringify(pictures));
