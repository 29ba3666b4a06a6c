// Starts the page's viewers, each as it comes near or is reached, and opens the step that the address names.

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
  for (const root of all(document, "figure.dv")) {
    observer.observe(root);
  }
}

/** @param {Event} event */
function startViewerReached(event) {
  const root = eventWithin(event, "figure.dv");
  if (root) {
    viewerOf(root);
  }
}

function idInAddress() {
  const id = location.hash.slice(1);
  try {
    return decodeURIComponent(id);
  } catch {
    return id; // A stray % is part of the id.
  }
}

function openStepInAddress() {
  const sentence = document.getElementById(idInAddress());
  if (!sentence?.matches(".dv-steps > li")) {
    return;
  }
  const viewer = viewerOf(/** @type {HTMLElement} */ (sentence.closest(".dv")));
  viewer.go(viewer.narration.sentences.indexOf(sentence));
  // The browser scrolls to the sentence; the reader wants the table above it too.
  requestAnimationFrame(() => {
    one(viewer.root, ".dv-stage").focus({ preventScroll: true });
    viewer.root.scrollIntoView();
  });
}

/**
 * A link to the address that is already shown fires no `hashchange`.
 * @param {MouseEvent} event
 */
function reopenStepInAddress(event) {
  const link = eventWithin(event, "a");
  if (link instanceof HTMLAnchorElement && link.href === location.href) {
    openStepInAddress();
  }
}

window.DurakViewer = viewerOf;
window.DurakTable = Table;
window.DurakCardName = cardName;

addCardArt();
startViewersAsTheyComeNear();
addEventListener("focusin", startViewerReached, { capture: true });
addEventListener("click", startViewerReached, { capture: true });
addEventListener("click", reopenStepInAddress);
addEventListener("hashchange", openStepInAddress);
addEventListener("load", openStepInAddress);
