// "Print the rules": a sheet for the table, with the rules in force and what differs from the usual.

/** In points. The sheet takes the largest at which it fits on one side. */
const SHEET_FONT_SIZES = [12, 11.5, 11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5];
/** What both A4 and US Letter leave between the margins of print.css, in CSS pixels: 248 mm. */
const SHEET_HEIGHT = 937;

/**
 * An element's words, without its permalink.
 * @param {Element} element
 */
function wordsOf(element) {
  const copy = /** @type {Element} */ (element.cloneNode(true));
  copy.querySelector(".headerlink")?.remove();
  return copy.textContent.trim();
}

/** @param {HTMLElement} heading A rule's. */
function ruleOnSheet(heading) {
  const text = /** @type {Element} */ (heading.nextElementSibling);
  const yours = heading.closest("[data-yours]") ?? text.querySelector("[data-yours]");
  const title = make("b", {}, wordsOf(heading), " ", make("i", {}, heading.dataset.note ?? ""));
  return make("p", { className: yours ? "sheet__yours" : "" }, title, wordsOf(text));
}

/**
 * What differs from the usual rules, or else the game's summary, which may hold only for those.
 * @param {HTMLElement} page
 */
function leadOnSheet(page) {
  const [lead, ...changes] = all(page, ".yours-status__changed:not([hidden]) :is(b, li)").map(wordsOf);
  return lead
    ? make(
        "p",
        { className: "sheet__yours sheet__changes" },
        make("b", {}, lead),
        ...changes.map((change) => make("span", {}, change)),
      )
    : make("p", {}, make("i", {}, wordsOf(one(page, ".game-summary"))));
}

function makeSheet() {
  const page = one(document, ".md-content");
  const rules = all(page, ".rule > h3").filter((heading) => !heading.closest("[data-off]"));
  return make(
    "article",
    { className: "sheet" },
    make("h1", {}, wordsOf(one(page, "h1"))),
    leadOnSheet(page),
    make("dl", {}, ...all(page, ".glance > div").map(factOnSheet)),
    make("div", { className: "sheet__rules" }, ...rules.map(ruleOnSheet)),
    make("footer", {}, wordsOf(one(document, ".printed-release")), " ", addressOnSheet()),
  );
}

/** Without the options, which the sheet gives in words. The path of a file would be of no use to its readers. */
function addressOnSheet() {
  return location.host && location.host + location.pathname;
}

/** @param {HTMLElement} fact */
function factOnSheet(fact) {
  return make("div", {}, make("dt", {}, wordsOf(one(fact, "dt"))), make("dd", {}, wordsOf(one(fact, "dd"))));
}

function removeSheet() {
  document.querySelector(".sheet")?.remove();
}

/** The reader's fonts decide how much fits, so the sheet is measured, out of sight, before it is printed. */
function printSheet() {
  removeSheet();
  const sheet = document.body.appendChild(makeSheet());
  for (const size of SHEET_FONT_SIZES) {
    sheet.style.fontSize = `${size}pt`;
    if (sheet.offsetHeight <= SHEET_HEIGHT) {
      break;
    }
  }
  print();
}

for (const button of all(document, ".print-rules, [data-print]")) {
  button.addEventListener("click", printSheet);
}
addEventListener("afterprint", removeSheet);
