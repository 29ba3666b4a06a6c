// The passages of a page that have examples: a rule, or the text under a heading.

/**
 * The rule, item or paragraph that a link to an example stands in.
 * @param {HTMLElement} link
 */
function passageOf(link) {
  return /** @type {HTMLElement} */ (link.closest(".rule, .example-alone, li, dd, .md-content__inner > *"));
}

/** Those that have a line of examples, and can be seen. */
function passagesWithExamples() {
  return all(document, ".examples:has(> a)").map(passageOf).filter(isLaidOut);
}

/** @param {Element} element */
function headingOver(element) {
  return headings()
    .filter((heading) => heading.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING)
    .at(-1);
}

/**
 * An example that stands alone belongs to all the text under its heading.
 * @param {HTMLElement} passage
 */
function startOf(passage) {
  return passage.matches(".rule") ? passage : (headingOver(passage) ?? passage);
}

/**
 * Above them all it is the first, so the table is never empty.
 * @returns {HTMLElement | undefined}
 */
function passageBeingRead() {
  const passages = passagesWithExamples();
  const starts = passages.map(startOf);
  return passages[starts.indexOf(beingRead(starts) ?? starts[0])];
}

/**
 * Of the links to an example, the one that was `used` or else its own. Whatever hides it is opened.
 * @param {HTMLAnchorElement[]} links
 * @param {HTMLAnchorElement | undefined} used
 */
function revealBestLink(links, used) {
  const own = links.find((link) => link.matches(".examples__own"));
  const link = links.find((each) => each === used) ?? own;
  for (let fold = link?.closest("details"); fold; fold = fold.parentElement?.closest("details")) {
    fold.open = true;
  }
  link?.closest(".rule")?.removeAttribute("hidden");
  return link;
}
