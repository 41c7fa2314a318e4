// Prints a QR code of the text on stdin, two rows of cells to a line. The light cells are drawn.

import { text } from "node:stream/consumers";
import { renderUnicodeCompact } from "uqr";

console.log(
  JSON.stringify(renderUnicodeCompact(JSON.parse(await text(process.stdin)), { border: 4 })),
);
