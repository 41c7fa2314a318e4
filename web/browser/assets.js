// Finds a built file by the name of its source, and downloads it whole.

const STALL_MS = 10_000;

const listing = document.getElementById("assets");
const folder = new URL(listing.dataset.folder, location.href);
const assets = JSON.parse(listing.textContent);

export const isBuilt = (source) => source in assets;
export const url = (source) => new URL(assets[source][0], folder).href;
export const size = (source) => assets[source][1];

export function failure(source, ...cause) {
  const error = new Error([source.split("/").pop(), ...cause].join(": "));
  error.name = "DownloadError";
  return error;
}

/** What `use` makes of the response for `source`. `count` hears how many bytes have arrived. */
export async function download(source, use = () => {}, { count = () => {}, priority } = {}) {
  const attempt = (cache) => downloadOnce(source, use, count, { cache, priority });
  try {
    // A damaged copy may be in a cache, so the second attempt goes past it, and replaces it.
    return await attempt("default").catch(() => attempt("reload"));
  } catch (error) {
    if (!(await isReplaced(source).catch(() => false))) throw error;
    location.reload();
    return new Promise(() => {});
  }
}

async function downloadOnce(source, use, count, options) {
  const fail = (error) => Promise.reject(failure(source, error.message));
  const stall = watchForStall();
  try {
    const response = await fetch(url(source), { ...options, signal: stall.signal }).catch(fail);
    if (!response.ok) throw failure(source, `HTTP ${response.status}`);
    const copy = response.clone().body.getReader();
    const result = Promise.resolve(use(response));
    // If the download breaks, that is the failure to report, not what came of it.
    result.catch(() => {});
    let arrived = 0;
    for (;;) {
      const { done, value } = await copy.read().catch(fail);
      if (done) break;
      window.lastArrival = performance.now();
      arrived += value.length;
      count(arrived);
    }
    const misfit = failure(source, `${arrived} / ${size(source)} B`);
    if (arrived < size(source)) throw misfit;
    return result.catch((error) => Promise.reject(arrived > size(source) ? misfit : error));
  } finally {
    stall.stop();
  }
}

/** Aborts once nothing arrives for any of the page's scripts: a slow line starves single files. */
function watchForStall() {
  const controller = new AbortController();
  let seen = window.lastArrival;
  const timer = setInterval(() => {
    if (window.lastArrival === seen) controller.abort(new Error("stalled"));
    seen = window.lastArrival;
  }, STALL_MS);
  return { signal: controller.signal, stop: () => clearInterval(timer) };
}

/** Whether the host now serves this page from another release, which has no such file. */
async function isReplaced(source) {
  const stall = watchForStall();
  const page = await fetch(location.href, { cache: "reload", signal: stall.signal })
    .then((response) => response.text())
    .finally(stall.stop);
  return page.includes(`id="${listing.id}"`) && !page.includes(assets[source][0]);
}
