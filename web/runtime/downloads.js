// Downloads the interpreter, the archives of Python and the scripts that are not in the page.

import { download, failure, size, url } from "../browser/assets.js";

const WASM = "pyodide/pyodide.asm.wasm";
const EMSCRIPTEN = "pyodide/pyodide.asm.mjs";
const NEWLINE = 10;
const KEPT_PATIENCE_MS = 10_000;

const archive = (name) => `python/${name}.bin`;

/** All that Python's memory is made of, once it has imported the game. */
export const INGREDIENTS = [WASM, EMSCRIPTEN, archive("stdlib"), archive("core")];

/** Begin to fetch what Python starts from. `report` hears what fraction of it has arrived. */
export function downloadPython(report) {
  const arrived = { wasm: 0, stdlib: 0 };
  const counter = (file) => (bytes) => {
    arrived[file] = bytes;
    report((arrived.wasm + arrived.stdlib) / (size(WASM) + size(archive("stdlib"))));
  };
  const counted = () => download(WASM, compile, { count: counter("wasm") });
  // Counting takes a second copy, which is wasted on a file that the device has.
  async function kept() {
    const signal = AbortSignal.timeout(KEPT_PATIENCE_MS);
    const wasm = await compile(await fetch(url(WASM), { signal }));
    report(1);
    return wasm;
  }
  const installed = navigator.serviceWorker?.controller;
  return {
    wasm: installed ? kept().catch(counted) : counted(),
    emscripten: script(EMSCRIPTEN),
    // Such a device most likely has a snapshot, and so needs no library.
    stdlib: installed ? undefined : unpack("stdlib", counter("stdlib")),
  };
}

async function compile(response) {
  // Streaming needs the right type, which not every host gives.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

function inflate(response) {
  return new Response(response.body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

/** The files in one of the archives that `emptyhand/runtime/precompile.py` packs, as [path, bytes]. */
export async function unpack(name, count) {
  const bytes = new Uint8Array(await download(archive(name), inflate, { count }));
  let end = bytes.indexOf(NEWLINE) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return Object.entries(sizes).map(([path, length]) => {
    end += length;
    return [path, bytes.subarray(end - length, end)];
  });
}

/** The address of `source`, once the browser's cache holds all of it. */
export const cached = (source) => download(source).then(() => url(source));

/** Apply the style sheet built as `source`, after those that `parent` has. */
export async function addSheet(source, parent = document.head) {
  const href = await cached(source);
  return new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href,
      onload: resolve,
      onerror: () => reject(failure(source)),
    });
    parent.append(link);
  });
}

const attempts = new Map();
const modules = new Map();

/** Import the module built from `source`. */
export async function script(source) {
  if (modules.has(source)) return modules.get(source);
  const address = await cached(source);
  // Browsers remember that an address failed to import, so a retry needs a new one.
  const attempt = attempts.get(source) ?? 0;
  try {
    modules.set(source, await import(address + (attempt ? `?${attempt}` : "")));
    return modules.get(source);
  } catch (error) {
    attempts.set(source, attempt + 1);
    throw error instanceof TypeError ? failure(source, error.message) : error;
  }
}
