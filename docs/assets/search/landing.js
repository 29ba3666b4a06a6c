// On the page that a hit leads to: marks the words that were found, and brings them into sight.

const UNSEARCHED = "[data-search-exclude], [hidden], .dv, .headerlink, script, style, svg, noscript, button";
const TEXT_BLOCKS = "p, li, dt, dd, tr, pre, summary, h1, h2, h3, h4, div";

/**
 * The text of the passage that the address names, block by block.
 * @param {string} [until] The next passage's anchor.
 */
function passageBlocks(until) {
  const content = one(document, ".md-content");
  const end = until ? document.getElementById(until) : null;
  const walker = document.createTreeWalker(content, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  walker.currentNode = elementAt(location) ?? content;
  /** @type {Map<Element, Text[]>} */
  const blocks = new Map();
  for (let node = walker.nextNode(); node && node !== end; node = walker.nextNode()) {
    const block = node.parentElement?.closest(TEXT_BLOCKS);
    if (node instanceof Text && block && !node.parentElement?.closest(UNSEARCHED)) {
      blocks.set(block, [...(blocks.get(block) ?? []), node]);
    }
  }
  return [...blocks.values()];
}

/**
 * Marks words, and gives the marks.
 * @param {Text} node
 * @param {string[][]} words
 */
function markWords(node, words) {
  const pieces = withMarks(node.data, words);
  const marks = pieces.filter((piece) => piece instanceof HTMLElement);
  if (marks.length) {
    node.replaceWith(make("span", {}, ...pieces)); // One element, as the parent may lay its children out.
  }
  return marks;
}

/** @param {HTMLElement} mark */
function bringMarkIntoSight(mark) {
  for (let fold = mark.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
    fold.open = true;
  }
  const { top, bottom } = mark.getBoundingClientRect();
  if (top < one(document, ".bar").getBoundingClientRect().bottom || bottom > innerHeight * 0.7) {
    mark.scrollIntoView({ block: "center" });
  }
}

window.DurakLand = async ({ until, words }) => {
  await browserHasScrolled();
  for (const earlier of all(document, ".md-content mark.found")) {
    earlier.replaceWith(...earlier.childNodes);
  }
  const blocks = passageBlocks(until);
  const texts = blocks.map((nodes) => nodes.map((node) => node.data).join(""));
  const marks = blocks.map((nodes) => nodes.flatMap((node) => markWords(node, words)));
  // If the heading is a hit, the reader wants the passage from its start.
  const start = elementAt(location)?.matches("h2, h3, h4") ? marks[0]?.[0] : undefined;
  const mark = start ?? marks[fullestText(texts, words)]?.[0];
  if (mark) {
    bringMarkIntoSight(mark);
  }
};
