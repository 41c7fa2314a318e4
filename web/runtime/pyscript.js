// PyScript, which runs the page's <script type="py"> as soon as it is imported.

import "./program.js"; // Before PyScript, which reads its settings at once.
import { hooks, whenDefined } from "@pyscript/core";
import { forget } from "./snapshots.js";

// The page has no worker, and this hook alone would need 'unsafe-eval'.
hooks.worker.onBeforeRunAsync.clear();
// Nor does it call `input`, which this one would compile a replacement for.
hooks.main.codeBeforeRun.clear();

/** Wait until the page's script is done, and let PyScript run no other. */
export async function watch() {
  const { io, interpreter } = await whenDefined("py");
  // PyScript would only print an exception.
  await new Promise((resolve, reject) => {
    io.stderr = reject;
    document.addEventListener("py:done", resolve);
  }).catch(async (error) => {
    // So that "Try again" starts afresh, should the snapshot be to blame.
    await forget();
    throw error;
  });
  io.stderr = console.error;
  // Browsers do not hold a <script type="py"> to the Content-Security-Policy.
  interpreter.runPython = interpreter.runPythonAsync = () => {
    throw new Error("The page runs no Python but its own.");
  };
}
