// Keeps a game's page, its address and its links at the options that the reader has chosen.

class YourRules {
  #text = new RulesText();
  #status = document.querySelector(".yours-status");

  /** @param {HTMLFormElement} element */
  constructor(element) {
    /** @type {OptionsData} */
    this.game = JSON.parse(one(element, "script").textContent);
    this.form = new OptionsForm(element);
    /** @type {string[]} */
    const ignored = [];
    this.choice = this.#fromAddress((name, reason) => ignored.push(`${this.form.label(name)}\n${reason}`));
    this.#show(ignored);
    this.form.foldUnlessWanted(this.choice);
    this.#rewordOnceLoaded(document.getElementById(location.hash.slice(1)) ?? document.body, ignored);

    // So that the wordings are usually here before the first choice is made.
    for (const type of ["pointerover", "focusin"]) {
      element.addEventListener(type, () => this.#text.load(), { once: true });
    }
    element.addEventListener("change", ({ target }) =>
      this.#onChange(/** @type {HTMLInputElement} */ (target)),
    );
    element.addEventListener("submit", (event) => event.preventDefault());
    for (const button of all(document, "[data-reset]")) {
      button.addEventListener("click", () => this.#reset(button));
    }
    // Back leads to an earlier place on the page, but does not undo a choice made since.
    addEventListener("popstate", () => this.#writeAddress());
  }

  /** @param {(name: string, reason: string) => void} onIgnored */
  #fromAddress(onIgnored) {
    const query = new URLSearchParams(location.search);
    let choice = new RuleChoice(this.game);
    for (const name of this.game.options.filter((each) => query.has(each))) {
      const value = (query.get(name) ?? "").trim().toLowerCase();
      if (this.form.radio(name, value)) {
        choice = choice.with(name, value);
      } else {
        onIgnored(name, this.#status?.querySelector("[data-unknown]")?.getAttribute("data-unknown") ?? "");
      }
    }
    return choice.playable(onIgnored);
  }

  /** @param {HTMLInputElement} input */
  #onChange(input) {
    const set = this.game.sets[input.dataset.set ?? ""];
    const wanted = set
      ? new RuleChoice(this.game, input.checked ? set.options : {})
      : this.choice.with(input.name, input.value);
    this.#choose(wanted.playable(), input);
  }

  /** @param {HTMLElement} button It is about to be hidden, so the focus moves to a link that stays. */
  #reset(button) {
    const around = /** @type {HTMLElement} */ (
      button.closest(".yours-status, .yours-actions:not(.yours-status *)")
    );
    this.#choose(new RuleChoice(this.game), around);
    one(around, "a").focus({ preventScroll: true });
  }

  /**
   * @param {RuleChoice} choice
   * @param {Element} steady It keeps its place on the screen while the text above it grows or shrinks.
   */
  #choose(choice, steady) {
    this.choice = choice;
    keepingInPlace(steady, () => this.#show([]));
    this.#rewordOnceLoaded(steady, []);
  }

  /**
   * If the wordings do not come, the page goes back to the usual rules: it must not pass those off as the reader's.
   * @param {Element} steady
   * @param {string[]} ignored
   */
  async #rewordOnceLoaded(steady, ignored) {
    if (this.#text.complete || this.choice.changes.length === 0) {
      return;
    }
    await this.#text.load();
    const failure = one(this.form.element, ".yours__unloaded");
    failure.hidden = this.#text.complete;
    if (!this.#text.complete) {
      this.choice = new RuleChoice(this.game);
    }
    keepingInPlace(steady, () => this.#show(failure.hidden ? ignored : [failure.textContent]));
  }

  /** @param {string[]} ignored What the address asked for in vain. */
  #show(ignored) {
    this.#text.show(this.choice.settings);
    this.form.show(this.choice);
    this.#showStatus(ignored);
    this.#writeAddress();
    this.#pointLinks();
    document.dispatchEvent(new Event("rules-changed"));
  }

  /** @param {string[]} ignored */
  #showStatus(ignored) {
    const changes = this.choice.changes.map(
      ([name, value]) => this.form.radio(name, value)?.dataset.says ?? "",
    );
    document.querySelector(".minute__yours")?.toggleAttribute("hidden", changes.length === 0);
    if (this.#status) {
      one(this.#status, ".yours-status__usual").hidden = changes.length > 0;
      showList(one(this.#status, ".yours-status__changed"), changes);
      showList(one(this.#status, ".yours-status__ignored"), ignored);
    }
  }

  #writeAddress() {
    const address = this.choice.inAddress(location.href);
    if (address.href !== location.href) {
      history.replaceState(history.state, "", address);
    }
  }

  /** The links to Play and the referee. They also name a number of players, if the fewest will not do. */
  #pointLinks() {
    const set = Object.values(this.game.sets).find((each) => this.choice.matches(each));
    const players = set?.players ?? this.choice.players[0];
    /** @type {HTMLAnchorElement[]} */
    const links = all(document, "a[data-with-options]");
    for (const link of links) {
      const address = this.choice.inAddress(link.href);
      address.searchParams.delete("players");
      if (players !== this.game.players[0]) {
        address.searchParams.set("players", String(players));
      }
      link.href = address.href;
    }
  }
}

/**
 * @param {Element} steady It keeps its place on the screen.
 * @param {() => void} change
 */
function keepingInPlace(steady, change) {
  const before = steady.getBoundingClientRect().top;
  change();
  scrollBy({ top: steady.getBoundingClientRect().top - before, behavior: "instant" });
}

/**
 * Fills a box's list, and hides the box if there is nothing to list.
 * @param {HTMLElement} box
 * @param {string[]} items
 */
function showList(box, items) {
  box.hidden = items.length === 0;
  one(box, "ul").replaceChildren(...items.map((item) => make("li", {}, item)));
}

for (const form of all(document, "form.yours")) {
  new YourRules(/** @type {HTMLFormElement} */ (form));
}
