// The form that asks a guest's name, for a link or for a code. It is there before Python is.

import * as events from "../browser/page_events.js";
import { cancelAction, requestAction } from "../browser/pending_action.js";
import { isInASave, recall } from "../storage/store.js";

// Enough of an invitation to tell its table from any other.
const INVITATION = /^#join=\w{26}/i;

const form = document.getElementById("join");

function showAddress(fragment) {
  history.replaceState(history.state, "", location.pathname + location.search + fragment);
}

function open(way) {
  // Python asks again once it has loaded, and the guest may be typing by then.
  if (!form.hidden && form.dataset.way === way) return;
  if (form.hidden) {
    events.leftHome.send();
    form.append(document.getElementById("join-fields").content.cloneNode(true));
    form.elements.nickname.value = recall("online.name");
    form.hidden = false;
    scrollTo(0, 0);
  }
  form.dataset.way = way;
  (way === "code" ? form.elements.code : form.querySelector("h1")).focus();
}

function close() {
  form.hidden = true;
  form.replaceChildren();
}

function takeBackPress() {
  cancelAction();
  events.actionChanged.send();
}

/** Opens the form if the address invites to a table at which this browser has no seat yet. */
export function openForAddress() {
  const { hash } = location;
  const [invitation] = hash.match(INVITATION) ?? [];
  if (!invitation || isInASave(invitation)) return false;
  showAddress(""); // Back leads to this entry of the history, which must be plain Home.
  open("link");
  showAddress(hash);
  return true;
}

events.invited.listen(() => open("link"));
events.leftHome.listen(close);
events.wentHome.listen(() => {
  if (form.hidden) return;
  close();
  showAddress("");
  takeBackPress();
});
document.querySelector("#home [name=by-code]").addEventListener("click", () => {
  open("code");
  events.actionChanged.send();
});
form.addEventListener("click", ({ target }) => target.name === "cancel" && events.wentHome.send());
// A code that is put right during the search must not get the wrong one's answer.
form.addEventListener("input", ({ target }) => target.name === "code" && takeBackPress());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  requestAction(event.submitter);
});
