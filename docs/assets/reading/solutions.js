// On paper the puzzles' solutions stand together at the end, on pages of their own. print.css hides them in place.

/** @param {HTMLElement} steps A puzzle's. */
function solutionOf(steps) {
  const shown = all(steps, ".dv-solution").map((step) => /** @type {HTMLElement} */ (step.cloneNode(true)));
  for (const step of shown) {
    step.removeAttribute("id");
    step.classList.remove("dv-solution");
  }
  const heading = make("h3", {}, headingOver(steps)?.firstChild?.textContent ?? "");
  const start = all(steps, ":scope > li").findIndex((step) => step.matches(".dv-solution"));
  return [heading, make("div", { className: "dv" }, make("ol", { className: "dv-steps", start }, ...shown))];
}

function removeSolutions() {
  document.querySelector(".solutions")?.remove();
}

function addSolutions() {
  removeSolutions();
  const puzzles = all(document, "[data-solutions]");
  if (puzzles.length > 0) {
    const heading = make("h2", {}, puzzles[0].dataset.solutions ?? "");
    const solutions = make("section", { className: "solutions" }, heading, ...puzzles.flatMap(solutionOf));
    one(document, ".md-content__inner").append(solutions);
  }
}

addEventListener("beforeprint", addSolutions);
addEventListener("afterprint", removeSolutions);
