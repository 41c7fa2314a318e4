// Runs in_pyodide.py in the page's own Python. Reads a job on stdin, prints the answer as JSON.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const { stdlib, task, given } = JSON.parse(readFileSync(0, "utf8"));

try {
  // Tracebacks keep their lines. Columns would only add to the download.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const python = await loadPyodide({ stdLibURL: stdlib, env });
  python.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
  console.log(python.globals.get("answer")(task, JSON.stringify(given)));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
