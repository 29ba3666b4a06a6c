// The referee's buttons. Each has a `data-key`, by which the focus finds it again when the form is redrawn.

/** In a field of trumps: the seat is known to have none. */
const NO_SUIT = "none";

/**
 * @param {string} key
 * @param {string} className
 * @param {() => unknown} press
 * @param {...(Node | string)} content
 */
function keyedButton(key, className, press, ...content) {
  const button = make("button", { type: "button", className }, ...content);
  button.dataset.key = key;
  button.addEventListener("click", press);
  return button;
}

/** @param {string} card Or a suit. */
function indexOfCard(card) {
  const { jokers, ranks } = PAGE.tableWords;
  const rank = card.slice(0, -1);
  if (Object.hasOwn(jokers, card)) {
    return jokers[card];
  }
  return (Object.hasOwn(ranks, rank) ? ranks[rank] : rank) + card.slice(-1);
}

/**
 * Makes an element look like a small card.
 * @template {HTMLElement} Shown
 * @param {Shown} element
 * @param {string} card Or a suit.
 */
function asCard(element, card) {
  element.classList.add("rf-card");
  element.classList.toggle("rf-red", /[♦♥]|^RJ$/.test(card));
  element.classList.toggle("rf-joker", Object.hasOwn(PAGE.tableWords.jokers, card));
  element.textContent = indexOfCard(card);
  return element;
}

/**
 * @param {string} label
 * @param {...(Node | string)} controls
 */
function labelledRow(label, ...controls) {
  const row = make("div", { className: "rf-row" }, ...controls);
  const group = make("div", { className: "rf-group" }, make("span", { className: "rf-label" }, label), row);
  group.setAttribute("role", "group");
  group.setAttribute("aria-label", label);
  return group;
}

/** Buttons that change a dispute's fields. */
class DisputeControls {
  /**
   * @param {Dispute} dispute
   * @param {CardPicker} picker
   * @param {() => void} changed
   */
  constructor(dispute, picker, changed) {
    this.dispute = dispute;
    this.picker = picker;
    this.changed = changed;
  }

  /**
   * @param {string} field
   * @param {string} value
   */
  set(field, value) {
    this.dispute.set(field, value);
    this.changed();
  }

  /**
   * One of a field's values. If the field is `optional`, a second press leaves it unknown.
   * @param {string} field
   * @param {string} value
   * @param {(Node | string)[]} label
   */
  choice(field, value, label, { optional = false } = {}) {
    const chosen = this.dispute.get(field) === value;
    const press = () => this.set(field, chosen && optional ? "" : value);
    const button = keyedButton(`${field}=${value}`, "rf-choice", press, ...label);
    button.setAttribute("aria-pressed", String(chosen));
    return button;
  }

  /** @param {string} field */
  suits(field) {
    return SUIT_SIGNS.map((suit) => asCard(this.choice(field, suit, [], { optional: true }), suit));
  }

  /**
   * The suits, and in a game where a seat may have no trumps, a way to say so.
   * @param {string} field
   */
  trumps(field) {
    const { dispute } = this;
    const none = () => this.choice(field, NO_SUIT, [dispute.say("no-suit-yet")], { optional: true });
    return dispute.shape.trumpsOptional ? [...this.suits(field), none()] : this.suits(field);
  }

  firstBout() {
    return ["yes", "no"].map((value) =>
      this.choice("first", value, [this.dispute.say(value)], { optional: true }),
    );
  }

  /**
   * @param {string} key
   * @param {string} card
   * @param {() => void} remove
   */
  removable(key, card, remove) {
    const button = asCard(keyedButton(key, "", remove), card);
    button.title = this.dispute.say("remove", { card: indexOfCard(card) });
    button.setAttribute("aria-label", button.title);
    return button;
  }

  /**
   * @param {string} key
   * @param {string} label
   * @param {() => unknown} press
   */
  emptyPlace(key, label, press) {
    const button = keyedButton(key, "rf-place", press, "+");
    button.title = label;
    button.setAttribute("aria-label", label);
    return button;
  }

  /**
   * A field's cards, and a place for more.
   * @param {string} field
   */
  cards(field) {
    const cards = cardsIn(this.dispute.get(field));
    const remove = (/** @type {number} */ place) =>
      this.set(field, cards.filter((_, index) => index !== place).join(" "));
    return [
      ...cards.map((card, place) => this.removable(`${field}-${place}`, card, () => remove(place))),
      this.emptyPlace(`${field}+`, this.dispute.say("choose"), () => this.pickCards(field)),
    ];
  }

  /** @param {string} field */
  async pickCards(field) {
    const before = cardsIn(this.dispute.get(field));
    const picked = await this.picker.several(before, (card) => this.dispute.freeCopies(card, field));
    if (picked.join() !== before.join()) {
      this.set(field, picked.join(" "));
    }
  }
}
