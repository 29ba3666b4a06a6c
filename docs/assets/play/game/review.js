// The game on the table, in a viewer under it, to be stepped through.

/** @typedef {(text: string, step: string) => void} PlayOn Takes a replay, and one of its steps. */

/**
 * Starts a viewer in a box, with a button that brings its step to the table.
 * @param {HTMLElement} box
 * @param {EngineAnswers["review"]} replay Its `html` is from the engine's own template, which escapes the text.
 * @param {PlayOn} onPlayOn
 */
function placeViewer(box, { html, text }, onPlayOn) {
  box.innerHTML = html;
  const figure = one(box, ".dv");
  const viewer = window.DurakViewer(figure);
  // The address of a step would not hold the game.
  one(figure, ".dv-link").hidden = true;
  const playOn = make("button", { type: "button", className: "pl-on" }, say("play-on"));
  playOn.addEventListener("click", () => onPlayOn(text, String(viewer.step)));
  figure.append(playOn);
  return viewer;
}

/**
 * Shows the last move, as the reader's seat saw it. A finished game has no secrets.
 * @param {HTMLElement} box
 * @param {EngineAnswers["review"]} replay
 * @param {Scene} scene
 * @param {PlayOn} onPlayOn
 */
function showReview(box, replay, { seat, waits }, onPlayOn) {
  const viewer = placeViewer(box, replay, onPlayOn);
  if (seat !== null && waits !== "nobody") {
    viewer.controls.chooser.value = String(seat);
    viewer.lookAs(seat);
  }
  viewer.go(viewer.example.last, { quietly: true });
  viewer.bringIntoView();
}
