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

/** The engine could not be loaded, or has gone wrong. The request was not at fault. */
class EngineFailure extends Error {}

/** It sends a `stop` event when its worker has failed. The next request starts another, which has no game. */
class Engine extends EventTarget {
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
   * Downloads the runtime while the reader chooses, and starts it at the first touch of a form.
   * A reader who is saving data downloads nothing before the first request.
   */
  prepare() {
    const { connection } = /** @type {{connection?: {saveData: boolean}}} */ (navigator);
    if (connection?.saveData || location.protocol === "file:") {
      return;
    }
    this.#worker ??= this.#start();
    for (const form of all(document, ".pl")) {
      for (const type of ["click", "focusin"]) {
        form.addEventListener(type, () => this.#worker?.postMessage({}), { once: true });
      }
    }
  }

  /**
   * @template {keyof EngineAnswers} Name
   * @param {EngineRequest<Name>} request
   * @param {HTMLElement} box Shows the progress, if the engine has yet to start.
   * @returns {Promise<EngineAnswers[Name]>}
   */
  async ask(request, box, { scroll = true } = {}) {
    if (location.protocol === "file:") {
      throw new Error(say("needs-server"));
    }
    this.#worker ??= this.#start();
    if (!this.#ready) {
      box.replaceChildren(this.#meter);
      if (scroll) {
        box.scrollIntoView({ block: "nearest" });
      }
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
    // An error without a message means that the script did not arrive.
    worker.addEventListener("error", ({ message }) =>
      this.#stop(message ? "start" : "download", message || "worker.js"),
    );
    worker.addEventListener("message", ({ data }) => this.#receive(data));
    return worker;
  }

  /** @param {WorkerMessage} message */
  #receive(message) {
    if ("failed" in message) {
      this.#stop(message.failed, message.cause);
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
    if (answer.fault) {
      asker?.reject(new EngineFailure(say("fault", { cause: answer.fault })));
    } else if (answer.error) {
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

  /**
   * @param {FailedStage} stage
   * @param {string} cause
   */
  #stop(stage, cause) {
    this.#worker?.terminate();
    this.#worker = null;
    this.#ready = false;
    this.dispatchEvent(new Event("stop"));
    for (const { reject } of this.#waiting.values()) {
      reject(new EngineFailure(say(`cannot-${stage}`, { cause })));
    }
    this.#waiting.clear();
  }
}
