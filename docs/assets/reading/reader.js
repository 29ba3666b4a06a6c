// Decides what the one table shows: the example that the reader chose or the address names, or else, where the table
// stands beside the text, that of the passage being read.

class ReadersTable {
  /**
   * What the reader chose. While it is on the screen, scrolling does not change the example.
   * @type {Element | null}
   */
  #chosen = null;
  /** While the page is being scrolled to what the address names, nobody is reading. */
  #arriving = false;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.table = new OneTable(element);
    this.page = one(document, ".md-content__inner");
    /** @type {HTMLAnchorElement[]} */
    const onPage = all(this.page, "a[href^='#']:not(.dv a)");
    this.links = onPage.filter(foldedExampleAt);
    for (const link of this.links) {
      link.setAttribute("aria-expanded", "false");
      link.toggleAttribute("data-guard-taps");
    }

    this.page.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("keydown", ({ key }) => key === "Escape" && this.#close());
    element.addEventListener("dv-step", (event) => this.#onStep(event));
    // It comes before the scrolling that a link or Back brings, and `hashchange` may not.
    addEventListener("popstate", () => this.#openAddress());
    addEventListener("scroll", () => this.#onScroll(), { passive: true });
    document.addEventListener("rules-changed", () => this.#onOptions());
    new ResizeObserver(() => this.#onReflow()).observe(this.page);
    this.#openAddress();
  }

  /** The styles decide where the table stands. */
  get #beside() {
    return getComputedStyle(this.table.element).position === "absolute";
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const control = eventWithin(event, "a, button, summary, .one-table");
    if (event.ctrlKey || event.metaKey || event.shiftKey) {
      return;
    }
    if (control instanceof HTMLAnchorElement && this.links.includes(control)) {
      event.preventDefault();
      this.#toggle(control);
    } else if (control?.matches(".one-table__close")) {
      this.#close();
    } else if (!control && this.#beside && getSelection()?.isCollapsed) {
      this.#chooseRule(eventWithin(event, ".rule"));
    }
  }

  /** @param {HTMLAnchorElement} link */
  async #toggle(link) {
    const example = foldedExampleAt(link);
    if (!example || (link === this.table.link && !this.#beside)) {
      this.#close();
      return;
    }
    this.#chosen = link;
    const viewer = await this.table.show(link, example);
    if (this.table.link === link) {
      this.#remember(`${example.figure.id}-${example.step}`);
      viewer?.bringIntoView();
    }
  }

  /** Beside the text the table stays, and only the focus goes back. */
  #close() {
    const { link } = this.table;
    if (link && !this.#beside) {
      this.table.clear();
      rewriteAddress(headingOver(link)?.id ?? "");
    }
    link?.focus();
  }

  /** @param {HTMLElement | null} rule */
  #chooseRule(rule) {
    if (rule && !rule.contains(this.table.wanted)) {
      this.#chosen = rule;
      this.#showPassage(rule);
      rewriteAddress(one(rule, "h3").id);
    }
  }

  /** @param {Event} event */
  #onStep(event) {
    if (!(/** @type {CustomEvent<StepDetail>} */ (event).detail.quietly)) {
      this.#chosen = this.table.link;
      this.#remember(location.hash);
    }
  }

  /**
   * Several links may lead to one example. Back and reload return to the one that was used.
   * @param {string} hash
   */
  #remember(hash) {
    const { link } = this.table;
    rewriteAddress(hash, { link: link && this.links.indexOf(link) });
  }

  async #openAddress() {
    const example = foldedExampleAt(location);
    this.#arriving = true;
    await (example ? this.#openExample(example) : this.#openPassage(elementAt(location)));
    this.#arriving = false;
  }

  /** @param {ExampleStep} example */
  async #openExample(example) {
    const leading = this.links.filter((link) => foldedExampleAt(link)?.figure === example.figure);
    const link = revealBestLink(leading, this.links[history.state?.link]);
    if (!link) {
      return;
    }
    this.#chosen = link;
    const viewer = await this.table.show(link, example);
    await browserHasScrolled();
    if (this.table.link === link) {
      if (this.#beside ? !isOnScreen(link) : !viewer) {
        passageOf(link).scrollIntoView({ block: this.#beside ? "center" : "start" });
      }
      viewer?.bringIntoView();
    }
  }

  /** @param {HTMLElement | null} named */
  async #openPassage(named) {
    if (!this.#beside) {
      return;
    }
    const passage = passagesWithExamples().find((each) => startOf(each).contains(named));
    this.#chosen = named;
    if (passage) {
      this.#showPassage(passage);
    }
    await browserHasScrolled();
    if (!passage && this.#chosen === named) {
      this.#showPassage(passageBeingRead());
    }
  }

  #onScroll() {
    if (this.#arriving || !this.#beside || (this.#chosen && isOnScreen(this.#chosen))) {
      return;
    }
    this.#chosen = null;
    this.#showPassage(passageBeingRead());
    if (!this.#addressNamesOpenStep()) {
      rewriteAddress(headingBeingRead()?.id ?? "");
    }
  }

  /** A step stays in the address until its example leaves the table, or the reader has read on past it. */
  #addressNamesOpenStep() {
    const { wanted } = this.table;
    const figure = foldedExampleAt(location)?.figure;
    return wanted && figure === foldedExampleAt(wanted)?.figure && wanted.getBoundingClientRect().bottom > 0;
  }

  #onOptions() {
    const { figure } = this.table;
    if (figure) {
      sayOtherOptions(figure);
    }
  }

  /** The window has another size, or rules have come or gone. */
  #onReflow() {
    const { wanted } = this.table;
    if (wanted && (!isLaidOut(passageOf(wanted)) || (!this.#beside && wanted !== this.#chosen))) {
      this.table.clear();
    }
    if (this.#beside && !this.table.wanted) {
      this.#showPassage(passageBeingRead());
    }
  }

  /**
   * Shows a passage's example, unless one of them is on the table already.
   * @param {HTMLElement | undefined} passage
   */
  #showPassage(passage) {
    const link =
      passage && !passage.contains(this.table.wanted) && nearestExample(all(passage, ".examples > a"));
    const example = link && foldedExampleAt(link);
    if (example) {
      this.table.show(link, example);
    }
  }
}
