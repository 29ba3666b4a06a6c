// How an example's options differ from those that the reader has chosen under "Your rules".

/**
 * The form's button for the value that an example has, for each option on which the reader's differs.
 * @param {HTMLElement} figure
 */
function optionsUnlikeTheReaders(figure) {
  const changed = new URLSearchParams(figure.dataset.options);
  /** @type {HTMLInputElement[]} */
  const values = all(document, "form.yours [type=radio]:not(:checked)");
  return values.filter(({ name, value, defaultChecked }) =>
    changed.has(name) ? changed.get(name) === value : defaultChecked,
  );
}

/**
 * The caption always names the options that the example changes. This adds those that only the reader has changed.
 * @param {HTMLElement} figure
 */
function sayOtherOptions(figure) {
  const list = one(figure, ".dv-options");
  for (const added of all(list, ".dv-usual")) {
    added.remove();
  }
  for (const { defaultChecked, dataset } of optionsUnlikeTheReaders(figure)) {
    if (defaultChecked && dataset.says) {
      list.append(make("span", { className: "dv-option dv-usual" }, dataset.says));
    }
  }
}

/**
 * The first of the links whose example is nearest to the reader's options.
 * @param {HTMLAnchorElement[]} links
 * @returns {HTMLAnchorElement | undefined}
 */
function nearestExample(links) {
  /** @param {HTMLAnchorElement} link */
  function distance(link) {
    const example = foldedExampleAt(link);
    return example ? optionsUnlikeTheReaders(example.figure).length : Number.POSITIVE_INFINITY;
  }
  return [...links].sort((first, second) => distance(first) - distance(second))[0];
}
