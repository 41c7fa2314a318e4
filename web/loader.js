// Starts Python, and shows how far it has got or what stopped it.

import { url } from "./assets.js";
import { downloadPython, failure, script } from "./runtime/downloads.js";
import "./runtime/trust.js";

const INTERPRETER = "web/runtime/interpreter.js";
const PROGRAM = `
import web.main
await web.main.start()
`;
// The rest of the bar stands for starting Python once it has arrived.
const DOWNLOAD_SHARE = 0.9;
const STEPS = 40;

const loader = document.getElementById("loader");
const bar = loader.querySelector("progress");

/** These came with Safari 16.4, Chrome 105 and Firefox 121, after all else that the page needs. */
function isRecentBrowser() {
  return window.WebAssembly?.Tag && window.DecompressionStream && CSS.supports("selector(:has(*))");
}

function addSheet(source) {
  return new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href: url(source),
      onload: resolve,
      onerror: () => reject(failure(source)),
    });
    document.head.append(link);
  });
}

function showProgress(fraction) {
  // Each change costs a paint, which a slow phone takes from Python's time.
  const value = Math.round(fraction * DOWNLOAD_SHARE * STEPS) / STEPS;
  if (value !== bar.value) bar.value = value;
}

async function run(program) {
  const tag = Object.assign(document.createElement("script"), { type: "py", text: program });
  tag.setAttribute("config", JSON.stringify({ ...PYSCRIPT_CONFIG, interpreter: url(INTERPRETER) }));
  document.head.append(tag);
  const done = new Promise((resolve) => tag.addEventListener("py:done", resolve));
  const { watch } = await script("web/runtime/pyscript.js");
  await watch(done);
}

async function startPython() {
  const [runtime, interpreter] = await Promise.all([
    downloadPython(showProgress),
    script(INTERPRETER),
    addSheet("game.css"),
  ]);
  return interpreter.start(runtime);
}

async function load() {
  const [prepareNextVisit] = await Promise.all([startPython(), run(PROGRAM)]);
  loader.dataset.state = "ready";
  prepareNextVisit();
}

function showFailure(error) {
  const states = { DownloadError: "unreachable", CompileError: "old", SyntaxError: "old" };
  loader.dataset.state = states[error.name] ?? "broken";
  loader.querySelector("samp").textContent = String(error.message).trim().split("\n").pop();
  console.error(error);
}

loader.querySelector("button").addEventListener("click", () => location.reload());

if (isRecentBrowser()) load().catch(showFailure);
else loader.dataset.state = "old";
