// An example that is folded away: the page has its text, and its table is fetched when it is first wanted.

/** @typedef {{above: string, tried: string, below: string}} ViewerParts */
/** @typedef {{figure: HTMLElement, step: number}} ExampleStep */

/** @type {WeakMap<HTMLElement, Promise<Viewer | null>>} */
const fetchedViewers = new WeakMap();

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
 * durak/site/pages/viewer.py writes the script, which leaves the parts on its own element.
 * @param {string} src
 * @returns {Promise<ViewerParts | undefined>}
 */
function fetchParts(src) {
  return new Promise((resolve) => {
    /** @type {HTMLScriptElement & {parts?: ViewerParts}} */
    const script = make("script", { src, charset: "utf-8" });
    for (const type of ["load", "error"]) {
      script.addEventListener(type, () => resolve(script.parts));
    }
    document.head.append(script);
  });
}

/** @param {HTMLElement} figure */
async function completeViewer(figure) {
  const parts = await fetchParts(figure.dataset.parts ?? "");
  if (!parts) {
    fetchedViewers.delete(figure); // The next time it is wanted, the connection may be back.
    return null;
  }
  const steps = one(figure, ".dv-steps");
  steps.insertAdjacentHTML("beforebegin", parts.above);
  steps.insertAdjacentHTML("beforeend", parts.tried);
  one(figure, ".dv-scene").insertAdjacentHTML("afterend", parts.below);
  return window.DurakViewer(figure);
}

/**
 * Null if the parts do not arrive.
 * @param {HTMLElement} figure
 */
function fetchViewer(figure) {
  const viewer = fetchedViewers.get(figure) ?? completeViewer(figure);
  fetchedViewers.set(figure, viewer);
  return viewer;
}
