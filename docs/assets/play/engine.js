// The page's end of the line to the engine, which runs in a worker. Its errors have messages for the reader.

/** The engine has turned a request down. */
class EngineRefusal extends Error {
  /**
   * @param {string} message
   * @param {number | null} [line] The line at fault, if the request had a replay.
   */
  constructor(message, line) {
    super(message);
    this.line = line;
  }
}

/** The engine could not be loaded, or has stopped. The next request starts it anew, with no game. */
class EngineFailure extends Error {}

class Engine {
  /** @type {Worker | null} */
  #worker = null;
  #ready = false;
  #lastId = 0;
  /** @type {Map<number, {resolve: (answer: never) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #caption = make("span");
  #bar = make("progress", { max: 1 });
  #meter = make("label", { className: "pl-progress" }, this.#caption, this.#bar);

  /**
   * @template {keyof EngineAnswers} Name
   * @param {EngineRequest<Name>} request
   * @param {HTMLElement} box Shows the progress, if the engine has yet to start.
   * @returns {Promise<EngineAnswers[Name]>}
   */
  async ask(request, box) {
    if (location.protocol === "file:") {
      throw new Error(say("needs-server"));
    }
    this.#worker ??= this.#start();
    if (!this.#ready) {
      box.replaceChildren(this.#meter);
      box.scrollIntoView({ block: "nearest" });
    }
    this.#lastId += 1;
    const id = this.#lastId;
    const reader = { lang: document.documentElement.lang, pages: PAGE.pages };
    this.#worker.postMessage({ id, request: { ...request, ...reader } });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  #start() {
    this.#showProgress(0);
    const worker = new Worker(new URL("worker.js", PLAY_FOLDER), { type: "module" });
    worker.addEventListener("error", ({ message }) => this.#stop(message || "worker.js"));
    worker.addEventListener("message", ({ data }) => this.#receive(data));
    return worker;
  }

  /** @param {WorkerMessage} message */
  #receive(message) {
    if ("failed" in message) {
      this.#stop(message.failed);
      return;
    }
    if ("progress" in message) {
      this.#showProgress(message.progress);
      return;
    }
    this.#ready = true;
    this.#meter.remove();
    one(document, ".pl-weight").hidden = true;

    const { id, answer } = message;
    const asker = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (answer.error) {
      asker?.reject(new EngineRefusal(answer.error, answer.line));
    } else {
      asker?.resolve(/** @type {never} */ (answer));
    }
  }

  /** @param {number} done The part that has been downloaded. */
  #showProgress(done) {
    const caption = say(done < 1 ? "loading" : "starting");
    // A screen reader would repeat a caption that was set again.
    if (this.#caption.textContent !== caption) {
      this.#caption.textContent = caption;
    }
    if (done < 1) {
      this.#bar.value = done;
    } else {
      this.#bar.removeAttribute("value"); // Starting has no measure.
    }
  }

  /** @param {string} cause */
  #stop(cause) {
    this.#worker?.terminate();
    this.#worker = null;
    this.#ready = false;
    for (const { reject } of this.#waiting.values()) {
      reject(new EngineFailure(say("broken", { cause })));
    }
    this.#waiting.clear();
  }
}
