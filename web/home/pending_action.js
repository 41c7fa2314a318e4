// Whatever needs Python waits, marked as busy, until main.py takes it.

import { all, send } from "../browser/dom.js";

export function withdraw() {
  for (const control of all("#front [aria-busy]")) control.removeAttribute("aria-busy");
}

export function want(control) {
  if (control.hasAttribute("aria-busy")) return;
  withdraw();
  control.setAttribute("aria-busy", "true");
  send("wanted");
}
