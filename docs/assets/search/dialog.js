// All of search that every page carries: it opens the dialog, and loads the rest when it is needed.

class SearchDialog {
  /** @type {Promise<SearchResults | undefined> | undefined} */
  #loading;

  /** @param {HTMLDialogElement} dialog */
  constructor(dialog) {
    this.dialog = dialog;
    this.root = new URL(dialog.dataset.root ?? "", location.href);
    /** @type {HTMLInputElement} */
    this.input = one(dialog, "input");
    this.input.oninput = () => this.#show();
    one(document, ".bar__search").onclick = () => this.#open();
    addEventListener("keydown", (event) => this.#onKey(event));
    dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
    dialog.onclose = () => this.#land(); // The hit may be on this page.
    this.#land();
  }

  #open() {
    this.dialog.showModal();
    this.input.select();
    this.#show();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, target } = event;
    if (event.isComposing || event.ctrlKey || event.metaKey) {
      return;
    }
    if (key === "/" && !this.dialog.open && !eventWithin(event, "input, textarea, select")) {
      this.#open();
    } else if (key === "Escape" && this.dialog.open) {
      this.dialog.close(); // A search field would only empty itself.
    } else if (key === "Enter" && target === this.input) {
      this.#show().then(() => this.dialog.querySelector("a")?.click());
    } else {
      return;
    }
    event.preventDefault();
  }

  async #show() {
    this.#loading ??= this.#load();
    (await this.#loading)?.show(this.input.value);
  }

  async #load() {
    const status = one(this.dialog, "[role=status]");
    const { loading = "", failed = "" } = this.dialog.dataset;
    status.textContent = loading;
    const paths = ["assets/search/search.js", `search/${document.documentElement.lang}.js`];
    try {
      await Promise.all(paths.map((path) => this.#script(path)));
    } catch {
      status.textContent = failed;
      this.#loading = undefined;
      return;
    }
    return new window.DurakSearch.Results(this.dialog, this.root, window.DurakIndex);
  }

  async #land() {
    const landing = takeLanding();
    if (landing) {
      await this.#script("assets/search/landing.js").catch(() => {});
      window.DurakLand?.(landing);
    }
  }

  /** @param {string} path */
  #script(path) {
    const src = new URL(path, this.root).href;
    return new Promise((onload, onerror) => document.head.append(make("script", { src, onload, onerror })));
  }
}

new SearchDialog(one(document, "dialog.search"));
