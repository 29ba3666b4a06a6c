// The pack laid out in a dialog, a row for each suit.

/** A longer suit takes two rows, so that a finger can tell its cards apart. */
const MOST_CARDS_IN_A_ROW = 9;

class CardPicker {
  /**
   * @param {HTMLDialogElement} dialog
   * @param {() => string} pack Gives the cards to offer.
   */
  constructor(dialog, pack) {
    this.dialog = dialog;
    this.pack = pack;
    dialog.addEventListener("click", (event) => {
      if (event.target === dialog || eventWithin(event, ".pl-button")) {
        dialog.close();
      }
    });
  }

  /**
   * Gives "" if the reader chooses none.
   * @param {string} title
   * @param {(card: string) => boolean} isFree
   */
  async single(title, isFree) {
    let picked = "";
    await this.#offer(title, (button, card) => {
      button.disabled = !isFree(card);
      button.addEventListener("click", () => {
        picked = card;
        this.dialog.close();
      });
    });
    return picked;
  }

  /**
   * A press takes one more of a card, or if there are no more, puts them back.
   * @param {string[]} chosen
   * @param {(card: string) => number} freeCopies
   */
  async several(chosen, freeCopies) {
    let picked = chosen;
    await this.#offer(this.dialog.dataset.several ?? "", (button, card) => {
      const count = () => picked.filter((each) => each === card).length;
      const mark = () => {
        button.setAttribute("aria-pressed", String(count() > 0));
        button.dataset.copies = count() > 1 ? `×${count()}` : "";
      };
      button.disabled = freeCopies(card) < 1 && count() === 0;
      button.addEventListener("click", () => {
        picked = count() < freeCopies(card) ? [...picked, card] : picked.filter((each) => each !== card);
        mark();
      });
      mark();
    });
    return picked;
  }

  /**
   * Settles when the dialog closes.
   * @param {string} title
   * @param {(button: HTMLButtonElement, card: string) => void} prepare
   */
  #offer(title, prepare) {
    const cards = cardsIn(this.pack());
    const suits = [...SUIT_SIGNS, "J"].map((sign) => cards.filter((card) => card.endsWith(sign)));
    const longest = suits[0].length;
    const rows = suits
      .filter((suit) => suit.length > 0)
      .map((suit) => {
        const buttons = suit.map((card) => {
          const button = asCard(make("button", { type: "button", value: card }), card);
          prepare(button, card);
          return button;
        });
        return make("div", {}, ...buttons);
      });
    const columns = longest > MOST_CARDS_IN_A_ROW ? Math.ceil(longest / 2) : longest;
    this.dialog.style.setProperty("--columns", String(columns));
    one(this.dialog, "#rf-picker-title").textContent = title;
    one(this.dialog, ".rf-pack").replaceChildren(...rows);
    this.dialog.showModal();
    return new Promise((closed) => this.dialog.addEventListener("close", closed, { once: true }));
  }
}
