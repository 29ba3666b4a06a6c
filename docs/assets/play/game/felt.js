// The viewer's table, laid out as the engine plans it for a game in progress.

/**
 * The same markup as templates/viewer.html gives an area.
 * @param {string} name
 * @param {Scene["seats"][number]} [seat]
 */
function makeArea(name, seat) {
  const area = make("div", { className: "dv-area" });
  area.dataset.area = name;
  if (seat) {
    const fullName = seat.long === seat.short ? "" : make("span", {}, seat.long);
    area.append(make("span", { className: "dv-seat" }, make("b", {}, seat.short), fullName, make("i")));
  }
  return area;
}

class Felt {
  /** @type {Table | null} */
  #table = null;
  #builtFor = "";

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /**
   * Gives the cards as they now lie.
   * @param {Scene} scene
   * @param {SeatCards} [refused]
   */
  draw(scene, refused) {
    const table = this.#tableFor(scene);
    table.setup.tapped = scene.table.nearest;
    for (const [name, area] of Object.entries(table.areas)) {
      area.style.cssText = scene.table.areas[name];
    }
    table.draw(scene.view, { before: scene.before, as: scene.seat ?? -1, refused });
    return table.spots;
  }

  /**
   * The table is kept while only its measures change, so that the cards travel.
   * @param {Scene} scene
   */
  #tableFor({ table: { setup, areas }, seats }) {
    const names = Object.keys(areas).sort();
    const wanted = JSON.stringify([setup, names]);
    if (!this.#table || wanted !== this.#builtFor) {
      const element = make("div", { className: "dv-table" });
      element.setAttribute("role", "img");
      element.append(...names.map((name) => makeArea(name, seats[Number(name)])));
      this.element.replaceChildren(element);
      this.#table = new window.DurakTable(element, { ...setup, words: PAGE.tableWords });
      this.#builtFor = wanted;
    }
    return this.#table;
  }
}
