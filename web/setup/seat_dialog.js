// The dialog behind a seat's portrait: who sits there, their face and their head start.

import "./face_picker.js";
import { all } from "../browser/dom.js";
import { dialogsChanged } from "../browser/page_events.js";
import { copy } from "./templates.js";

/** Offers `sitters` for a seat. `choose` hears of its new `sitter`, `face` or `cards`. */
export function openSeatDialog(title, seat, sitters, choose, askForHelp) {
  const dialog = copy("seat-dialog").firstElementChild;
  dialog.querySelector("h2").textContent = title;
  dialog.lastElementChild.before(sitters.length ? copy("sitters") : "", copy("head-start"));

  function close() {
    dialog.close();
    dialog.remove();
    dialogsChanged.send();
  }

  for (const button of all("button", dialog)) {
    const { name, value } = button;
    if (name === "sitter" && !sitters.includes(value)) button.remove();
    if (name) button.setAttribute("aria-pressed", seat[name] === value);
    button.addEventListener("click", () => {
      close();
      if (name) choose({ [name]: value });
      else if (value === "help") askForHelp();
    });
  }
  dialog.querySelector("[value=person] .avatar")?.setAttribute("data-avatar", seat.face);
  const help = dialog.querySelector("[value=help]");
  help.hidden = seat.sitter !== "person";
  if (seat.sitter === "person") {
    const picker = document.createElement("face-picker");
    picker.setAttribute("value", seat.face);
    picker.setAttribute("taken", seat.taken.join(" "));
    picker.addEventListener("change", () => {
      close();
      choose({ face: picker.value });
    });
    dialog.querySelector("h2").after(picker);
  }
  // Back sends only "cancel", and a second Escape only "close".
  dialog.addEventListener("cancel", close);
  dialog.addEventListener("close", () => dialog.isConnected && close());
  document.body.append(dialog);
  dialog.querySelector("[aria-pressed=true]").autofocus = true;
  dialog.showModal();
  dialogsChanged.send();
}
