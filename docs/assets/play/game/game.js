// Runs a game: passes the reader's moves to the engine, has the answers shown, and lets the computer move.

/** Keys sort by the time of the deal. */
function newGameKey() {
  return `${Date.now()}-${Math.random()}`;
}

class Game {
  /**
   * Under which the worker keeps the game on the table.
   * @type {string | null}
   */
  #key = null;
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
    this.#offerToResume();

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
      resume: () => this.resume(this.#key ?? browserMemory.get("last")),
      reveal: () => this.#advance("reveal"),
      undo: () => this.#advance("undo"),
      hint: () => this.#exchange({ do: "hint" }, ({ move }) => move && this.panel.showHint(move)),
      save: () =>
        this.#exchange({ do: "text" }, ({ text }) => saveReplay(text, `${this.panel.scene?.game}.yaml`)),
      share: () => this.#exchange({ do: "text" }, ({ text }) => offerLink(text, this.status)),
      new: () => this.#leave(),
    });
  }

  /** @param {string | null} key */
  resume(key) {
    this.#begin({ do: "resume" }, key ?? newGameKey());
  }

  /**
   * @param {Uint8Array} bytes A replay.
   * @param {string} step
   */
  playOn(bytes, step) {
    this.#begin({ do: "play_on", bytes, step });
  }

  /**
   * The game before is kept until the new one is on the table.
   * @param {EngineRequest<"deal" | "again" | "play_on" | "resume">} request
   */
  #begin(request, key = newGameKey()) {
    /** @param {EngineAnswers["resume"]} answer */
    const open = (answer) => {
      if ("lost" in answer) {
        throw new Error(say("lost"));
      }
      this.#key = key;
      browserMemory.set("last", key);
      this.status.replaceChildren();
      this.#showForm(false);
      // A reload must bring this game back, not start the address's again.
      if (location.search || addressHoldsReplay()) {
        history.replaceState(null, "", location.pathname);
      }
      this.panel.turn.focus({ preventScroll: true });
      this.panel.show(answer);
      this.panel.bringIntoView();
    };
    this.#exchange({ ...request, key }, open, this.status);
  }

  #leave() {
    clearTimeout(this.#computerTimer);
    this.status.replaceChildren();
    this.#showForm(true);
    this.form.game.focus();
  }

  /** @param {boolean} shown */
  #showForm(shown) {
    this.form.element.hidden = !shown;
    this.panel.root.hidden = shown;
    this.#offerToResume();
    tabMemory.set("game", shown ? "" : (this.#key ?? ""));
  }

  #offerToResume() {
    one(this.form.element, "[data-act=resume]").hidden = !(this.#key ?? browserMemory.get("last"));
  }

  /** @param {TriedMove} move */
  #play(move) {
    if (this.#pending > 0) {
      return;
    }
    const start = performance.now();
    const { word, cards, targets, places, suit } = move;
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
   * One request, and what is done with its answer.
   * @template {keyof EngineAnswers} Name
   * @param {EngineRequest<Name>} request
   * @param {(answer: EngineAnswers[Name]) => unknown} use
   * @param {HTMLElement} [box] For the engine's progress, and for what goes wrong.
   */
  async #exchange(request, use, box = this.panel.advice) {
    clearTimeout(this.#computerTimer);
    this.#countPending(1);
    try {
      await use(await this.engine.ask({ key: this.#key, ...request }, box));
    } catch (error) {
      if (error instanceof EngineFailure) {
        this.#showForm(true);
      }
      tell(this.panel.root.hidden ? this.status : box, "bad", messageOf(error));
    }
    this.#countPending(-1);
    this.#letComputerMove();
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
