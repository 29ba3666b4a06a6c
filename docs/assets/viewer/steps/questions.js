// "Your move": turns the cards that the reader picks into one of the answers that the build has prepared.
// A question's panel has a button for each card (`value`), and one for each answer (`data-cards`, `data-go`).

/** @param {HTMLElement} answer */
function cardsOfAnswer(answer) {
  return answer.dataset.cards?.split(" ") ?? [];
}

class Questions {
  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    viewer.root.addEventListener("dv-step", () => this.#showPanel());
    viewer.root.addEventListener("click", (event) => this.#onClick(event));
  }

  /** Shows the question or the button that belongs to the frame, with nothing picked. */
  #showPanel() {
    const { root, table } = this.viewer;
    /** @type {HTMLElement | null} */
    const focused = root.querySelector(".dv-ask :focus");
    for (const { node } of table.spots) {
      node.removeAttribute("data-pick");
    }
    for (const card of all(root, ".dv-ask [value]")) {
      card.setAttribute("aria-pressed", "false");
    }
    for (const answer of all(root, "[data-cards]")) {
      answer.hidden = answer.dataset.cards !== "";
    }
    for (const panel of all(root, "[data-panel]")) {
      panel.classList.toggle("dv-now", panel.dataset.panel === root.dataset.panel);
    }

    const panel = one(root, ".dv-ask > .dv-now");
    const said = one(root, ".dv-said");
    if (panel.dataset.hand) {
      this.#showPicked(panel);
      if (said.textContent) {
        said.append(` ${one(panel, "p").textContent}`);
      }
    }
    if (focused && (focused.hidden || !panel.contains(focused))) {
      panel.focus({ preventScroll: true });
    }
  }

  /**
   * Raises the picked cards, and shows the answers that are made of just those.
   * @param {HTMLElement} panel
   * @returns {HTMLElement[]} The answers that the picked cards are a part of.
   */
  #showPicked(panel) {
    const picked = all(panel, "[aria-pressed=true]").map((card) => card.getAttribute("value") ?? "");
    for (const { node, zone, seat } of this.viewer.table.spots) {
      if (zone.playable && seat === Number(panel.dataset.hand)) {
        node.dataset.pick = String(picked.includes(node.dataset.card ?? ""));
      }
    }
    const answers = all(panel, "[data-cards]");
    for (const answer of answers) {
      answer.hidden = answer.dataset.cards !== picked.join(" ");
    }
    const fitting = answers.filter((answer) => picked.every((card) => cardsOfAnswer(answer).includes(card)));
    const status = one(panel, "[role=status]");
    status.textContent = fitting.length > 0 ? "" : (status.dataset.none ?? "");
    return picked.length > 0 ? fitting : [];
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    /** @type {HTMLElement | null} */
    const panel = this.viewer.root.querySelector("[data-hand].dv-now");
    if (!panel) {
      return;
    }
    const onTable = eventWithin(event, "[data-pick]")?.dataset.card;
    const button = onTable ? one(panel, `[value="${onTable}"]`) : eventWithin(event, ".dv-ask button");
    if (button?.hasAttribute("value")) {
      this.#toggleCard(panel, button);
    } else if (button?.dataset.go) {
      this.#answer(button);
    }
  }

  /**
   * Cards that can only be one answer are that answer at once.
   * @param {HTMLElement} panel
   * @param {HTMLElement} card
   */
  #toggleCard(panel, card) {
    card.setAttribute("aria-pressed", String(card.getAttribute("aria-pressed") !== "true"));
    const fitting = this.#showPicked(panel);
    if (fitting.length === 1 && !fitting[0].hidden) {
      this.#answer(fitting[0]);
    }
  }

  /** @param {HTMLElement} button An answer, or "Show me", which earns no "Right". */
  #answer(button) {
    const frame = Number(button.dataset.go);
    for (const praise of all(this.viewer.narration.sentences[frame], ".dv-right")) {
      praise.hidden = !button.hasAttribute("data-cards");
    }
    this.viewer.go(frame);
  }
}
