// How a hit tells the page that it leads to what to mark. The address stays plain, to be shared.

const LANDING_KEY = "durak-search-landing";

/**
 * A page and an anchor, the same from a server and from a file.
 * @param {{pathname: string, hash: string}} address
 */
function placeOf({ pathname, hash }) {
  return pathname.replace(/index\.html$/, "") + hash;
}

/** @param {SearchLanding} landing */
function leaveLanding(landing) {
  try {
    localStorage.setItem(LANDING_KEY, JSON.stringify(landing));
  } catch {
    // With storage off, the hit still leads to its anchor.
  }
}

/**
 * What was left for this place, once.
 * @returns {SearchLanding | undefined}
 */
function takeLanding() {
  try {
    const landing = JSON.parse(localStorage.getItem(LANDING_KEY) ?? "null");
    if (landing?.place === placeOf(location)) {
      localStorage.removeItem(LANDING_KEY);
      return landing;
    }
  } catch {
    // With storage off, nothing was left.
  }
}
