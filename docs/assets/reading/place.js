// Where on a page the reader is.

/** @param {Element} element */
function isLaidOut(element) {
  return element.getClientRects().length > 0 && !element.parentElement?.closest("details:not([open])");
}

/** @param {Element} element */
function isOnScreen(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return isLaidOut(element) && bottom > 0 && top < innerHeight;
}

/** People read near the top of the screen. At the end of a page the line moves down, so that it reaches everything. */
function readingLine() {
  const usual = innerHeight * 0.3;
  const left = document.documentElement.scrollHeight - innerHeight - scrollY;
  return usual + Math.max(0, Math.min(scrollY, innerHeight * 0.5 - left));
}

/**
 * The last of some elements that has reached the reading line.
 * @param {HTMLElement[]} elements In page order.
 */
function beingRead(elements) {
  const line = readingLine();
  return elements.filter((each) => isLaidOut(each) && each.getBoundingClientRect().top <= line).at(-1);
}

function headings() {
  return all(document, ".md-content :is(h2, h3)[id]");
}

function headingBeingRead() {
  return scrollY > 0 ? beingRead(headings()) : undefined;
}

/** The address's `#` holds unless the reader has scrolled away from what it names. */
function hashOfPlace() {
  const named = elementAt(location);
  const holds = named ? isOnScreen(named.closest(".dv, .rule") ?? named) : location.hash !== "";
  const heading = holds ? undefined : headingBeingRead();
  return heading ? `#${heading.id}` : location.hash;
}

/**
 * Both languages have the same anchors, so the switch keeps the reader's place.
 * @param {HTMLAnchorElement} link
 */
function keepPlaceAcrossLanguages(link) {
  for (const type of ["focus", "pointerdown", "click"]) {
    link.addEventListener(type, () => {
      link.search = location.search;
      link.hash = hashOfPlace();
    });
  }
}

/** A browser goes on scrolling to an anchor, or to where the reader was, until the page has loaded. */
async function browserHasScrolled() {
  if (document.readyState !== "complete") {
    await new Promise((resolve) => addEventListener("load", resolve));
  }
  await new Promise(requestAnimationFrame);
}
