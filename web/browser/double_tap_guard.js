// After each change of screen or dialog, the spot last tapped is covered for a moment, so that a
// double tap does not press whatever has appeared there. Keys, and the rest of the page, work at once.

import { topDialog } from "./dom.js";

const MILLISECONDS = 450;
const RADIUS = 40;

let tap;

function cover() {
  document.querySelector(".shield")?.remove();
  if (!tap) return;
  // Outside the uppermost modal dialog, it would be inert.
  const layer = topDialog() ?? document.body;
  const shield = layer.appendChild(document.createElement("div"));
  shield.className = "shield";
  shield.style.top = `${layer.scrollTop}px`;
  const { x, y } = shield.getBoundingClientRect();
  shield.style.clipPath = `circle(${RADIUS}px at ${tap.clientX - x}px ${tap.clientY - y}px)`;
  // A press would take the focus from where the new screen has put it.
  shield.onmousedown = (event) => event.preventDefault();
  // Unlike a timer, this counts from the first frame, which a slow phone may be long in drawing.
  shield.animate(null, MILLISECONDS).onfinish = () => shield.remove();
}

function follow(event) {
  tap = event.type === "pointerup" ? event : null;
}

for (const kind of ["pointerup", "keydown"]) addEventListener(kind, follow, true);
for (const change of ["away", "home", "dialogs", "replaced"]) {
  document.addEventListener(change, () => queueMicrotask(cover));
}
