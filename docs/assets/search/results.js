// The list of hits in the dialog.

const HITS_AT_ONCE = 30;
const EXCERPT_LENGTH = 170;
/** An excerpt keeps this many pieces of `cutAtWords` before its first marked word. */
const EXCERPT_LEAD = 10;

class SearchResults {
  /** @type {ReturnType<SearchFinder["find"]>} */
  #found = { hits: [], formsIn: () => [] };

  /**
   * @param {HTMLDialogElement} dialog
   * @param {URL} root The site's.
   * @param {SearchIndex} index
   */
  constructor(dialog, root, index) {
    this.dialog = dialog;
    this.root = root;
    this.messages = index.messages;
    this.finder = new SearchFinder(index);
    this.list = one(dialog, "ol");
    dialog.addEventListener("keydown", (event) => this.#onArrow(event));
  }

  /** @param {string} query */
  show(query) {
    const here = placeOf({ pathname: location.pathname, hash: "" }).slice(this.root.pathname.length);
    this.#found = this.finder.find(query, here);
    this.list.replaceChildren();
    this.#showMore();
    this.list.scrollTop = 0;
    const { length } = this.#found.hits;
    const status = length ? this.#say("found", length) : query.trim() && this.messages.none;
    one(this.dialog, "[role=status]").textContent = status;
  }

  /** Lists the next hits, and gives the first of their links. */
  #showMore() {
    const { hits } = this.#found;
    const shown = this.list.children.length;
    const links = hits.slice(shown, shown + HITS_AT_ONCE).map((hit) => this.#link(hit));
    this.list.append(...links.map((link) => make("li", {}, link)));
    const left = hits.length - shown - links.length;
    if (left > 0) {
      const button = make("button", { type: "button" }, this.#say("more", left));
      const item = make("li", {}, button);
      button.onclick = () => {
        item.remove();
        this.#showMore().focus();
      };
      this.list.append(item);
    }
    return links[0];
  }

  /** @param {Hit} hit */
  #link({ page, passage, byName, others }) {
    const [anchor, heading, text, , section] = passage;
    const title = heading || section || page.title;
    const words = this.#found.formsIn(`${title}\n${text}`);
    const place = [anchor && page.title, others && this.#say("others", others)].filter(Boolean).join(" · ");
    const link = make(
      "a",
      { href: new URL(page.url + (anchor && `#${anchor}`), this.root).href },
      make("b", {}, ...withMarks(title, words)),
      " ",
      make("small", {}, place),
      " ",
      make("span", {}, ...withMarks(excerptOf(text, byName ? [] : words), words)),
    );
    const until = page.passages[page.passages.indexOf(passage) + 1]?.[0];
    for (const type of byName ? [] : ["click", "auxclick", "contextmenu"]) {
      link.addEventListener(type, () => leaveLanding({ place: placeOf(link), until, words }));
    }
    link.onclick = ({ ctrlKey, metaKey, shiftKey }) => {
      if (!(ctrlKey || metaKey || shiftKey)) {
        this.dialog.close();
      }
    };
    return link;
  }

  /** @param {KeyboardEvent} event */
  #onArrow(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && !event.isComposing) {
      const stops = all(this.dialog, "input, li > *");
      stops[stops.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
      event.preventDefault();
    }
  }

  /**
   * @param {keyof SearchIndex["messages"]} message
   * @param {number} count
   */
  #say(message, count) {
    return this.messages[message].replace("{}", String(count));
  }
}

/**
 * A few lines, from the block that has the most of the query.
 * @param {string} text
 * @param {string[][]} words
 */
function excerptOf(text, words) {
  const blocks = text.split("\n");
  const lines = blocks.slice(fullestText(blocks, words)).join("\n");
  // A term or a table's row has no full stop to part it from the next.
  const pieces = cutAtWords(lines.replace(/(?<=[\p{L}\p{N}])\n/gu, " · "));
  const first = pieces.findIndex((piece) => words.flat().includes(foldWord(piece)));
  const rest = first > 2 * EXCERPT_LEAD ? `…${pieces.slice(first - EXCERPT_LEAD).join("")}` : pieces.join("");
  return rest.length > EXCERPT_LENGTH ? `${rest.slice(0, EXCERPT_LENGTH).replace(/\s+\S*$/, "")}…` : rest;
}

window.DurakSearch = { Finder: SearchFinder, Results: SearchResults };
