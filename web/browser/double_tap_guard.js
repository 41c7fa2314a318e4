// After each change of screen or dialog, the spot last tapped is covered for a moment, so that a
// double tap does not press whatever has appeared there. Keys, and the rest of the page, work at once.

import { topDialog } from "./dom.js";
import { contentReplaced, dialogsChanged, leftHome, wentHome } from "./page_events.js";

const MILLISECONDS = 450;
const RADIUS = 40;

let tap;
let guard;

function cover() {
  guard?.remove();
  if (!tap) return;
  // Outside the uppermost modal dialog, it would be inert.
  const layer = topDialog() ?? document.body;
  guard = layer.appendChild(document.createElement("div"));
  guard.className = "tap-guard";
  guard.style.top = `${layer.scrollTop}px`;
  const { x, y } = guard.getBoundingClientRect();
  guard.style.clipPath = `circle(${RADIUS}px at ${tap.clientX - x}px ${tap.clientY - y}px)`;
  // A press would take the focus from where the new screen has put it.
  guard.onmousedown = (event) => event.preventDefault();
  // Unlike a timer, this counts from the first frame, which a slow phone may be long in drawing.
  guard.animate(null, MILLISECONDS).onfinish = guard.remove.bind(guard);
}

function follow(event) {
  tap = event.type === "pointerup" ? event : null;
}

for (const kind of ["pointerup", "keydown"]) addEventListener(kind, follow, true);
for (const change of [leftHome, wentHome, dialogsChanged, contentReplaced]) {
  change.listen(() => queueMicrotask(cover));
}
