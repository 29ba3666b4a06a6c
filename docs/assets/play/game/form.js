// The form for a new game. It has a `.pl-setup` for each game, and shows that of the chosen one.

/** @param {HTMLSelectElement} select */
function isAtDefault(select) {
  return select.selectedOptions[0].defaultSelected;
}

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
    element.addEventListener("change", () => {
      this.#showChoices();
      history.replaceState(null, "", `?${this.#query()}${location.hash}`);
    });
    this.#showChoices();
  }

  /**
   * Chooses a game, with the players and options that an address names. Gives the labels of those it cannot set.
   * @param {string} game
   * @param {URLSearchParams} query
   */
  choose(game, query) {
    this.game.value = game;
    /** @type {string[]} */
    const ignored = [];
    for (const select of [this.#players, ...this.#options]) {
      const value = query
        .get(select.dataset.option ?? "players")
        ?.trim()
        .toLowerCase();
      if ([...select.options].some((option) => option.value === value)) {
        select.value = value ?? "";
      } else if (value !== undefined) {
        ignored.push(select.labels[0].firstChild?.textContent?.trim() ?? "");
      }
    }
    this.#showChoices();
    return ignored;
  }

  get level() {
    return this.#level.value;
  }

  set level(level) {
    /** @type {HTMLInputElement} */
    const choice = one(this.element, `[name=level][value="${level}"]`);
    choice.checked = true;
  }

  /** The names and values of the chosen game's options that are not at their defaults. */
  changedOptions() {
    const changed = this.#options.filter((select) => !isAtDefault(select));
    return changed.map(({ dataset, value }) => [dataset.option ?? "", value]);
  }

  /** @returns {EngineRequest<"deal">} */
  dealRequest() {
    return {
      do: "deal",
      game: this.game.value,
      players: Number(this.#players.value),
      options: Object.fromEntries(this.changedOptions()),
      friends: this.#withFriends,
    };
  }

  get #withFriends() {
    return new FormData(this.element).get("against") === "friends";
  }

  /** @returns {HTMLInputElement} */
  get #level() {
    return one(this.element, "[name=level]:checked");
  }

  get #setup() {
    return one(this.element, `.pl-setup[data-game="${this.game.value}"]`);
  }

  /** @returns {HTMLSelectElement} */
  get #players() {
    return one(this.#setup, "[data-players]");
  }

  /** @returns {HTMLSelectElement[]} */
  get #options() {
    return all(this.#setup, "[data-option]");
  }

  /** What the page reads from its address. */
  #query() {
    const players = isAtDefault(this.#players) ? [] : [["players", this.#players.value]];
    const level = this.#level.defaultChecked ? [] : [["level", this.level]];
    return new URLSearchParams([["game", this.game.value], ...this.changedOptions(), ...players, ...level]);
  }

  #showChoices() {
    one(this.element, ".pl-levels").hidden = this.#withFriends;
    for (const setup of all(this.element, ".pl-setup")) {
      setup.hidden = setup !== this.#setup;
    }
    /** @type {HTMLAnchorElement} */
    const rules = one(this.#setup, ".pl-summary a");
    rules.search = String(new URLSearchParams(this.changedOptions()));
    const changes = this.#options.filter((select) => !isAtDefault(select));
    this.#setup
      .querySelector(".pl-changes")
      ?.replaceChildren(
        ...changes.map(({ selectedOptions }) => make("li", {}, selectedOptions[0].dataset.says ?? "")),
      );
    for (const { select, overlay } of this.overlays) {
      overlay.textContent = select.selectedOptions[0].text;
    }
  }
}
