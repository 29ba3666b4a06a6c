// Starts whichever of the comparisons the page has. Every fact comes from the engine, in each block's JSON.

/** @param {HTMLElement} root */
function comparisonJson(root) {
  return JSON.parse(one(root, "script[type]").textContent ?? "");
}

for (const root of all(document, ".cmp-all")) {
  startGameFilters(root);
}
for (const root of all(document, ".cmp-pair")) {
  startSideBySide(root, comparisonJson(root));
}
for (const root of all(document, ".cmp-quiz")) {
  new WhichGame(root, comparisonJson(root));
}
