// In place of web/runtime/interpreter.js: Pyodide as it is published, through its public API alone.

import { loadPyodide as loadStock } from "../stock/pyodide.mjs";

export { version } from "../stock/pyodide.mjs";

const started = loadStock({ indexURL: "stock/" }).then(async (python) => {
  python.unpackArchive(await (await fetch("sources.zip")).arrayBuffer(), "zip");
  python.registerJsModule("_site", { async install() {} });
  return python;
});

export const loadPyodide = () => started;
export const start = () => started.then(() => () => {});
