// A page's one table. It stands after the link whose example it shows; on a wide screen the styles set it beside the text.

class OneTable {
  /**
   * The link whose example is on the table.
   * @type {HTMLAnchorElement | null}
   */
  link = null;
  /**
   * The link whose example is on the table or on its way.
   * @type {HTMLAnchorElement | null}
   */
  wanted = null;
  /** Keeps the place of the example that is out on the table. */
  #bookmark = document.createComment("");

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    // The table may stand inside a form, whose controls the viewer's are not.
    element.addEventListener("change", (event) => event.stopPropagation());
  }

  /** @returns {HTMLElement | null} */
  get figure() {
    return this.element.querySelector(".dv");
  }

  /**
   * What was there stays until the example has arrived.
   * @param {HTMLAnchorElement} link
   * @param {ExampleStep} example
   * @returns {Promise<Viewer | null>} Null if it is only text, or if another has been asked for meanwhile.
   */
  async show(link, { figure, step }) {
    this.wanted = link;
    link.setAttribute("aria-busy", "true");
    const viewer = await fetchViewer(figure);
    link.removeAttribute("aria-busy");
    if (this.wanted !== link) {
      return null;
    }
    if (this.link !== link || this.figure !== figure) {
      holdingStill(link, () => this.#lay(link, figure));
    }
    one(this.element, ".one-table__failed").hidden = viewer !== null;
    viewer?.go(step, { quietly: true });
    return viewer;
  }

  clear() {
    const { figure, link } = this;
    if (figure) {
      this.#bookmark.replaceWith(figure);
    }
    link?.setAttribute("aria-expanded", "false");
    this.element.hidden = true;
    this.link = null;
    this.wanted = null;
  }

  /**
   * @param {HTMLAnchorElement} link
   * @param {HTMLElement} figure
   */
  #lay(link, figure) {
    this.clear();
    this.link = link;
    this.wanted = link;
    link.setAttribute("aria-expanded", "true");
    sayOtherOptions(figure);
    figure.replaceWith(this.#bookmark);
    this.element.append(figure);
    const passage = passageOf(link);
    passage.insertAdjacentElement(passage.matches("div, li, dd") ? "beforeend" : "afterend", this.element);
    this.element.hidden = false;
  }
}

/**
 * Makes a change, and keeps an element where it is on the screen however the page above it shrinks.
 * @param {Element} element
 * @param {() => void} change
 */
function holdingStill(element, change) {
  const before = element.getBoundingClientRect().top;
  change();
  const moved = element.getBoundingClientRect().top - before;
  if (moved !== 0) {
    scrollBy(0, moved);
  }
}
