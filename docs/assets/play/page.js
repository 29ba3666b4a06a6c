// What the Play page's scripts share: its data and words, its notices, and what it remembers.

/** @type {PlayPageData} */
const PAGE = JSON.parse(one(document, "#pl > script").textContent);
const PLAY_FOLDER = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/**
 * An attribute of the message `play-script`, with its variables filled in.
 * @param {string} name
 * @param {Record<string, string | number>} [values]
 */
function say(name, values = {}) {
  return PAGE.words[name].replace(/\{(\w+)\}/g, (_, variable) => String(values[variable]));
}

/**
 * Puts a notice in a status box, in place of whatever was there.
 * @param {HTMLElement} box
 * @param {"good" | "bad" | "plain"} kind
 * @param {...(Node | string)} parts
 */
function tell(box, kind, ...parts) {
  box.replaceChildren(make("div", { className: `pl-notice pl-${kind}` }, ...parts));
  box.scrollIntoView({ block: "nearest" });
}

/** @param {unknown} error */
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Runs `actions[name]` for a press on a `data-act="name"` button.
 * @param {HTMLElement} root
 * @param {Record<string, () => unknown>} actions
 */
function onPress(root, actions) {
  root.addEventListener("click", (event) => {
    const name = eventWithin(event, "[data-act]:not([aria-disabled=true])")?.dataset.act;
    if (name) {
      actions[name]();
    }
  });
}

/**
 * Storage may be switched off or full; the page then works without remembering.
 * @param {"localStorage" | "sessionStorage"} storage
 */
function memoryIn(storage) {
  return {
    /** @param {string} name */
    get(name) {
      try {
        return window[storage].getItem(`durak.play.${name}`);
      } catch {
        return null;
      }
    },
    /**
     * @param {string} name
     * @param {string} value
     */
    set(name, value) {
      try {
        window[storage].setItem(`durak.play.${name}`, value);
      } catch {
        // Nothing is remembered.
      }
    },
  };
}

/** Holds `pace`, and `memory`, which says whether the memory aid is on. */
const browserMemory = memoryIn("localStorage");
/** Holds `game`, the key of the game on this tab's table, and `referee`, the text in its box. */
const tabMemory = memoryIn("sessionStorage");
