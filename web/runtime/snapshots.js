// Python's start and the game's import are the same every time, so a device keeps the memory that
// its first visit made of them. Snapshots are experimental in Pyodide, so the page never needs one.

import { url } from "../browser/assets.js";
import { INGREDIENTS } from "./downloads.js";
import { IOS } from "./ios.js";

const cacheName = `emptyhand snapshot ${new URL(".", location.href)}`;
// The memory depends on what this very browser supports, as well as on the files.
const madeOf = [...INGREDIENTS.map(url), import.meta.url, navigator.userAgent, IOS];
const key = `snapshot?${encodeURIComponent(madeOf)}`;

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
  return python.makeMemorySnapshot({ serializer });
}

/** The last third of the memory has never been used. */
function withoutLastZeros(snapshot) {
  return snapshot.subarray(0, (new Uint32Array(snapshot.buffer).findLastIndex(Boolean) + 1) * 4);
}

export async function forget() {
  try {
    await caches.delete(cacheName);
  } catch {}
}

/** Keep `snapshot` in place of any other. With no room, the next visit starts as the first did. */
export async function keep(snapshot) {
  try {
    await forget();
    await (await caches.open(cacheName)).put(key, new Response(withoutLastZeros(snapshot)));
  } catch {}
}
