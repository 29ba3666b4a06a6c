// A few games side by side: how they differ, and what they share.

/** The address names the games `?a=…&b=…&c=…`. */
const COMPARED_SLOTS = ["a", "b", "c", "d", "e", "f"];
const FEWEST_COMPARED = 2;

/**
 * The games in the address, each once. If it has too few, those shown at first make up the number.
 * @param {ComparisonData} data
 */
function comparedInAddress({ games, atFirst }) {
  const query = queryInAddress();
  /** @param {(string | null)[]} ids */
  const known = (ids) => [...new Set(ids)].flatMap((id) => games.filter((game) => game.id === id));
  const named = COMPARED_SLOTS.map((slot) => query.get(slot));
  return known([...named, ...atFirst]).slice(0, Math.max(FEWEST_COMPARED, known(named).length));
}

/**
 * @param {ComparedGame[]} games
 * @param {ComparisonData["points"]} points
 * @param {string} corner The heading of the first column.
 */
function differencesTable(games, points, corner) {
  const names = games.map((game) => make("th", { scope: "col" }, make("a", { href: game.url }, game.name)));
  const rows = points.map(([point, label]) => {
    const cells = games.map((game) => {
      const cell = make("td", {}, game.fuller[point] ?? game.facts[point] ?? "—");
      cell.dataset.label = game.name;
      return cell;
    });
    return make("tr", {}, make("th", { scope: "row" }, label), ...cells);
  });
  const head = make("thead", {}, make("tr", {}, make("th", { scope: "col" }, corner), ...names));
  const className = `cmp-table ${games.length > FEWEST_COMPARED ? "cmp-many" : "cmp-two"}`;
  return make("table", { className }, head, make("tbody", {}, ...rows));
}

/**
 * @param {ComparedGame[]} games
 * @param {ComparisonData} data
 */
function comparisonOf(games, { points, say }) {
  const { facts } = games[0];
  const differing = points.filter(([point]) => games.some((game) => game.facts[point] !== facts[point]));
  const shared = points
    .filter((row) => !differing.includes(row) && row[0] in facts)
    .map(([point, label]) => make("li", {}, make("b", {}, `${label}: `), facts[point]));
  return [
    differencesTable(games, differing, say.point),
    make("details", { className: "cmp-shared" }, make("summary", {}, say.shared), make("ul", {}, ...shared)),
  ];
}

/**
 * @param {HTMLElement} root
 * @param {ComparisonData} data
 */
function startSideBySide(root, data) {
  /** @type {HTMLSelectElement} */
  const add = one(root, ".cmp-add");
  const slots = one(root, ".cmp-slots");
  const chosenIds = () => comparedInAddress(data).map(({ id }) => id);

  /**
   * @param {string[]} ids
   * @param {number} focused The slot that the keyboard goes on from.
   */
  function choose(ids, focused) {
    const entries = ids.map((id, place) => [COMPARED_SLOTS[place], id]);
    history.replaceState(history.state, "", addressWithQuery(COMPARED_SLOTS, entries, "side-by-side"));
    show();
    all(slots, "select")[Math.min(focused, ids.length - 1)].focus({ preventScroll: true });
  }

  /**
   * @param {ComparedGame} game
   * @param {number} place
   * @param {ComparedGame[]} games
   */
  function slotOf(game, place, games) {
    const families = all(add, "optgroup").map((family) => family.cloneNode(true));
    const select = make("select", { ariaLabel: data.say.slot.replace("{}", String(place + 1)) }, ...families);
    select.value = game.id;
    select.selectedOptions[0].disabled = false;
    select.onchange = () => {
      const ids = chosenIds();
      ids[place] = select.value;
      choose(ids, place);
    };
    const remove = make("button", { ariaLabel: data.say.remove.replace("{}", game.name) }, "×");
    remove.onclick = () => {
      const others = chosenIds().filter((id) => id !== game.id);
      choose(others, place);
    };
    return make("div", {}, select, ...(games.length > FEWEST_COMPARED ? [remove] : []));
  }

  function show() {
    const games = comparedInAddress(data);
    for (const option of add.options) {
      option.disabled = games.some(({ id }) => id === option.value);
    }
    add.value = "";
    add.hidden = games.length === COMPARED_SLOTS.length;
    slots.replaceChildren(...games.map(slotOf));
    one(root, ".cmp-result").replaceChildren(...comparisonOf(games, data));
  }

  add.onchange = () => choose([...chosenIds(), add.value], chosenIds().length);
  showForAddress(show);
}
