// Puts a page into the player's language, and leaves the catalogue for Python in `window.wording`.

import { url } from "../assets.js";
import { all, send } from "./dom.js";
import { recall } from "./memory.js";

const root = document.documentElement;

function isOffered(code) {
  try {
    return Boolean(url(`words/${code}.json`));
  } catch {
    return false;
  }
}

async function fetchWording(code) {
  // The markup is in English already, so Home does not wait for that.
  const priority = code === "en" ? "low" : "high";
  const response = await fetch(url(`words/${code}.json`), { priority });
  const text = await response.text();
  return { code, text, sentences: JSON.parse(text) };
}

function reword({ code, sentences }) {
  root.lang = code;
  for (const part of [document, ...all("template").map((template) => template.content)]) {
    for (const element of all("[data-say]", part)) {
      const { say, number } = element.dataset;
      element.textContent = sentences[say].replace("{number}", number);
    }
  }
}

export async function speak(code) {
  const previous = window.wording;
  // A language that cannot be fetched leaves the one in use.
  const wording = fetchWording(code).catch(() => previous ?? fetchWording("en"));
  window.wording = wording;
  const chosen = await wording.finally(() => root.classList.remove("translating"));
  if (wording !== window.wording) return;
  if (root.lang !== chosen.code) reword(chosen);
  send("spoken");
}

/** Speaks the language chosen before, else the first of the browser's that the site has. */
export function speakPreferred() {
  const preferred = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  const code = preferred.find(isOffered) ?? "en";
  root.classList.toggle("translating", code !== "en");
  return speak(code);
}
