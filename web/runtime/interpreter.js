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

/** Python with the game imported, from nothing. */
async function importGame(runtime, site) {
  const python = await boot(runtime);
  python.registerJsModule("_site", site);
  python.pyimport("web.main");
  // Collecting garbage is wasted on what is loaded to stay.
  const collector = python.pyimport("gc");
  collector.freeze();
  collector.enable();
  return python;
}

/** Start Python. Resolves with what to do once the page is playable. */
export async function start(runtime) {
  const installed = new Set();
  const site = {
    url,
    script,
    takeNewRelease,
    async install(part) {
      if (!installed.has(part)) write(python.FS, await unpack(part));
      installed.add(part);
    },
  };
  const kept = await found.pop();
  const restored =
    kept && (await boot(runtime, snapshots.options(kept, { site })).catch(console.warn));
  const python = restored ?? (await importGame(runtime, site));
  const taken = restored ? [] : [await snapshots.take(python, { site }).catch(console.error)];
  handOver(python);
  return function prepareNextVisit() {
    watchForDeath(python);
    keepOffline();
    if (taken[0]) snapshots.keep(taken.pop());
  };
}
