// Python's start and the game's import are the same every time, so a device keeps the memory that
// its first visit made of them. Pyodide calls its snapshots experimental: the page does without one.

import { url } from "../assets.js";
import { EMSCRIPTEN, WASM } from "./downloads.js";

const cacheName = `emptyhand snapshot ${new URL(".", location.href)}`;
// The memory depends on what this very browser supports, as well as on the files.
const files = [WASM, EMSCRIPTEN, "python/stdlib.bin", "python/core.bin"].map(url);
const key = `snapshot?${encodeURIComponent([...files, import.meta.url, navigator.userAgent])}`;

// A snapshot refers to JavaScript's objects by name. Functions and classes know theirs.
const GLOBALS = ["console", "document", "history", "Intl", "location", "navigator", "performance"];

/** The snapshot that fits this release, if there is one. */
export async function find() {
  try {
    return await (await caches.match(key, { cacheName }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

/** The options that start Pyodide from `snapshot`. `ours` is as it was for `take`. */
export const options = (snapshot, ours) => ({
  _loadSnapshot: snapshot,
  _snapshotDeserializer: (name) => ours[name] ?? window[name],
});

/** Python's memory. It may refer to the browser's globals, and to the objects in `ours`. */
export async function take(python, ours) {
  function serializer(value) {
    const names = [...Object.keys(ours), ...GLOBALS, "window", value.name];
    const name = names.find((name) => (ours[name] ?? window[name]) === value);
    if (!name) throw new Error(`A module holds on to ${value} as it is imported.`);
    return name;
  }
  // Given at the start, this option would wrap every global in a proxy, which the DOM refuses.
  python._api.config._makeSnapshot = true;
  const snapshot = python.makeMemorySnapshot({ serializer });
  const words = new Uint32Array(snapshot.buffer);
  let end = words.length;
  while (!words[end - 1]) end--;
  return snapshot.subarray(0, end * 4);
}

/** Keep `snapshot` in place of any other. With no room, the next visit starts as the first did. */
export async function keep(snapshot) {
  try {
    await caches.delete(cacheName);
    await (await caches.open(cacheName)).put(key, new Response(snapshot));
  } catch {}
}
