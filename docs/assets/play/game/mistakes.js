// "Where did I go wrong?", under a finished game: the costliest moves of one seat, each with its better line.

class MistakesPanel {
  /**
   * Stands for the search whose answers are still wanted.
   * @type {object | null}
   */
  #search = null;

  /**
   * @param {HTMLElement} root
   * @param {Engine} engine
   * @param {{onPlayOn: PlayOn, onLeave: () => void}} listeners
   */
  constructor(root, engine, listeners) {
    this.root = root;
    this.engine = engine;
    this.listeners = listeners;
  }

  /** @param {Scene} scene */
  open(scene) {
    this.close();
    if (scene.friends || scene.seat === null) {
      const seats = scene.seats.map(({ long }, seat) => makeButton(long, "", () => this.#find(scene, seat)));
      this.#show(say("whose-play"), "close", make("div", { className: "pl-row" }, ...seats));
      this.#bringIntoView();
    } else {
      this.#find(scene, scene.seat);
    }
  }

  close() {
    this.#search = null;
    this.root.hidden = true;
    this.root.replaceChildren();
  }

  /**
   * The engine judges one move for each request, so anything else that is asked of it waits for one at most.
   * @param {Scene} scene
   * @param {number} seat
   */
  async #find(scene, seat) {
    const search = {};
    this.#search = search;
    const title = scene.friends ? say("mistakes-of", nameOfSeat(scene, seat)) : say("where-wrong");
    const bar = make("progress");
    const status = make("div", {}, make("label", { className: "pl-progress" }, say("judging"), bar));
    this.#show(title, "stop", status);
    this.#bringIntoView();
    try {
      while (this.#search === search) {
        const answer = await this.engine.ask({ do: "mistakes", seat }, status);
        if ("done" in answer) {
          Object.assign(bar, { max: answer.total, value: answer.done });
        } else if (this.#search === search) {
          this.#search = null;
          this.#showFound(title, answer, `${scene.game}-review.yaml`);
        }
      }
    } catch (error) {
      tell(status, "bad", messageOf(error));
    }
  }

  /**
   * A reader who has gone elsewhere on the page meanwhile is left there.
   * @param {string} title
   * @param {MistakesFound} found
   * @param {string} fileName
   */
  #showFound(title, found, fileName) {
    const watching = this.root.contains(document.activeElement);
    if (found.mistakes.length === 0) {
      this.#show(title, "close", make("p", {}, say("no-mistakes")));
    } else {
      const items = found.mistakes.map((mistake) => this.#item(mistake, found));
      const save = makeButton(say("save-notes"), "", () => saveReplay(found.text, fileName));
      this.#show(title, "close", make("p", {}, say("mistakes-found")), ...items, save);
    }
    if (watching) {
      this.#bringIntoView();
    }
  }

  /**
   * @param {Mistake} mistake
   * @param {MistakesFound} found
   */
  #item({ title, proved, verdict, step }, found) {
    const kind = proved ? "proved" : "estimated";
    const place = make("div", { className: "pl-better-line" });
    const showLine = makeButton(say("better-line"), "", () => {
      // The lines are parts of one replay, whose viewer can be on the page only once.
      for (const other of all(this.root, ".pl-better-line")) {
        other.replaceChildren();
      }
      const viewer = placeViewer(place, found, this.listeners.onPlayOn);
      viewer.go(step, { quietly: true });
      viewer.bringIntoView();
    });
    const heading = make(
      "p",
      {},
      make("span", { className: "pl-certainty" }, say(kind)),
      make("b", {}, title),
    );
    const words = make(
      "div",
      { className: `pl-mistake pl-${kind}` },
      heading,
      make("p", {}, verdict),
      showLine,
    );
    return make("div", {}, words, place);
  }

  /**
   * @param {string} title
   * @param {"stop" | "close"} way The word for leaving.
   * @param {...HTMLElement} parts
   */
  #show(title, way, ...parts) {
    const leave = makeButton(say(way), "", () => {
      this.close();
      this.listeners.onLeave();
    });
    const heading = make("header", {}, make("b", { id: "pl-mistakes-title" }, title), leave);
    this.root.replaceChildren(heading, ...parts);
    this.root.hidden = false;
  }

  #bringIntoView() {
    this.root.focus({ preventScroll: true });
    this.root.scrollIntoView({ block: this.root.offsetHeight > innerHeight / 2 ? "start" : "nearest" });
  }
}
