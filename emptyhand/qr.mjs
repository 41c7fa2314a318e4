// Prints a QR code of the text on stdin, two rows of cells to a line. The light cells are drawn.

import { json } from "node:stream/consumers";
import { renderUnicodeCompact } from "uqr";

console.log(JSON.stringify(renderUnicodeCompact(await json(process.stdin), { border: 4 })));
