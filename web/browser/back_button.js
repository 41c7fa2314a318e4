// The browser's Back. Every other screen, and any dialog, is the same one step away from Home.

import { send, topDialog } from "./dom.js";

export function stepAway() {
  if (history.state === "away") return;
  history.replaceState("home", "");
  history.pushState("away", "");
}

// As for Escape, a dialog closes on "cancel", or objects.
const closeDialog = () => topDialog()?.dispatchEvent(new Event("cancel", { cancelable: true }));

document.addEventListener("dialogs", () => topDialog() && stepAway());
addEventListener("popstate", () => {
  if (history.state !== "home") return;
  if (closeDialog() || !send("back")) stepAway();
  else if (document.getElementById("home").hidden) send("home");
  else history.back();
});
