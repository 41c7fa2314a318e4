// A copy of localStorage in IndexedDB, which reaches the disk at once. Chromium may take a minute
// over localStorage, and a browser that is killed meanwhile comes back with an older one.

let connection;

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open("emptyhand");
  request.onupgradeneeded = () => request.result.createObjectStore("backup", { keyPath: "key" });
  const database = await result(request);
  // Safari closes it under a page that has been in the background.
  database.onclose = () => {
    connection = null;
  };
  return database;
}

async function open(mode) {
  connection ??= connect();
  return (await connection).transaction("backup", mode).objectStore("backup");
}

/** Resolves with each key's latest change: `{ key, text, revision }`. Null text is a removal. */
export const readBackup = async () => result((await open("readonly")).getAll());

export async function backUp(change) {
  const store = await open("readwrite");
  store.put(change);
  store.transaction.commit();
}

export const dropFromBackup = async (key) => (await open("readwrite")).delete(key);
