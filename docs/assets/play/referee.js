// Has a replay verified, from the box, a file or a link, and shows it in a viewer or shows the line at fault.

const MOST_QUOTED_LETTERS = 300;
/** The box is scrolled so that this many lines stand above the one at fault. */
const LINES_ABOVE_FAULT = 3;

class Referee {
  /**
   * The bytes of a file or a link, until the text is edited: their encoding is for the engine to judge.
   * @type {Uint8Array | null}
   */
  #original = null;
  /** Counts the edits and checks, so that a verdict which they have overtaken is dropped. */
  #version = 0;

  /**
   * @param {HTMLElement} root
   * @param {Engine} engine
   * @param {Game} game
   */
  constructor(root, engine, game) {
    this.root = root;
    this.engine = engine;
    this.game = game;
    this.status = one(root, ".pl-status");
    this.stage = one(root, ".pl-replay");
    /** @type {HTMLTextAreaElement} */
    this.box = one(root, "textarea");
    /** @type {HTMLInputElement} */
    this.picker = one(root, "[type=file]");

    this.box.value = tabMemory.get("referee") ?? this.box.value;
    this.box.addEventListener("input", () => this.#onEdit());
    this.picker.addEventListener("change", () => this.#openFile());
    one(root, "form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#check();
    });
    onPress(root, { open: () => this.picker.click(), share: () => this.#share() });
  }

  /**
   * Begins a replay of a game under some options, unless the reader has written one already.
   * @param {string} game
   * @param {string[][]} options Names and values.
   */
  suggest(game, options) {
    if (!tabMemory.get("referee")?.trim()) {
      const listed = options.map((option) => option.join(": ")).join(", ");
      this.box.value = `game: ${game}\n${listed && `options: {${listed}}\n`}`;
    }
  }

  /** Takes the replay of a shared link into the box. The engine is not loaded until the reader asks. */
  async followLink() {
    if (!addressHoldsReplay()) {
      return;
    }
    try {
      this.#receive(await replayInAddress());
      tell(this.status, "plain", say("received"));
      one(this.root, "form button").focus({ preventScroll: true });
    } catch (error) {
      this.stage.replaceChildren();
      tell(this.status, "bad", messageOf(error));
    }
    this.root.scrollIntoView();
  }

  #onEdit() {
    this.#textChanged(null);
    // A reload must bring back the edited text, not the link's.
    if (addressHoldsReplay()) {
      history.replaceState(null, "", "#referee");
    }
  }

  /** @param {Uint8Array} bytes */
  #receive(bytes) {
    this.box.value = new TextDecoder().decode(bytes);
    this.#textChanged(bytes);
  }

  /** @param {Uint8Array | null} original */
  #textChanged(original) {
    this.#original = original;
    this.#version += 1;
    tabMemory.set("referee", this.box.value);
    this.status.replaceChildren();
    this.stage.replaceChildren();
  }

  async #openFile() {
    try {
      const bytes = await pickedFile(this.picker);
      if (bytes && !(await this.game.openIfSaved(bytes))) {
        this.#receive(bytes);
        this.#check();
      }
    } catch (error) {
      tell(this.status, "bad", messageOf(error));
    }
  }

  #share() {
    if (this.box.value.trim()) {
      offerLink(this.box.value, this.status);
    } else {
      tell(this.status, "bad", say("empty"));
    }
  }

  async #check() {
    const bytes = this.#original ?? new TextEncoder().encode(this.box.value);
    this.#version += 1;
    const version = this.#version;
    this.stage.replaceChildren();
    try {
      const { html, warnings } = await this.#verify(bytes);
      if (version === this.#version) {
        this.#showReplay(html, bytes);
        this.#showWarnings(warnings);
      }
    } catch (error) {
      if (version === this.#version) {
        this.#showFault(error);
      }
    }
  }

  /**
   * The HTML of a viewer for a true replay, and any warnings.
   * @param {Uint8Array} bytes
   */
  async #verify(bytes) {
    if (!this.box.value.trim()) {
      throw new Error(say("empty"));
    }
    if (bytes.length > PAGE.mostBytes) {
      throw new Error(say("large-file"));
    }
    return await this.engine.ask({ do: "referee", bytes }, this.status);
  }

  /**
   * @param {string} html From the engine's own template, which escapes the replay's text.
   * @param {Uint8Array} bytes
   */
  #showReplay(html, bytes) {
    this.stage.innerHTML = html;
    const figure = one(this.stage, ".dv");
    const viewer = window.DurakViewer(figure);
    // The address of a step would not hold the replay.
    one(figure, ".dv-link").hidden = true;
    const playOn = make("button", { type: "button", className: "pl-on" }, say("play-on"));
    playOn.addEventListener("click", () => this.game.playOn(bytes, String(viewer.step)));
    figure.append(playOn);
    tell(this.status, "good", say("verified"));
    this.status.scrollIntoView();
  }

  /** @param {EngineAnswers["referee"]["warnings"]} warnings */
  #showWarnings(warnings) {
    for (const { line, text } of warnings) {
      const where = make("b", {}, `${say("line", { number: line })}. `);
      this.status.append(make("div", { className: "pl-notice" }, where, text));
    }
  }

  /** @param {unknown} error */
  #showFault(error) {
    if (!(error instanceof EngineRefusal && error.line)) {
      tell(this.status, "bad", messageOf(error));
      return;
    }
    const text = this.#selectLine(error.line);
    const where = make("b", {}, `${say("line", { number: error.line })}. `);
    const quoted = text.trim() && make("samp", {}, text.slice(0, MOST_QUOTED_LETTERS));
    tell(this.status, "bad", where, error.message, quoted);
  }

  /**
   * Selects a line of the box, and gives its text.
   * @param {number} number From 1.
   */
  #selectLine(number) {
    const lines = this.box.value.split("\n");
    const text = lines[number - 1] ?? "";
    const start = lines.slice(0, number - 1).reduce((letters, line) => letters + line.length + 1, 0);
    const lineHeight = Number.parseFloat(getComputedStyle(this.box).lineHeight);
    this.box.focus({ preventScroll: true });
    this.box.setSelectionRange(start, start + text.length);
    this.box.scrollTop = (number - 1 - LINES_ABOVE_FAULT) * lineHeight;
    return text;
  }
}
