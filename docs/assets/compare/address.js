// Filters, chosen games and answers live in the address's query, so Back, a reload and the other language keep them.

function queryInAddress() {
  return new URLSearchParams(location.search);
}

/**
 * This page's address with one part's names replaced. The rest of the query stays.
 * @param {string[]} names All the names that the part may have in the query.
 * @param {string[][]} entries Its names and values now, in order.
 * @param {string} [anchor] Where the page should open.
 */
function addressWithQuery(names, entries, anchor = "") {
  const address = new URL(location.href);
  const others = [...address.searchParams].filter(([name]) => !names.includes(name));
  address.search = new URLSearchParams([...others, ...entries]).toString();
  address.hash = anchor;
  return address;
}

/**
 * Shows the page for its address: now, and whenever Back or Forward changes it.
 * @param {() => void} show
 */
function showForAddress(show) {
  addEventListener("popstate", show);
  show();
}
