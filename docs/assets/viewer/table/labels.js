// All that is written on a table: the seats' roles, the zones' names, the trumps, the ribbon, and the whole
// position in words for a screen reader.

/**
 * A key of the `role` words, or "" for a seat that is only waiting.
 * @param {View} view
 * @param {number} seat
 */
function roleOf(view, seat) {
  if (view.result?.losers.includes(seat)) {
    return "loser";
  }
  if (view.result?.winners.includes(seat)) {
    return "winner";
  }
  if (view.out.includes(seat)) {
    return "out";
  }
  if (view.result) {
    return "";
  }
  if (view.defender === seat) {
    return view.taking ? "taking" : "defender";
  }
  if (view.attacker === seat) {
    return "attacker";
  }
  return view.turn === seat ? "turn" : "";
}

/**
 * "North: 8♣, Q♦, face down: 3. ", or nothing if there are no cards.
 * @param {string} name
 * @param {Spot[]} spots
 * @param {TableWords} words
 */
function describeCards(name, spots, words) {
  const parts = spots.flatMap(({ card, faceUp }) => (card && faceUp ? spokenCard(card, words) : []));
  if (parts.length < spots.length) {
    parts.push(`${words.table.hidden}: ${spots.length - parts.length}`);
  }
  return parts.length > 0 ? `${name}: ${parts.join(", ")}. ` : "";
}

/**
 * @param {TableSetup} setup
 * @param {View} view
 * @param {Spot[]} spots
 */
function describeTable({ seats, commonZones, words, sides = [], noTrumps = "" }, view, spots) {
  const ofSeats = seats.map((name, seat) => {
    const ownTrump = view.trumps[seat] ? ` (${words.table.trump}: ${view.trumps[seat]})` : "";
    const own = spots.filter((spot) => spot.seat === seat);
    return describeCards(name + ownTrump, own, words);
  });
  const ofZones = commonZones.map((zone) => {
    const lying = spots.filter((spot) => spot.zone === zone);
    return describeCards(zone.label ?? "", lying, words);
  });
  const trump = view.trump ? `${words.table.trump}: ${view.trump}` : noTrumps;
  const lowTrump = view.lowTrump ? `. ${words.table["low-trump"]}: ${view.lowTrump}` : "";
  const ofSides = sides.map(({ name }) => `${words.table.partners}: ${name}. `);
  return [...ofSides, ...ofSeats, ...ofZones, trump, lowTrump].join("");
}

class TableLabels {
  /**
   * @param {HTMLElement} table
   * @param {Record<string, HTMLElement>} areas
   * @param {TableSetup} setup
   */
  constructor(table, areas, setup) {
    /**
     * @param {HTMLElement} parent
     * @param {string} className
     */
    const add = (parent, className) => parent.appendChild(make("div", { className }));
    this.table = table;
    this.setup = setup;
    this.plates = setup.seats.map((_, seat) => one(areas[seat], ".dv-seat"));
    for (const [side, { seats, name }] of (setup.sides ?? []).entries()) {
      for (const seat of seats) {
        this.plates[seat].dataset.side = String(side);
        this.plates[seat].title = `${setup.words.table.partners}: ${name}`;
      }
    }
    const named = Object.keys(areas).filter((name) => name !== PLAY_AREA && !(name in setup.seats));
    this.names = Object.fromEntries(named.map((name) => [name, add(areas[name], "dv-label")]));
    this.medal = add(areas[STACK_AREA], "dv-medal");
    this.arrow = add(areas[PLAY_AREA], "dv-way");
    this.ribbon = add(table, "dv-ribbon");
  }

  /**
   * @param {View} view
   * @param {DrawOptions} options
   * @param {Spot[]} spots
   */
  write(view, options, spots) {
    this.#writeSeats(view, options);
    this.#writeZones(view, spots);
    this.#writeRibbon(view, options);
    // Between two players it makes no difference which way the turn goes.
    this.arrow.dataset.way = this.setup.seats.length > 2 ? String(view.direction ?? "") : "";
    this.table.setAttribute("aria-label", describeTable(this.setup, view, spots));
  }

  /**
   * @param {View} view
   * @param {DrawOptions} options
   */
  #writeSeats(view, { refused }) {
    for (const [seat, plate] of this.plates.entries()) {
      const role = roleOf(view, seat);
      const ownTrump = view.trumps[seat];
      plate.dataset.role = role;
      plate.classList.toggle("dv-turn", view.turn === seat);
      plate.classList.toggle("dv-wrong", refused?.seat === seat);
      const status = one(plate, "i");
      status.innerHTML = ownTrump ? suitBadge(ownTrump) : "";
      status.append(this.setup.words.role[role] ?? "");
    }
  }

  /**
   * A zone is named while it has cards. The trumps stand over the stack, and take its place once it is gone.
   * @param {View} view
   * @param {Spot[]} spots
   */
  #writeZones({ trump, lowTrump }, spots) {
    /** @param {string} area */
    const zoneIn = (area) => spots.find(({ zone }) => zone.area === area)?.zone;
    for (const [area, name] of Object.entries(this.names)) {
      name.textContent = zoneIn(area)?.label ?? "";
    }
    this.medal.innerHTML = "";
    if (trump) {
      this.names[STACK_AREA].textContent = this.setup.words.table.trump;
      const holder = zoneIn(STACK_AREA) ? this.names[STACK_AREA] : this.medal;
      holder.insertAdjacentHTML("beforeend", suitBadge(trump) + (lowTrump ? suitBadge(lowTrump) : ""));
    } else if (this.setup.noTrumps) {
      this.names[STACK_AREA].textContent = this.setup.noTrumps;
    }
  }

  /**
   * @param {View} view
   * @param {DrawOptions} options
   */
  #writeRibbon({ result, trump }, { refused, ribbon, before }) {
    const { words } = this.setup;
    const parts = ribbon ? [ribbon] : [];
    if (refused) {
      parts.push(words.table.refuse);
    } else if (result) {
      parts.push(words.table.over);
    } else if (trump && before?.trump && before.trump !== trump) {
      // U+FE0E keeps the suit from being drawn as an emoji.
      parts.push(`${words.table["new-trump"]}: ${trump}\ufe0e`);
    }
    if (result?.epaulettes) {
      const rank = words.jokers[result.epaulettes] ?? rankIndex(result.epaulettes, words);
      parts.push(`${words.table.epaulettes}: ${rank}`);
    }
    this.ribbon.textContent = parts.join(" · ");
    this.ribbon.classList.toggle("dv-wrong", Boolean(refused));
  }
}
