// A control that needs Python waits, marked as busy, until main.py has carried out its action.

import { actionChanged, pageState } from "./page_events.js";

export function cancelAction() {
  pageState.pendingControl?.removeAttribute("aria-busy");
  pageState.pendingControl = null;
}

export function requestAction(control) {
  if (control === pageState.pendingControl) return;
  cancelAction();
  pageState.pendingControl = control;
  control.setAttribute("aria-busy", "true");
  actionChanged.send();
}
