// Keeps one whole release on the device. The build adds RELEASE: each file's digest, by its path.

const { scope } = self.registration;
const SETTINGS = "settings.json";
const SETTINGS_PATIENCE_MS = 3000;
const IN_USE = "release-in-use";

// Other copies of the game on this host have caches of their own.
const open = () => caches.open(`emptyhand ${scope}`);

// An asset is named after its content. For any other file, its key in the cache adds the digest.
const isAsset = (path) => path.startsWith("assets/");
const key = (path) => scope + path + (isAsset(path) ? "" : `?${RELEASE[path]}`);

/** The cache's copy of a file, unless it is damaged. The last release's digests are not known. */
async function intact(cache, path) {
  const kept = await cache.match(key(path), { ignoreVary: true });
  if (!kept || !RELEASE[path]) return kept;
  // A body that cannot be read is damaged too.
  const content = await kept
    .clone()
    .arrayBuffer()
    .catch(() => new ArrayBuffer());
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return RELEASE[path] === `sha256-${btoa(String.fromCharCode(...digest))}` ? kept : undefined;
}

async function keep(cache, path) {
  if (await intact(cache, path)) return;
  // The digest refuses a file that is cut short, or that belongs to another release.
  const get = (mode) => fetch(path, { integrity: RELEASE[path], cache: mode });
  const response = await (isAsset(path)
    ? get("force-cache").catch(() => get("reload"))
    : get("reload"));
  // Some hosts redirect "page.html" to "page", and a redirect may not answer a navigation.
  await cache.put(
    key(path),
    response.redirected ? new Response(response.body, response) : response,
  );
}

/** If any file fails, so does this, and the release in use stays in use. */
async function install() {
  const cache = await open();
  await Promise.all([
    ...Object.keys(RELEASE).map((path) => keep(cache, path)),
    settings().catch(() => {}),
  ]);
}

/** Drop all but this release and the last one, which another tab may still be running. */
async function activate() {
  const cache = await open();
  const current = Object.keys(RELEASE).map(key);
  const last = (await (await cache.match(IN_USE))?.json()) ?? [];
  const wanted = new Set([...current, ...last, scope + SETTINGS]);
  for (const request of await cache.keys()) {
    // A newer release that is on its way has files here too. It will tidy up in its turn.
    if (self.registration.installing || self.registration.waiting) break;
    if (!wanted.has(request.url)) await cache.delete(request, { ignoreVary: true });
  }
  await cache.put(IN_USE, new Response(JSON.stringify(current)));
  await self.clients.claim();
}

async function settings() {
  // Storage that is full or blocked must not cost the network's answer.
  const cache = await open().catch(() => {});
  const kept = await cache?.match(SETTINGS, { ignoreVary: true }).catch(() => {});
  try {
    const signal = kept && AbortSignal.timeout(SETTINGS_PATIENCE_MS);
    const response = await fetch(SETTINGS, { cache: "no-cache", signal });
    if (response.ok) await cache?.put(SETTINGS, response.clone()).catch(() => {});
    return response.status >= 500 && kept ? kept : response;
  } catch (error) {
    if (kept) return kept;
    throw error;
  }
}

async function fromCache(event, path) {
  const { request } = event;
  // Chromium keeps the machine code that it made on the first visit with its own copy of the file.
  if (path.endsWith(".wasm") && request.cache !== "reload") {
    const own = await fetch(path, { cache: "only-if-cached", mode: "same-origin" }).catch(() => {});
    if (own?.ok) return own;
  }
  const cache = await open();
  const kept = await intact(cache, path);
  if (!kept && RELEASE[path]) event.waitUntil(keep(cache, path).catch(() => {}));
  return kept;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
// The page says when no game is in the way of a new release.
self.addEventListener("message", () => self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url
    .slice(scope.length)
    .replace(/[?#].*/, "")
    .replace(/(^|\/)$/, "$1index.html")
    .replace(/^join(\.html)?$/, "index.html");
  if (path === SETTINGS) {
    event.respondWith(settings());
  } else if (isAsset(path) || Object.hasOwn(RELEASE, path)) {
    event.respondWith(
      fromCache(event, path)
        .catch(() => null)
        .then((kept) => kept ?? fetch(request)),
    );
  }
});

// A tap on "Your turn" brings back the tab that sent it.
async function showTable({ data }) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tabs.find((tab) => tab.url === data) ?? tabs[0])?.focus();
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showTable(event.notification));
});
