// The memory aid under the table: the cards that are gone, and those known to be in other hands.

const SUITS_IN_ORDER = ["♠", "♥", "♣", "♦"];

/**
 * The cards of each suit as one word, "♠ 6 9 K", and each joker by its name.
 * @param {string[]} cards
 */
function cardsBySuit(cards) {
  const suits = SUITS_IN_ORDER.flatMap((suit) => {
    const ranks = cards.filter((card) => card.endsWith(suit)).map((card) => indexOfCard(card).slice(0, -1));
    const className = "♥♦".includes(suit) ? "pl-red" : "";
    return ranks.length > 0 ? make("span", { className }, [suit, ...ranks].join(" ")) : [];
  });
  const jokers = cards.filter((card) => Object.hasOwn(PAGE.tableWords.jokers, card));
  return [...suits, ...jokers.map((joker) => make("span", {}, indexOfCard(joker)))];
}

class MemoryAid {
  on = browserMemory.get("memory") === "on";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.box = one(root, ".pl-memory");
    this.button = one(root, "[data-act=memory]");
    this.#showSwitch();
  }

  toggle() {
    this.on = !this.on;
    browserMemory.set("memory", this.on ? "on" : "off");
    this.box.replaceChildren();
    this.#showSwitch();
  }

  /** @param {MemoryRow[]} [rows] A scene that was asked for while the aid was off has none. */
  show(rows) {
    if (!rows) {
      return;
    }
    const lines = rows.map(({ label, cards }) => make("p", {}, make("b", {}, label), ...cardsBySuit(cards)));
    this.box.replaceChildren(...(lines.length > 0 ? lines : [make("p", {}, say("nothing-to-remember"))]));
  }

  #showSwitch() {
    this.box.hidden = !this.on;
    this.button.setAttribute("aria-pressed", String(this.on));
  }
}
