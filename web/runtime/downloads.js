// Fetches the site's large files, and counts their bytes as they arrive.

import { size, url } from "../assets.js";

const WASM = "pyodide/pyodide.asm.wasm";
const EMSCRIPTEN = "pyodide/pyodide.asm.mjs";
const NEWLINE = 10;

const archive = (name) => `python/${name}.bin`;

/** All that Python's memory is made of, once it has imported the game. */
export const INGREDIENTS = [WASM, EMSCRIPTEN, archive("stdlib"), archive("core")];

/** Begin to fetch what Python starts from. `report` hears what fraction of it has arrived. */
export function downloadPython(report) {
  const total = size(WASM) + size(archive("stdlib"));
  let arrived = 0;
  const count = (bytes) => {
    arrived += bytes;
    report(arrived / total);
  };
  const counted = () => download(WASM, compile, count);
  // Counting takes a second copy, which is wasted on a file that the device has.
  async function kept() {
    const wasm = await compile(await fetch(url(WASM)));
    report(1);
    return wasm;
  }
  const installed = navigator.serviceWorker?.controller;
  return {
    wasm: installed ? kept().catch(counted) : counted(),
    emscripten: script(EMSCRIPTEN),
    // Such a device most likely has a snapshot, and so needs no library.
    stdlib: installed ? undefined : unpack("stdlib", count),
  };
}

export function failure(source, ...cause) {
  const error = new Error([source.split("/").pop(), ...cause].join(": "));
  error.name = "DownloadError";
  return error;
}

/** What `use` makes of the response for `source`. `count` hears of each chunk's size. */
async function download(source, use, count = () => {}) {
  const fail = (error) => Promise.reject(failure(source, error.message));
  const response = await fetch(url(source)).catch(fail);
  if (!response.ok) throw failure(source, `HTTP ${response.status}`);
  const copy = response.clone().body.getReader();
  const result = use(response);
  // If the download breaks, that is the failure to report, not what came of it.
  result.catch(() => {});
  let missing = size(source);
  for (;;) {
    const { done, value } = await copy.read().catch(fail);
    if (done) break;
    missing -= value.length;
    count(value.length);
  }
  if (missing) throw failure(source, `${size(source) - missing} / ${size(source)} B`);
  return result;
}

async function compile(response) {
  // Streaming needs the right type, which not every host gives.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

function inflate(response) {
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** The files in one of the archives that `emptyhand/precompile.py` packs, as [path, bytes]. */
export async function unpack(name, count) {
  const bytes = new Uint8Array(await download(archive(name), inflate, count));
  let end = bytes.indexOf(NEWLINE) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return Object.entries(sizes).map(([path, length]) => {
    end += length;
    return [path, bytes.subarray(end - length, end)];
  });
}

const attempts = new Map();

/** Import the module built from `source`. */
export async function script(source) {
  // Browsers remember that an address failed to import, so a retry needs a new one.
  const attempt = attempts.get(source) ?? 0;
  try {
    return await import(url(source) + (attempt ? `?${attempt}` : ""));
  } catch (error) {
    attempts.set(source, attempt + 1);
    throw error instanceof TypeError ? failure(source, error.message) : error;
  }
}
