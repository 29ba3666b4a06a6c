// Runs a game: passes the reader's moves to the engine, has the answers shown, and lets the computer move.

class Game {
  /** How many requests are under way. */
  #pending = 0;
  #computerTimer = 0;

  /**
   * @param {HTMLElement} root
   * @param {Engine} engine
   */
  constructor(root, engine) {
    this.engine = engine;
    this.status = one(root, ".pl-status");
    this.form = new NewGameForm(one(root, "form"));
    /** @type {GamePanel} */
    this.panel = new GamePanel(one(root, ".pl-game"), {
      onMove: (move) => this.#play(move),
      onAgain: (firstLead) => this.#begin({ do: "again", firstLead }),
    });
    this.review = one(root, ".pl-review");
    this.keeper = new Keeper(root, this.form.game, (key) => this.resume(key));
    engine.addEventListener("stop", () => this.#showForm(true));

    /** @type {HTMLInputElement} */
    const picker = one(root, "[type=file]");
    picker.addEventListener("change", () => this.#openFile(picker));
    this.form.element.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#pending === 0) {
        this.#begin(this.form.dealRequest());
      }
    });
    const { pace } = this.panel;
    pace.value = browserMemory.get("pace") ?? pace.value;
    pace.addEventListener("change", () => {
      browserMemory.set("pace", pace.value);
      this.#letComputerMove();
    });
    onPress(root, {
      open: () => picker.click(),
      back: () => this.resume(this.keeper.key),
      reveal: () => this.#advance("reveal"),
      undo: () => this.#advance("undo"),
      hint: () => this.#exchange({ do: "hint" }, ({ move }) => move && this.panel.showHint(move)),
      save: () =>
        this.#exchange({ do: "text" }, ({ text }) => saveReplay(text, `${this.panel.scene?.game}.yaml`)),
      share: () => this.#share(),
      review: () => this.#exchange({ do: "review" }, (answer) => this.#showReview(answer)),
      new: () => this.#leave(),
    });
  }

  /**
   * @param {string | null} key
   * @param {{stay?: boolean}} [settings] With `stay`, the address, the scrolling and the focus are left alone.
   */
  resume(key, { stay = false } = {}) {
    this.#begin({ do: "resume" }, { key: key ?? newGameKey(), stay });
  }

  /**
   * @param {Uint8Array} bytes A replay.
   * @param {string} step
   */
  playOn(bytes, step) {
    this.#begin({ do: "play_on", bytes, step });
  }

  /**
   * Puts a replay on the table if it is a saved game. Gives false for any other, and for a false one.
   * @param {Uint8Array} bytes
   */
  async openIfSaved(bytes) {
    const answer = await this.#begin({ do: "open", bytes, onlySaved: true });
    return !(answer && "notSaved" in answer);
  }

  /** @param {HTMLInputElement} picker */
  async #openFile(picker) {
    try {
      const bytes = await pickedFile(picker);
      if (bytes) {
        this.#begin({ do: "open", bytes });
      }
    } catch (error) {
      tell(this.status, "bad", messageOf(error));
    }
  }

  /**
   * Every game begins under a key of its own, so the one before stays kept. Gives the answer, if there was one.
   * @param {EngineRequest<"deal" | "again" | "play_on" | "open" | "resume">} request
   */
  #begin(request, { key = newGameKey(), stay = false } = {}) {
    /** @param {EngineAnswers["resume" | "open"]} answer */
    const open = (answer) => {
      if ("lost" in answer) {
        throw new Error(say("lost"));
      }
      if ("notSaved" in answer) {
        return;
      }
      this.keeper.begin(key, request.do === "play_on" || request.do === "open");
      this.status.replaceChildren();
      this.#showForm(false);
      if (!stay) {
        // A reload must bring this game back, not do again what the address asks.
        history.replaceState(null, "", location.pathname);
        this.panel.turn.focus({ preventScroll: true });
      }
      this.panel.show(answer);
      if (!stay) {
        this.panel.bringIntoView();
      }
    };
    return this.#exchange({ ...request, key }, open, this.status, { scroll: !stay });
  }

  #leave() {
    this.status.replaceChildren();
    this.keeper.leave();
    this.#showForm(true);
    this.form.game.focus();
  }

  /** @param {boolean} shown */
  #showForm(shown) {
    clearTimeout(this.#computerTimer);
    this.form.element.hidden = !shown;
    this.panel.root.hidden = shown;
    this.review.replaceChildren();
    if (shown) {
      this.keeper.list.refresh();
    }
  }

  #share() {
    const asked = this.engine.ask({ do: "text", key: this.keeper.key }, this.status);
    const text = asked.then((answer) => answer.text);
    offerLink(text, this.status);
  }

  /** @param {EngineAnswers["review"]} answer */
  #showReview({ html, text }) {
    const scene = /** @type {Scene} */ (this.panel.scene);
    showReview(this.review, html, scene, (step) => this.playOn(new TextEncoder().encode(text), step));
  }

  /** @param {TriedMove} move */
  #play(move) {
    if (this.#pending > 0) {
      return;
    }
    const start = performance.now();
    const { word, cards, targets, places, suit } = move;
    this.keeper.dismissNotice();
    this.status.replaceChildren();
    this.#exchange({ do: "move", word, cards, targets, places, suit }, (answer) => {
      const shown =
        "refusal" in answer ? this.panel.showRefusal(move, answer.refusal) : this.panel.show(answer);
      performance.measure("durak-move", { start });
      return shown;
    });
  }

  /** @param {"computer" | "reveal" | "undo"} name */
  #advance(name) {
    this.#exchange({ do: name }, (scene) => this.panel.show(scene));
  }

  /**
   * One request, and what is done with its answer. Gives the answer, if there was one.
   * @template {keyof EngineAnswers} Name
   * @param {EngineRequest<Name>} request
   * @param {(answer: EngineAnswers[Name]) => unknown} use
   * @param {HTMLElement} [box] For the engine's progress, and for what goes wrong.
   */
  async #exchange(request, use, box = this.panel.advice, { scroll = true } = {}) {
    clearTimeout(this.#computerTimer);
    this.#countPending(1);
    try {
      const answer = await this.engine.ask({ key: this.keeper.key, ...request }, box, { scroll });
      const shown = use(answer);
      this.keeper.follow(/** @type {Keeping} */ (answer));
      await shown;
      this.#countPending(-1);
      this.#letComputerMove();
      return answer;
    } catch (error) {
      this.#countPending(-1);
      this.#showFailure(error, request, this.panel.root.hidden ? this.status : box);
      return null;
    }
  }

  /**
   * @param {unknown} error
   * @param {EngineRequest} request
   * @param {HTMLElement} box
   */
  #showFailure(error, request, box) {
    const line = error instanceof EngineRefusal && error.line;
    const words = `${line ? `${say("line", { number: line })}. ` : ""}${messageOf(error)}`;
    if (request.do === "computer" && !this.panel.root.hidden) {
      // Asked again at once, the computer might fail for ever.
      const retry = makeButton(say("retry"), "", () => this.#advance("computer"));
      tell(box, "bad", words, make("div", {}, retry));
    } else {
      tell(box, "bad", words);
      this.#letComputerMove();
    }
  }

  /** @param {number} change */
  #countPending(change) {
    this.#pending += change;
    this.panel.root.setAttribute("aria-busy", String(this.#pending > 0));
  }

  /** The computer moves only when no other request is under way. */
  #letComputerMove() {
    const { root, scene, pace } = this.panel;
    clearTimeout(this.#computerTimer);
    if (this.#pending === 0 && !root.hidden && scene?.waits === "computer") {
      this.#computerTimer = setTimeout(() => this.#advance("computer"), Number(pace.value));
    }
  }
}
