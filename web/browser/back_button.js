// The browser's Back. Every other screen, and any dialog, is the same one step away from Home.

import { topDialog } from "./dom.js";
import { backPressed, dialogsChanged, pageState, wentHome } from "./page_events.js";

export function stepAway() {
  if (history.state === "away") return;
  history.replaceState("home", "");
  history.pushState("away", "");
}

// As for Escape, a dialog closes on "cancel", or objects.
const closeDialog = () => topDialog()?.dispatchEvent(new Event("cancel", { cancelable: true }));

dialogsChanged.listen(() => topDialog() && stepAway());
addEventListener("popstate", () => {
  if (history.state !== "home") return;
  if (closeDialog() || !backPressed.send()) stepAway();
  else if (!pageState.atHome) wentHome.send();
  else history.back();
});
