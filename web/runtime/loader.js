// Starts Python, and shows how far it has got or what stopped it.

import { fetchAvatarArt } from "../browser/avatar_art.js";
import { afterFirstFrame } from "../browser/dom.js";
import { addSheet, downloadPython, script } from "./downloads.js";
import "./trust.js";

// The rest of the bar stands for starting Python once it has arrived.
const DOWNLOAD_SHARE = 0.9;
const STEPS = 40;

const loader = document.getElementById("loader");
const bar = loader.querySelector("progress");

/** These came with Safari 16.4, Chrome 111 and Firefox 121, after all else that the page needs. */
function isRecentBrowser() {
  const styles = "selector(:has(*)) and (color: color-mix(in srgb, red, red))";
  return window.WebAssembly?.Tag && window.DecompressionStream && CSS.supports(styles);
}

function showProgress(fraction) {
  // Each change costs a paint, which a slow phone takes from Python's time.
  const value = Math.round(fraction * DOWNLOAD_SHARE * STEPS) / STEPS;
  if (value > bar.value) bar.value = value;
}

async function load() {
  const downloads = { ...downloadPython(showProgress), sheet: addSheet("game.css") };
  const interpreter = script("web/runtime/interpreter.js");
  const [prepareNextVisit] = await Promise.all([
    interpreter.then(({ start }) => start(downloads)),
    // PyScript imports the interpreter too, and must not be the one to find it damaged.
    interpreter.then(() => script("web/runtime/pyscript.js")).then(({ watch }) => watch()),
    ...Object.values(downloads),
    window.wording,
  ]);
  loader.dataset.state = "ready";
  fetchAvatarArt();
  prepareNextVisit();
}

function showFailure(error) {
  const states = { DownloadError: "unreachable", CompileError: "old", SyntaxError: "old" };
  loader.dataset.state = states[error.name] ?? "broken";
  loader.querySelector("samp").textContent = String(error.message).trim().split("\n").pop();
  console.error(error);
}

loader.querySelector("button").addEventListener("click", () => location.reload());

if (isRecentBrowser()) afterFirstFrame().then(load).catch(showFailure);
else loader.dataset.state = "old";
