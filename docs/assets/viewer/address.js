// The address names the step that the reader has gone to, and opens it again.

/**
 * A viewer whose link is hidden has no steps that an address could open.
 * @param {Event} event
 */
function writeStepToAddress(event) {
  const { target, detail } = /** @type {CustomEvent<StepDetail>} */ (event);
  const link = /** @type {HTMLElement} */ (target).querySelector("a.dv-link:not([hidden])");
  if (link instanceof HTMLAnchorElement && !detail.quietly) {
    rewriteAddress(link.hash);
  }
}

function openStepInAddress() {
  const sentence = elementAt(location);
  /** @type {HTMLElement | null | undefined} */
  const root = sentence?.matches(".dv-steps > li") ? sentence.closest(VIEWERS_IN_PLACE) : null;
  if (!sentence || !root) {
    return;
  }
  const viewer = viewerOf(root);
  viewer.go(viewer.narration.sentences.indexOf(sentence));
  // The browser scrolls to the sentence; the reader wants the table above it too.
  requestAnimationFrame(() => viewer.bringIntoView());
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

function followAddress() {
  addEventListener("dv-step", writeStepToAddress);
  addEventListener("click", reopenStepInAddress);
  addEventListener("hashchange", openStepInAddress);
  addEventListener("load", openStepInAddress);
}
