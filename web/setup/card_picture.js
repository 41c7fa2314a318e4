// A small fan of cards: <card-picture game="clapout" cards="R+2 back" badge="?">

class CardPicture extends HTMLElement {
  static observedAttributes = ["game", "cards"];

  attributeChangedCallback(_name, before, after) {
    const [game, cards] = CardPicture.observedAttributes.map((name) => this.getAttribute(name));
    if (!game || !cards || before === after) return;
    const faces = cards.split(" ");
    this.style.setProperty("--count", faces.length);
    this.replaceChildren(...faces.map((face, index) => drawCard(game, face, index)));
  }
}

function drawCard(game, face, index) {
  const card = document.createElement("span");
  card.className = "card";
  Object.assign(card.dataset, { game, card: face });
  card.style.setProperty("--index", index);
  card.append(...["i", "b", "i"].map((part) => document.createElement(part)));
  return card;
}

customElements.define("card-picture", CardPicture);
