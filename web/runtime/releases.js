// Installs the service worker, and moves to a new release when no game is in its way.

import { topDialog } from "../browser/dom.js";
import { pageState, wentHome } from "../browser/page_events.js";

const workers = navigator.serviceWorker;
let registration;
let outdated = false;

function nothingUnderWay() {
  const busy = pageState.pendingControl || pageState.toasts || topDialog() || location.hash;
  return pageState.atHome && !busy && !window.memory.keys("save.").length;
}

function moveOn() {
  if (!nothingUnderWay()) return;
  if (outdated) location.reload();
  else if (workers.controller) registration.waiting?.postMessage("take over");
}

function next(target, kind) {
  return new Promise((resolve) => target.addEventListener(kind, resolve, { once: true }));
}

/** Look for a new release. Being offline is no fault. */
const look = () => registration.update().catch(() => {});

/** Keep the game on this device, and say whether that is allowed. It runs either way. */
export async function keepOffline() {
  registration = await workers?.register("service-worker.js").catch(() => {});
  if (!registration) return false;
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    // The first worker of all brings the release that is running already.
    outdated = controlled;
    controlled = true;
    moveOn();
  });
  const watch = () => registration.installing?.addEventListener("statechange", moveOn);
  registration.addEventListener("updatefound", watch);
  watch();
  // Later, so that Home has been drawn, with whatever notice comes with it.
  wentHome.listen(() => setTimeout(moveOn));
  document.addEventListener("visibilitychange", () => document.hidden || look());
  moveOn();
  return true;
}

/** Reload into the newest release, whatever is under way. */
export async function takeNewRelease() {
  if (registration && workers.controller) {
    await look();
    while (registration.installing?.state === "installing") {
      await next(registration.installing, "statechange");
    }
    if (registration.waiting) {
      registration.waiting.postMessage("take over");
      await next(workers, "controllerchange");
    }
  }
  location.reload();
}
