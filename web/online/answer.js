// The signalling page: it hands a guest's reply to the host's tab, or else shows it for pasting.

import { usePreferredLanguage } from "../i18n/language.js";

const TIMEOUT_MS = 1500;

const code = location.hash.slice(1);
const channel = new BroadcastChannel("emptyhand.answers");
const form = document.querySelector("form");
const field = form.querySelector("input");
let taken = false;

function show(outcome) {
  // Another table, in another tab, does not know the invitation.
  if (taken) return;
  taken = outcome === "taken";
  clearTimeout(waiting);
  for (const part of document.querySelectorAll("[data-when]")) {
    part.hidden = !part.dataset.when.split(" ").includes(outcome);
  }
}

usePreferredLanguage();

// A tab that is asleep answers when it wakes, so we go on listening.
const waiting = setTimeout(() => show("alone"), TIMEOUT_MS);
channel.onmessage = ({ data }) => data.code === code && show(data.outcome);
if (code) channel.postMessage(code);
else show("damaged");

field.value = code;
field.addEventListener("focus", () => field.select());
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    await navigator.clipboard.writeText(code);
    form.querySelector(".note span").hidden = false;
  } catch {
    field.focus();
  }
});
addEventListener("hashchange", () => location.reload());
