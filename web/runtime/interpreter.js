// The interpreter that PyScript is given: Pyodide, on our precompiled library.

import { isBuilt } from "../browser/assets.js";
import { addSheet, cached, script, unpack } from "./downloads.js";
import { watchForDeath } from "./fatal.js";
import { boot, write } from "./pyodide.js";
import { keepOffline, takeNewRelease } from "./releases.js";
import * as snapshots from "./snapshots.js";

export { version } from "pyodide";

let handOver;
const started = new Promise((resolve) => {
  handOver = resolve;
});

/** What PyScript calls. It gets the Python that `start` is starting. */
export const loadPyodide = () => started;

const moduleName = (path) => path.replace(/(\/__init__)?\.pyc$/, "").replaceAll("/", ".");
const installed = new Set();

/** What `web/browser/assets.py` imports as `_site`. */
const site = {
  cached,
  script,
  takeNewRelease,
  async install(part) {
    if (installed.has(part)) return;
    // In the body, so that it follows the game's own sheet whichever arrives first.
    const sheet = isBuilt(`${part}.css`) && addSheet(`${part}.css`, document.body);
    const [files] = await Promise.all([unpack(part), sheet]);
    write((await started).FS, files);
    installed.add(part);
  },
};

/** Python with all of the library and the core imported, so that its snapshot needs no files. */
async function importGame(downloads) {
  const stdlib = await (downloads.stdlib ?? unpack("stdlib"));
  // The game arrives while Python is starting, when the line would be idle.
  const [python, core] = await Promise.all([
    boot(downloads, stdlib),
    downloads.wasm.then(() => unpack("core")),
  ]);
  write(python.FS, core);
  python.registerJsModule("_site", site);
  const modules = [...stdlib, ...core].map(([path]) => moduleName(path));
  python.runPython(`
import sys
# Python notices new files by their folder's time, which a coarse clock may not have moved.
sys.path_importer_cache.clear()
for name in ${JSON.stringify(["web.main", ...modules])}:
    __import__(name)
`);
  return python;
}

/** Python as the last visit left it after `importGame`, if that can be had. */
async function restore(downloads) {
  const snapshot = await snapshots.find();
  return snapshot && boot(downloads, [], snapshots.options(snapshot, { site })).catch(console.warn);
}

/** Start Python as `downloads` arrive. Resolves with what to do once the page is playable. */
export async function start(downloads) {
  // The first of these loads the browser's locale data: better now than once Python is running.
  new Intl.ListFormat();
  const restored = await restore(downloads);
  const python = restored ?? (await importGame(downloads));
  let snapshot = !restored && (await snapshots.take(python, { site }).catch(console.error));
  await downloads.sheet;
  watchForDeath(python);
  handOver(python);
  return function prepareNextVisit() {
    keepOffline();
    if (snapshot) snapshots.keep(snapshot);
    snapshot = null;
  };
}
