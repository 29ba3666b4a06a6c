// What every page does to keep the reader's place, and what a page with one table does besides.

for (const link of all(document, ".bar__language")) {
  keepPlaceAcrossLanguages(/** @type {HTMLAnchorElement} */ (link));
}
for (const table of all(document, ".one-table")) {
  new ReadersTable(table);
}
addEventListener("beforeprint", () => all(document, "[data-parts]").forEach(sayOtherOptions));
