// Knows which kept game is on this tab's table, and tells the reader what has become of the others.

class Keeper {
  /**
   * Under which the worker keeps the game on the table.
   * @type {string | null}
   */
  key = null;

  /**
   * @param {HTMLElement} root
   * @param {HTMLSelectElement} games Has each game's name.
   * @param {(key: string) => void} onResume
   */
  constructor(root, games, onResume) {
    this.onResume = onResume;
    this.notices = one(root, ".pl-keeping");
    this.backButton = one(root, "[data-act=back]");
    this.list = new KeptList(one(root, ".pl-kept"), games, onResume);
    this.list.refresh();
    // Other tabs may have played meanwhile.
    document.addEventListener("visibilitychange", () => this.list.refresh());
  }

  /**
   * A game has come to the table.
   * @param {string} key
   * @param {boolean} fromElsewhere It came from an example, a file or a link, over whatever was being played.
   */
  begin(key, fromElsewhere) {
    const displaced = tabMemory.get("game");
    this.#remember(key);
    this.dismissNotice();
    if (fromElsewhere && displaced) {
      this.#offerToGoBack(displaced);
    }
  }

  /** The reader has left the table, and a reload is not to bring its game back. */
  leave() {
    tabMemory.set("game", "");
  }

  /** @param {Keeping} answer */
  follow({ kept, keptAs, branched }) {
    if (kept !== undefined) {
      // The list cannot offer a game that the browser is not keeping.
      this.backButton.hidden = kept;
    }
    if (keptAs) {
      this.#remember(keptAs);
    }
    if (branched) {
      this.#notify(say("branched"));
    }
  }

  dismissNotice() {
    this.notices.replaceChildren();
  }

  /** @param {string} key */
  #remember(key) {
    this.key = key;
    tabMemory.set("game", key);
  }

  /** @param {string} key */
  async #offerToGoBack(key) {
    const record = await keptGame(key);
    if (record && !record.over && key !== this.key) {
      const goBack = makeButton(say("go-back"), "", () => this.onResume(key));
      this.#notify(say("set-aside"), goBack);
    }
  }

  /** @param {...(Node | string)} parts */
  #notify(...parts) {
    this.notices.replaceChildren(make("div", { className: "pl-notice pl-row" }, ...parts));
  }
}
