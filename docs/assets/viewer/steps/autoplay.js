// "Play through". Only one example plays at a time, and only while the reader is there to see it.

/**
 * A step stays for as long as its words take to read.
 * @param {number} frame
 * @param {string} text
 */
function readingMs(frame, text) {
  return frame === 0 ? 700 : 900 + 25 * text.length;
}

class Autoplay {
  /** @type {Autoplay | null} */
  static #running = null;
  #timer = 0;
  #sight = new IntersectionObserver((changes) => changes.at(-1)?.isIntersecting || this.stop());

  static {
    for (const leaving of ["hashchange", "pagehide", "visibilitychange"]) {
      addEventListener(leaving, () => Autoplay.#running?.stop());
    }
  }

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
  }

  get playing() {
    return Autoplay.#running === this;
  }

  toggle() {
    if (this.playing) {
      this.stop();
    } else {
      this.#start();
    }
  }

  stop() {
    if (this.playing) {
      Autoplay.#running = null;
      clearTimeout(this.#timer);
      this.#sight.disconnect();
      this.viewer.controls.showPlaying(false);
    }
  }

  #start() {
    const { viewer } = this;
    Autoplay.#running?.stop();
    Autoplay.#running = this;
    if (viewer.at === viewer.example.last) {
      viewer.show(0);
    }
    this.#sight.observe(one(viewer.root, ".dv-scene"));
    viewer.controls.showPlaying(true);
    this.#wait();
  }

  #wait() {
    const { at, narration } = this.viewer;
    this.#timer = setTimeout(() => this.#playOn(), readingMs(at, narration.textOf(at)));
  }

  #playOn() {
    const { viewer } = this;
    viewer.show(viewer.example.after(viewer.at));
    if (viewer.example.goesOn(viewer.at)) {
      this.#wait();
    } else {
      this.stop();
    }
  }
}
