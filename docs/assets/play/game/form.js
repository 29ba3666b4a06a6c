// The form for a new game. It has a `.pl-setup` for each game, and shows that of the chosen one.

class NewGameForm {
  /** @param {HTMLFormElement} element */
  constructor(element) {
    this.element = element;
    /** @type {HTMLSelectElement} */
    this.game = one(element, "[name=game]");
    // A select cuts a long choice short, so each is overlaid with its choice in text that wraps.
    /** @type {HTMLSelectElement[]} */
    const selects = all(element, "select:not([data-players])");
    this.overlays = selects.map((select) => {
      const overlay = make("span", { className: "pl-shown" });
      overlay.setAttribute("aria-hidden", "true");
      select.after(overlay);
      return { select, overlay };
    });
    element.addEventListener("change", () => this.#showChoices());
    this.#showChoices();
  }

  /** @param {string} game */
  choose(game) {
    this.game.value = game;
    this.#showChoices();
  }

  /** @returns {EngineRequest<"deal">} */
  dealRequest() {
    const setup = one(this.element, ".pl-setup:not([hidden])");
    /** @type {HTMLSelectElement} */
    const players = one(setup, "[data-players]");
    /** @type {HTMLSelectElement[]} */
    const options = all(setup, "[data-option]");
    const chosen = options.filter(({ value }) => value !== "");
    return {
      do: "deal",
      game: this.game.value,
      players: Number(players.value),
      options: Object.fromEntries(chosen.map(({ dataset, value }) => [dataset.option, value])),
      friends: new FormData(this.element).get("against") === "friends",
    };
  }

  #showChoices() {
    for (const setup of all(this.element, ".pl-setup")) {
      setup.hidden = setup.dataset.game !== this.game.value;
    }
    for (const { select, overlay } of this.overlays) {
      overlay.textContent = select.selectedOptions[0].text;
    }
  }
}
