// The game on the table, in a viewer under it, to be stepped through.

/**
 * Shows the last move, as the reader's seat saw it. A finished game has no secrets.
 * @param {HTMLElement} box
 * @param {string} html From the engine's own template, which escapes the replay's text.
 * @param {Scene} scene
 * @param {(step: string) => void} onPlayOn
 */
function showReview(box, html, { seat, waits }, onPlayOn) {
  box.innerHTML = html;
  const figure = one(box, ".dv");
  const viewer = window.DurakViewer(figure);
  // The address of a step would not hold the game.
  one(figure, ".dv-link").hidden = true;
  if (seat !== null && waits !== "nobody") {
    viewer.controls.chooser.value = String(seat);
    viewer.lookAs(seat);
  }
  viewer.go(viewer.example.last, { quietly: true });
  const playOn = make("button", { type: "button", className: "pl-on" }, say("play-on"));
  playOn.addEventListener("click", () => onPlayOn(String(viewer.step)));
  figure.append(playOn);
  viewer.bringIntoView();
}
