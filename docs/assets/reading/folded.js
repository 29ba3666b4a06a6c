// An example that is folded away: the page has its text, and its table is fetched when it is first wanted.

/** @typedef {Record<string, {above: string, tried: string, below: string}>} PartsByExample */
/** @typedef {{figure: HTMLElement, step: number}} ExampleStep */

/** @type {Map<string, Promise<PartsByExample>>} */
const fetchedParts = new Map();

/**
 * The folded example that an address names, if it names one or one of its steps.
 * @param {{hash: string}} address
 * @returns {ExampleStep | null}
 */
function foldedExampleAt(address) {
  const named = elementAt(address);
  const figure = named?.closest("[data-parts]");
  if (!named || !(figure instanceof HTMLElement)) {
    return null;
  }
  return {
    figure,
    step: named === figure ? 0 : all(figure, ".dv-steps > li").indexOf(named),
  };
}

/**
 * durak/site/content/project.py writes the script, which leaves the parts on its own element.
 * @param {string} src
 * @returns {Promise<PartsByExample>}
 */
function fetchParts(src) {
  return new Promise((resolve) => {
    /** @type {HTMLScriptElement & {parts?: PartsByExample}} */
    const script = make("script", { src, charset: "utf-8" });
    for (const type of ["load", "error"]) {
      script.addEventListener(type, () => resolve(script.parts ?? {}));
    }
    document.head.append(script);
  });
}

/**
 * Null if its parts do not arrive.
 * @param {HTMLElement} figure
 */
async function fetchViewer(figure) {
  const src = figure.dataset.parts ?? "";
  const fetched = fetchedParts.get(src) ?? fetchParts(src);
  fetchedParts.set(src, fetched);
  const parts = (await fetched)[figure.id];
  if (!parts) {
    fetchedParts.delete(src); // The next time it is wanted, the connection may be back.
    return null;
  }
  if (!figure.querySelector(".dv-stage")) {
    const steps = one(figure, ".dv-steps");
    steps.insertAdjacentHTML("beforebegin", parts.above);
    steps.insertAdjacentHTML("beforeend", parts.tried);
    one(figure, ".dv-scene").insertAdjacentHTML("afterend", parts.below);
  }
  return window.DurakViewer(figure);
}
