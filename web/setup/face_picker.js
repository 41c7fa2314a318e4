// A button for each face that a person may wear: <face-picker value="cat" taken="star moon">
// It sends "change" for each choice, even of the face that is worn already.

import { all } from "../browser/dom.js";
import { copy } from "./templates.js";

class FacePicker extends HTMLElement {
  static observedAttributes = ["value", "taken"];

  get value() {
    return this.getAttribute("value") ?? "";
  }

  connectedCallback() {
    if (this.firstChild) return;
    this.append(copy("face-choices"));
    for (const button of all("button", this)) {
      button.addEventListener("click", () => {
        this.setAttribute("value", button.value);
        this.dispatchEvent(new Event("change"));
      });
    }
    this.attributeChangedCallback();
  }

  attributeChangedCallback() {
    const taken = this.getAttribute("taken")?.split(" ") ?? [];
    for (const button of all("button", this)) {
      const isWorn = button.value === this.value;
      button.setAttribute("aria-pressed", isWorn);
      button.disabled = !isWorn && taken.includes(button.value);
    }
  }
}

customElements.define("face-picker", FacePicker);
