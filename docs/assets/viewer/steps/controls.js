// A viewer's buttons, keys, scrubber and choice of seat: what they do, and what they show.

/**
 * What each `data-do` button does.
 * @type {Record<string, (viewer: Viewer) => void>}
 */
const VIEWER_ACTIONS = {
  first: (viewer) => viewer.restart(),
  back: (viewer) => viewer.jump(viewer.example.before(viewer.at)),
  next: (viewer) => viewer.jump(viewer.example.after(viewer.at)),
  last: (viewer) => viewer.jump(viewer.example.last),
  play: (viewer) => viewer.autoplay.toggle(),
  text: (viewer) => viewer.controls.toggleText(),
};

/** @type {Record<string, string>} */
const VIEWER_KEYS = {
  ArrowLeft: "back",
  ArrowUp: "back",
  ArrowRight: "next",
  ArrowDown: "next",
  Home: "first",
  End: "last",
};

class Controls {
  /**
   * @param {Viewer} viewer
   * @param {ExampleData["words"]} words
   */
  constructor(viewer, words) {
    const { root } = viewer;
    this.viewer = viewer;
    this.words = words;

    /** @type {HTMLSelectElement} */
    this.chooser = one(root, "select");
    /** @type {HTMLInputElement} */
    this.scrubber = one(root, ".dv-bar input");
    /** @type {HTMLAnchorElement} */
    this.link = one(root, ".dv-link");

    root.addEventListener("click", (event) => this.#onClick(event));
    root.addEventListener("keydown", (event) => this.#onKey(event));
    // Browsers limit how often the address may change, so only the end of a drag counts as the reader's step.
    this.scrubber.addEventListener("input", () =>
      viewer.jump(this.scrubber.valueAsNumber, { quietly: true }),
    );
    this.scrubber.addEventListener("change", () => viewer.jump(this.scrubber.valueAsNumber));
    this.chooser.addEventListener("change", () => {
      viewer.lookAs(this.chooser.value ? Number(this.chooser.value) : null);
    });
    this.link.addEventListener("animationend", () => this.link.removeAttribute("data-said"));
  }

  showPlace() {
    const { at, step, example, narration, root } = this.viewer;
    this.scrubber.valueAsNumber = step;
    this.scrubber.style.setProperty("--done", `${(100 * step) / Math.max(example.last, 1)}%`);
    one(root, ".dv-count").textContent = `${step}/${example.last}`;
    this.link.href = `#${narration.sentences[step].id}`;
    root.querySelector(".dv-copy")?.remove();
    for (const action of ["first", "back"]) {
      this.#button(action).setAttribute("aria-disabled", String(at === 0));
    }
    for (const action of ["next", "last"]) {
      this.#button(action).setAttribute("aria-disabled", String(at === example.limit));
    }
  }

  /** @param {boolean} playing */
  showPlaying(playing) {
    const { root } = this.viewer;
    const button = this.#button("play");
    root.classList.toggle("dv-playing", playing);
    button.title = playing ? this.words.pause : this.words.play;
    button.setAttribute("aria-label", button.title);
  }

  /** Switches between one step's sentences and all of them. */
  toggleText() {
    const { at, narration, root } = this.viewer;
    const whole = root.classList.toggle("dv-text");
    this.#button("text").setAttribute("aria-pressed", String(whole));
    scrollListTo(narration.sentences[at]);
  }

  /** @param {string} action */
  #button(action) {
    return one(this.viewer.root, `:is(.dv-bar, .dv-foot) > [data-do=${action}]`);
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) {
      return;
    }
    const { viewer } = this;
    const link = eventWithin(event, "a");
    const sentence = eventWithin(event, ".dv-steps > li");
    if (link) {
      this.#onLink(event, link);
    } else if (sentence && !sentence.matches(".dv-now")) {
      viewer.jump(viewer.narration.sentences.indexOf(sentence));
    } else {
      VIEWER_ACTIONS[eventWithin(event, "[data-do]")?.dataset.do ?? ""]?.(viewer);
    }
  }

  /**
   * @param {MouseEvent} event
   * @param {HTMLElement} link
   */
  #onLink(event, link) {
    const step = this.viewer.narration.moves.indexOf(link);
    if (step < 0 && link !== this.link) {
      return;
    }
    // Material would follow the link and scroll the page.
    event.preventDefault();
    event.stopPropagation();
    if (step >= 0) {
      this.viewer.jump(step);
    } else {
      this.#shareStep();
    }
  }

  async #shareStep() {
    rewriteAddress(this.link.hash);
    try {
      await navigator.clipboard.writeText(this.link.href);
    } catch {
      this.#showLink();
      return;
    }
    this.link.dataset.said = this.words.copied;
    this.viewer.narration.announce(this.words.copied);
  }

  /** Selects the step's address, for the reader to copy. */
  #showLink() {
    const { root } = this.viewer;
    const box = make("input", { value: this.link.href, readOnly: true });
    root.querySelector(".dv-copy")?.remove();
    one(root, ".dv-foot").after(make("label", { className: "dv-copy" }, this.words.copy, box));
    box.focus();
    box.select();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const action = VIEWER_KEYS[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const hasOwnKeys = eventWithin(event, "select, input");
    if (action && !modified && !hasOwnKeys) {
      event.preventDefault();
      VIEWER_ACTIONS[action](this.viewer);
    }
  }
}
