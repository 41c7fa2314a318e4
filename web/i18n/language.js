// Puts a page into the player's language, and leaves the catalogue for Python in `window.wording`.

import { download, url } from "../browser/assets.js";
import { all } from "../browser/dom.js";
import { languageChosen } from "../browser/page_events.js";
import { recall } from "../storage/store.js";

const TIMEOUT_MS = 3000;

const root = document.documentElement;

function isOffered(code) {
  try {
    return Boolean(url(`words/${code}.json`));
  } catch {
    return false;
  }
}

function fetchWording(code) {
  async function read(response) {
    const text = await response.text();
    return { code, text, sentences: JSON.parse(text) };
  }
  // The markup is in English already, so Home does not wait for that.
  return download(`words/${code}.json`, read, { priority: code === "en" ? "low" : "high" });
}

function translate({ code, sentences }) {
  root.lang = code;
  for (const part of [document, ...all("template").map((template) => template.content)]) {
    for (const element of all("[data-say]", part)) {
      const { say, number } = element.dataset;
      element.textContent = sentences[say].replace("{number}", number);
    }
  }
}

async function adopt(wording) {
  window.wording = wording;
  const chosen = await wording;
  if (wording !== window.wording) return;
  if (root.lang !== chosen.code) translate(chosen);
  root.classList.remove("translating");
  languageChosen.send();
}

/** A language that is late, or cannot be fetched, leaves the one in use meanwhile. */
export async function useLanguage(code) {
  const previous = window.wording;
  const fetched = fetchWording(code);
  if (code === "en" && !previous) return adopt(fetched);
  function meanwhile() {
    root.classList.remove("translating");
    return previous ?? fetchWording("en");
  }
  const late = new Promise((_, reject) => setTimeout(reject, TIMEOUT_MS));
  const soonest = Promise.race([fetched, late]).catch(meanwhile);
  await adopt(soonest);
  const wanted = await fetched.catch(() => {});
  if (wanted && window.wording === soonest && root.lang !== code) await adopt(fetched);
}

/** Uses the language chosen before, else the first of the browser's that the site has. */
export function usePreferredLanguage() {
  const preferred = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  const code = preferred.find(isOffered) ?? "en";
  root.classList.toggle("translating", code !== "en");
  return useLanguage(code);
}
