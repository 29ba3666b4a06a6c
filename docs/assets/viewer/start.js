// Starts the page's viewers, each as it comes near or is reached.

/** The others are folded away, and the page's one table starts them. */
const VIEWERS_IN_PLACE = "figure.dv:not([data-parts])";

/** @type {WeakMap<HTMLElement, Viewer>} */
const startedViewers = new WeakMap();

/**
 * The viewer of a `.dv` element, which is started if it has not been.
 * @param {HTMLElement} root
 */
function viewerOf(root) {
  let viewer = startedViewers.get(root);
  if (!viewer) {
    viewer = new Viewer(root);
    // Known before its first step, which may move the focus and so ask for it again.
    startedViewers.set(root, viewer);
    if (root.querySelector(".dv-ask")) {
      new Questions(viewer);
    }
    viewer.show(0, { quietly: true });
  }
  return viewer;
}

function startViewersAsTheyComeNear() {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        viewerOf(/** @type {HTMLElement} */ (target));
      }
    },
    { rootMargin: "400px" },
  );
  for (const root of all(document, VIEWERS_IN_PLACE)) {
    observer.observe(root);
  }
}

/** @param {Event} event */
function startViewerReached(event) {
  const root = eventWithin(event, VIEWERS_IN_PLACE);
  if (root) {
    viewerOf(root);
  }
}

window.DurakViewer = viewerOf;
window.DurakTable = Table;
window.DurakCardName = cardName;

addCardArt();
guardTaps(".dv, [data-guard-taps]");
startViewersAsTheyComeNear();
addEventListener("focusin", startViewerReached, { capture: true });
addEventListener("click", startViewerReached, { capture: true });
followAddress();
