// "Cite this": completes the page's reference with the rule, the options and the address, and copies it.

class CiteDialog {
  /** @param {HTMLDialogElement} element */
  constructor(element) {
    this.element = element;
    this.text = one(element, ".cite__text");
    this.status = one(element, "[role=status]");
    this.rule = one(element, "[data-part=rule]");
    this.options = one(element, "[data-part=options]");
    this.address = one(element, "[data-part=address]");
    this.usualOptions = this.options.textContent;
    /** The build knows it only if it was told where the site is published. */
    this.publicAddress = this.address.textContent;

    for (const link of all(document, "a[href='#cite']")) {
      link.addEventListener("click", (event) => {
        event.preventDefault();
        this.open(link.closest(".rule"));
      });
    }
    one(element, "[type=button]").addEventListener("click", () => this.#copy());
    // The form fills the dialog, so a click on the dialog itself is one on its backdrop.
    element.addEventListener("click", ({ target }) => target === element && element.close());
  }

  /** @param {Element | null} rule Without one, the whole page is cited. */
  open(rule) {
    const changes = changedOptions();
    const listed = changes.map(({ dataset }) => dataset.says).join("; ");
    const ruleWords = rule?.matches("[data-off]") ? this.rule.dataset.notInForce : this.rule.dataset.inForce;
    this.rule.textContent = rule ? filledIn(ruleWords, titleOfRule(rule)) : "";
    this.options.textContent = listed ? filledIn(this.options.dataset.changed, listed) : this.usualOptions;

    const address = new URL(this.publicAddress || location.href);
    address.search = String(new URLSearchParams(changes.map(({ name, value }) => [name, value])));
    address.hash = rule ? one(rule, "h3").id : "";
    this.address.textContent = address.href;
    this.status.textContent = "";
    this.element.showModal();
  }

  async #copy() {
    const copied = await copyText(this.text.textContent.replace(/\s+/g, " ").trim());
    if (!copied) {
      getSelection()?.selectAllChildren(this.text);
    }
    this.status.textContent = (copied ? this.status.dataset.copied : this.status.dataset.selected) ?? "";
  }
}

/** The choices under "Your rules" that are not the usual ones. */
function changedOptions() {
  return /** @type {HTMLInputElement[]} */ (all(document, ".yours [type=radio]:checked:not([checked])"));
}

/**
 * A rule's title. Its number changes with the options, so it is not cited.
 * @param {Element} rule
 */
function titleOfRule(rule) {
  const heading = /** @type {Element} */ (one(rule, "h3").cloneNode(true));
  for (const extra of all(heading, ".rule__number, .headerlink")) {
    extra.remove();
  }
  return heading.textContent.trim();
}

/**
 * @param {string | undefined} sentence It has `{}` where the words go.
 * @param {string} words
 */
function filledIn(sentence, words) {
  return (sentence ?? "").split("{}").join(words);
}

const citeDialog = new CiteDialog(one(document, "#cite"));
// One of the links was opened in a new tab.
if (location.hash === "#cite") {
  rewriteAddress("");
  citeDialog.open(null);
}
