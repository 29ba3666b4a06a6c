// One example on its table, with the reader's place in it. Each step is announced by a `dv-step` event.

/** How long the cards of a side line have to go back before the next move is made. */
const REWIND_MS = 550;

class Viewer {
  /** The frame on the table. */
  at = 0;
  autoplay = new Autoplay(this);
  /**
   * The seat whose cards and words are shown, or null for all of them.
   * @type {number | null}
   */
  #seat = null;
  #rewindTimer = 0;

  /** @param {HTMLElement} root The `.dv` element that templates/viewer.html makes. */
  constructor(root) {
    /** @type {ExampleData} */
    const data = JSON.parse(one(root, "script").textContent);
    this.root = root;
    this.table = new Table(one(root, ".dv-table"), data.table);
    this.narration = new Narration(root);
    this.example = new Example(data.frames, this.narration.moves.length - 1);
    /** @type {Controls} */
    this.controls = new Controls(this, data.words);
  }

  /** The step at which the reader stands. */
  get step() {
    return this.example.stepOf(this.at);
  }

  /**
   * Goes to a frame, past any questions before it.
   * @param {number} index
   */
  go(index, { quietly = false } = {}) {
    const { frames, last } = this.example;
    const frame = index in frames ? index : Math.max(0, Math.min(last, index));
    if (frame <= last) {
      this.example.reached = Math.max(this.example.reached, frame);
    }
    this.jump(frame, { quietly });
  }

  /**
   * Goes to a frame, or to the first open question before it.
   * @param {number} index
   */
  jump(index, { quietly = false } = {}) {
    this.autoplay.stop();
    this.show(index, { quietly });
  }

  /** Goes to the start, and opens every question again. */
  restart() {
    this.example.reached = 0;
    this.jump(0);
  }

  /** Scrolls no further than it must to show the table, its buttons and the sentence, and the title if that fits too. */
  bringIntoView() {
    one(this.root, ".dv-stage").focus({ preventScroll: true });
    for (const part of all(this.root, ".dv-head, .dv-scene")) {
      part.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {number | null} seat */
  lookAs(seat) {
    this.#seat = seat;
    this.narration.tellAs(seat);
    this.#draw(this.at);
  }

  /** @param {number} index */
  show(index, { quietly = false } = {}) {
    const { example, narration, root } = this;
    const frame = index > example.last ? index : Math.max(0, Math.min(example.limit, index));
    this.#moveTo(frame);
    root.dataset.step = String(frame);
    root.dataset.panel = String(example.frames[frame].panel ?? "on");
    root.classList.toggle("dv-open", example.limit < example.last);
    this.controls.showPlace();
    narration.show(frame, this.step, example.limit);
    if (!quietly) {
      narration.announce(narration.textOf(frame));
    }
    root.dispatchEvent(new CustomEvent("dv-step", { bubbles: true, detail: { quietly } }));
  }

  /**
   * On leaving a side line its cards go back first, so that the next move is seen from where it is made.
   * @param {number} frame
   */
  #moveTo(frame) {
    clearTimeout(this.#rewindTimer);
    if (this.example.leavesSideLine(this.at, frame) && !prefersStillness()) {
      this.#draw(this.example.parentOf(frame));
      this.#rewindTimer = setTimeout(() => this.#draw(frame), REWIND_MS);
    } else {
      this.#draw(frame);
    }
    this.at = frame;
  }

  /** @param {number} frame */
  #draw(frame) {
    const { example, table } = this;
    const { refused, showing } = example.frames[frame];
    const aside = example.depthOf(frame) > 0;
    this.root.classList.toggle("dv-aside", aside);
    table.draw(example.views[frame], {
      before: example.views[example.parentOf(frame)],
      as: this.#seat,
      refused,
      showing,
      ribbon: aside ? table.setup.words.table.side : "",
    });
  }
}
