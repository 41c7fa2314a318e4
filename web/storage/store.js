// What the device remembers, for Home and, as `window.memory`, for store.py. Nothing here throws.

import { backUp, dropFromBackup, readBackup } from "./backup.js";

const PREFIX = "emptyhand.";
// Counts the changes, so that the backup can tell which of them localStorage has lost.
const REVISION = "revision";
// So many changes later, a removal has long been on the disk.
const SETTLED = 1000;
const RESTORE_MS = 5000;

// With storage blocked or full, choices last for this visit.
const remembered = new Map();
let askedToPersist = false;

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

const text = (key) => attempt(() => localStorage.getItem(PREFIX + key), null);
const revision = () => Number(text(REVISION)) | 0;

const keys = (start) =>
  attempt(() => Object.keys(localStorage), [])
    .filter((name) => name.startsWith(PREFIX + start))
    .map((name) => name.slice(PREFIX.length));

const put = (key, text) =>
  attempt(() => {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  }, false);

function copy(key) {
  if (!put(REVISION, revision() + 1)) return;
  backUp({ key, text: text(key), revision: revision() }).catch(console.warn);
}

/** Makes the changes that localStorage has lost, and backs up what an earlier release stored. */
async function restore() {
  const changes = (await readBackup()).sort((one, other) => one.revision - other.revision);
  const reached = revision();
  for (const change of changes) {
    if (change.revision > reached) {
      put(change.key, change.text);
      put(REVISION, change.revision);
      dispatchEvent(new StorageEvent("storage", { key: PREFIX + change.key }));
    } else if (change.revision < reached - SETTLED && text(change.key) === null) {
      dropFromBackup(change.key).catch(console.warn);
    }
  }
  const known = new Set([REVISION, ...changes.map(({ key }) => key)]);
  for (const key of keys("")) if (!known.has(key)) copy(key);
}

const restored = restore().catch(console.warn);

/** Stores a text, or with null removes it, and says whether that worked. */
function write(key, text) {
  if (!put(key, text)) return false;
  restored.then(() => copy(key));
  // Firefox asks the player, so not before there is a game to keep.
  if (key.startsWith("save.") && !askedToPersist) {
    askedToPersist = true;
    navigator.storage?.persist().catch(console.warn);
  }
  return true;
}

const timeout = new Promise((resolve) => setTimeout(resolve, RESTORE_MS));
window.memory = { text, write, keys, ready: Promise.race([restored, timeout]) };

/** The value under `key`, if it is of the same type as `otherwise`. */
export function recall(key, otherwise = "") {
  const stored = attempt(() => JSON.parse(text(key)));
  const value = remembered.get(key) ?? (stored?.format === 1 ? stored.value : null);
  const type = (value) => Object.prototype.toString.call(value);
  return type(value) === type(otherwise) ? value : otherwise;
}

export function remember(key, value) {
  if (write(key, JSON.stringify({ format: 1, value }))) remembered.delete(key);
  else remembered.set(key, value);
}

export const countSaves = () => keys("save.").length;
export const isInASave = (part) => keys("save.").some((key) => text(key)?.includes(part));
