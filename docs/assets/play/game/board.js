// The table, with a button over each card that can be picked.

/**
 * A part of a move, with its card on the table and the button over that.
 * @typedef {MovePart & {node: HTMLElement, button: HTMLButtonElement}} CardButton
 */

/**
 * What the picked cards can become: the `moves` that they make already, and whether there are `more` to pick.
 * @typedef {{moves: OfferedMove[], more: boolean}} Choice
 */

/**
 * @param {MovePart} part
 * @param {Scene} scene
 */
function nameOfPart({ kind, value }, scene) {
  if (kind === "places") {
    return say("face-down", { number: value });
  }
  const name = window.DurakCardName(value, PAGE.tableWords);
  const inPlay = scene.table.setup.commonZones.find(({ area }) => area === "play");
  return kind === "targets" ? `${inPlay?.label}: ${name}` : name;
}

class Board {
  /** @type {Scene | null} */
  #scene = null;
  /** @type {SeatCards | undefined} */
  #refused;
  /** @type {CardButton[]} */
  #buttons = [];
  /** @type {CardButton[]} */
  #chosen = [];
  /** @type {CardButton[]} */
  #hinted = [];
  /** Tab stops at this one of the buttons; the arrows reach the others. */
  #tabStop = 0;

  /**
   * @param {HTMLElement} root
   * @param {{onChoice: (choice: Choice | null) => void, onMove: (move: TriedMove) => void}} listeners
   */
  constructor(root, listeners) {
    this.listeners = listeners;
    this.felt = new Felt(one(root, ".pl-felt"));
    this.stage = one(root, ".pl-stage");
    this.layer = one(root, ".pl-picks");
    this.layer.addEventListener("keydown", (event) => this.#onArrow(event));
    root.addEventListener("keydown", (event) => this.#onEscape(event));
    new ResizeObserver(() => this.#draw()).observe(this.felt.element);
  }

  /**
   * @param {Scene} scene
   * @param {SeatCards} [refused]
   */
  show(scene, refused) {
    this.#scene = scene;
    this.#refused = refused;
    this.stage.style.cssText = scene.table.heights;
    // With new buttons, the guard against double taps knows that a card in the same spot is another move.
    this.#buttons = [];
    this.#chosen = [];
    this.#hinted = [];
    this.#draw();
  }

  putBack() {
    this.#choose([]);
  }

  /** @param {OfferedMove} move */
  hint(move) {
    this.putBack();
    for (const part of this.#buttons) {
      if (moveHas(move, [...this.#hinted, part])) {
        this.#hinted.push(part);
      }
    }
    this.#mark();
  }

  /** The button of the first card that can be picked next. */
  firstOpen() {
    return this.#buttons.find(({ button }) => button.dataset.pick === "open")?.button;
  }

  get #moves() {
    return this.#scene?.moves ?? [];
  }

  #draw() {
    const scene = this.#scene;
    if (!scene) {
      return;
    }
    const hadFocus = this.layer.contains(document.activeElement);
    this.#buttons = this.felt.draw(scene, this.#refused).flatMap((spot) => {
      spot.node.removeAttribute("data-pick");
      const part = partAt(spot, scene);
      return part ? this.#buttonOver(spot.node, part) : [];
    });
    this.layer.replaceChildren(...this.#buttons.map(({ button }) => button));
    this.#mark();
    this.#setTabStop(Math.min(this.#tabStop, this.#buttons.length - 1));
    if (hadFocus) {
      this.#focusTabStop();
    }
  }

  /**
   * A card keeps its button, so that it stays chosen when the table is resized.
   * @param {HTMLElement} node
   * @param {MovePart} part
   */
  #buttonOver(node, part) {
    const over = this.#buttons.find((each) => each.node === node) ?? this.#newButton(node, part);
    Object.assign(over, part);
    Object.assign(over.button.dataset, part);
    over.button.style.cssText = node.style.cssText;
    return over;
  }

  /**
   * @param {HTMLElement} node
   * @param {MovePart} part
   * @returns {CardButton}
   */
  #newButton(node, part) {
    const over = { ...part, node, button: make("button", { type: "button" }) };
    over.button.addEventListener("click", () => this.#toggle(over));
    over.button.addEventListener("focus", () => this.#setTabStop(this.#buttons.indexOf(over)));
    return over;
  }

  #mark() {
    for (const part of this.#buttons) {
      const chosen = this.#chosen.includes(part);
      // Until a card is chosen, marking what it could beat would only distract.
      const unmarked = part.kind === "targets" && this.#chosen.length === 0;
      const open = !chosen && movesWith(this.#moves, [...this.#chosen, part]).length > 0;
      let mark = open ? "open" : "shut";
      if (chosen) {
        mark = "chosen";
      } else if (this.#hinted.includes(part)) {
        mark = "hinted";
      } else if (unmarked) {
        mark = "";
      }
      const name = nameOfPart(part, /** @type {Scene} */ (this.#scene));
      part.node.dataset.pick = mark;
      part.button.dataset.pick = mark;
      // Choosing a card does not rename it, or the guard would drop a quick tap on its neighbour.
      part.button.setAttribute("aria-label", chosen || (open && mark) ? `${name}, ${say("playable")}` : name);
      part.button.setAttribute("aria-pressed", String(chosen));
    }
  }

  /** @param {CardButton} part */
  #toggle(part) {
    if (this.#chosen.includes(part)) {
      this.#choose(this.#chosen.filter((each) => each !== part));
      return;
    }
    let parts = [...this.#chosen, part];
    // A new target takes the place of the old one, unless some move has both.
    if (parts.every(({ kind }) => kind === "targets") && movesWith(this.#moves, parts).length === 0) {
      parts = [part];
    }
    const move = moveSettledBy(this.#moves, parts);
    if (move) {
      this.listeners.onMove(move);
    } else {
      this.#choose(parts);
    }
  }

  /** @param {CardButton[]} parts */
  #choose(parts) {
    this.#chosen = parts;
    this.#hinted = [];
    this.#mark();
    const choice = { moves: movesCompletedBy(this.#moves, parts), more: Boolean(this.firstOpen()) };
    this.listeners.onChoice(parts.length > 0 ? choice : null);
  }

  /** @param {number} index */
  #setTabStop(index) {
    this.#tabStop = Math.max(0, index);
    for (const [each, { button }] of this.#buttons.entries()) {
      button.tabIndex = each === this.#tabStop ? 0 : -1;
    }
  }

  #focusTabStop() {
    this.#buttons[this.#tabStop]?.button.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #onArrow(event) {
    const here = this.#tabStop;
    /** @type {Record<string, number>} */
    const places = {
      ArrowLeft: here - 1,
      ArrowUp: here - 1,
      ArrowRight: here + 1,
      ArrowDown: here + 1,
      Home: 0,
      End: -1,
    };
    if (event.key in places && !(event.altKey || event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      this.#buttons.at(places[event.key] % this.#buttons.length)?.button.focus();
    }
  }

  /** @param {KeyboardEvent} event */
  #onEscape({ key }) {
    if (key === "Escape" && this.#chosen.length > 0) {
      this.putBack();
      this.#focusTabStop();
    }
  }
}
