// The interpreter that PyScript is given: Pyodide, on our precompiled library.

import { url } from "../assets.js";
import { script, unpack } from "./downloads.js";
import { watchForDeath } from "./fatal.js";
import { boot, write } from "./pyodide.js";
import { keepOffline, takeNewRelease } from "./releases.js";
import * as snapshots from "./snapshots.js";

export { version } from "pyodide";

// Read while the rest loads. In a list, so that it can be let go of: it is 30 MB.
const found = [snapshots.find()];

let handOver;
const started = new Promise((resolve) => {
  handOver = resolve;
});

/** What PyScript calls. It gets the Python that `start` is starting. */
export const loadPyodide = () => started;

/** Start Python. Resolves with what to do once the page is playable. */
export async function start(runtime) {
  const snapshot = await found.pop();
  const restored =
    snapshot && (await boot(runtime, { _loadSnapshot: snapshot }).catch(console.warn));
  const python = restored ?? (await boot(runtime));
  const installed = new Set();
  python.registerJsModule("_site", {
    url,
    script,
    takeNewRelease,
    async install(part) {
      if (!installed.has(part)) write(python.FS, await unpack(part));
      installed.add(part);
    },
  });
  handOver(python);
  return async function prepareNextVisit() {
    watchForDeath(python);
    if ((await keepOffline()) && !restored) snapshots.take(runtime);
  };
}
