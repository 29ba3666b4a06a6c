// The filters of the table of all games.

/**
 * @param {FilteredGame} game
 * @param {Record<string, string>} wanted The filters that are set.
 */
function passesFilters({ keys, tables }, { players, pack, ...traits }) {
  const playable = tables.some(
    ([count, size]) => (!players || count === +players) && (!pack || size === +pack),
  );
  return playable && Object.entries(traits).every(([name, key]) => keys[name] === key);
}

/** @param {HTMLElement} root */
function startGameFilters(root) {
  /** @type {HTMLSelectElement[]} */
  const selects = all(root, "select");
  /** @type {HTMLInputElement} */
  const detail = one(root, ".cmp-detail input");
  /** @type {HTMLDetailsElement} */
  const more = one(root, "details");
  const clear = one(root, "button");
  const rows = all(root, "[data-game]");
  const filtersSet = () => selects.filter(({ value }) => value).map(({ name, value }) => [name, value]);

  function showRows() {
    const wanted = Object.fromEntries(filtersSet());
    for (const row of rows) {
      row.hidden = !passesFilters(JSON.parse(row.dataset.game ?? ""), wanted);
    }
    for (const family of all(root, "tbody")) {
      family.hidden = !family.querySelector("[data-game]:not([hidden])");
    }
    const count = rows.filter((row) => !row.hidden).length;
    one(root, "[role=status] b").textContent = String(count);
    one(root, ".cmp-none").hidden = count > 0;
    one(root, ".cmp-scroll").hidden = count === 0;
    clear.hidden = filtersSet().length === 0;
  }

  function keepFilters() {
    const names = [...selects.map(({ name }) => name), "detail"];
    const entries = [...filtersSet(), ...(detail.checked ? [["detail", "true"]] : [])];
    history.replaceState(history.state, "", addressWithQuery(names, entries, "all"));
    showRows();
  }

  root.addEventListener("change", keepFilters);
  clear.addEventListener("click", () => {
    one(root, "select").focus();
    for (const select of selects) {
      select.value = "";
    }
    keepFilters();
  });
  showForAddress(() => {
    const query = queryInAddress();
    for (const select of selects) {
      select.value = query.get(select.name) ?? "";
      select.selectedIndex = Math.max(select.selectedIndex, 0); // A value that it lacks is no filter.
      more.open ||= select.value !== "" && more.contains(select);
    }
    detail.checked = query.get("detail") === "true";
    showRows();
  });
}
