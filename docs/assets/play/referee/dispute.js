// What the reader has told the referee, and what the chosen game lets them tell.

const SUIT_SIGNS = ["♠", "♣", "♦", "♥"];

/** @param {string} text Cards between spaces, or a number of them. */
function cardsIn(text) {
  return /^\d+$/.test(text) ? [] : text.split(" ").filter(Boolean);
}

class Dispute {
  /** @type {DisputeFields} */
  fields = {};
  /** Until the engine has told of the chosen options, that of the game's usual rules. */
  shape;

  /**
   * @param {RefereePageData} data
   * @param {DisputeFields} fields Their `game` and `players` are known to be offered.
   */
  constructor(data, fields) {
    this.data = data;
    this.fields = fields;
    this.shape = data.shapes[fields.game];
  }

  /**
   * An attribute of the message `referee-script`, with its variables filled in.
   * @param {string} name
   * @param {Record<string, string>} [values]
   */
  say(name, values = {}) {
    return this.data.words[name].replace(/\{(\w+)\}/g, (_, variable) => values[variable]);
  }

  /** @param {string} field */
  get(field) {
    return this.fields[field] ?? "";
  }

  /**
   * @param {string} field
   * @param {string} value An empty one leaves the field unknown.
   */
  set(field, value) {
    if (value) {
      this.fields[field] = value;
    } else {
      delete this.fields[field];
    }
  }

  get usualNames() {
    return this.data.seats[this.get("players")];
  }

  get names() {
    return this.usualNames.map((usual, seat) => this.get(`name.${seat}`).trim() || usual);
  }

  /** @param {number} seat */
  roleOf(seat) {
    const role = (this.shape.bouts ? ["attacker", "defender"] : ["mover"])[seat];
    return role ? this.say(role) : "";
  }

  get mover() {
    return this.shape.bouts ? this.get("seat") : "0";
  }

  get verb() {
    return this.shape.verbs.find(({ word }) => word === this.get("move"));
  }

  get takesCards() {
    return this.verb?.takes.includes("cards") ?? false;
  }

  /** Each card on the table, with the one that beat it or "". */
  get table() {
    return this.get("table")
      .split(",")
      .filter(Boolean)
      .map((entry) => {
        const [attack, cover = ""] = entry.split("/");
        return { attack, cover };
      });
  }

  set table(entries) {
    this.set("table", entries.map(({ attack, cover }) => (cover ? `${attack}/${cover}` : attack)).join(","));
  }

  get unbeaten() {
    return this.table.filter(({ cover }) => !cover).map(({ attack }) => attack);
  }

  /** Every place for cards besides the table: each seat's, and then the common ones. */
  get spots() {
    return [...this.usualNames.keys(), null].flatMap((seat) =>
      this.shape.zones
        .filter(({ perSeat }) => perSeat === (seat !== null))
        .map((zone) => ({ zone, seat, field: seat === null ? zone.name : `${zone.name}.${seat}` })),
    );
  }

  /**
   * How many of a card are free to be chosen for a field. The move's cards may be among the mover's own.
   * @param {string} card
   * @param {string} field
   */
  freeCopies(card, field) {
    if (field === "cards" && this.verb?.fromTable) {
      return this.table.filter(({ attack }) => attack === card).length;
    }
    const own = this.spots.filter(({ seat }) => String(seat) === this.mover).map((spot) => spot.field);
    const elsewhere = [...this.spots.map((spot) => spot.field), "cards"].filter(
      (other) =>
        other !== field &&
        !(field === "cards" ? own.includes(other) : other === "cards" && own.includes(field)),
    );
    const named = [
      ...this.table.flatMap(({ attack, cover }) => [attack, cover]),
      ...elsewhere.flatMap((other) => cardsIn(this.get(other))),
    ];
    return this.shape.copies - named.filter((each) => each === card).length;
  }

  /** Drops what the form no longer shows, so that nothing unseen decides a verdict. */
  dropLeftovers() {
    const { bouts } = this.shape;
    if (!bouts) {
      this.table = this.table.flatMap(({ attack, cover }) =>
        [attack, cover].filter(Boolean).map((card) => ({ attack: card, cover: "" })),
      );
    }
    const unbeaten = bouts ? this.unbeaten : [];
    const targets = cardsIn(this.get("targets")).filter((card) => unbeaten.includes(card));
    this.set("targets", unbeaten.length > 1 ? targets.join(" ") : "");
    const stale = {
      taking: unbeaten.length === 0,
      seat: Number(this.get("seat")) >= this.usualNames.length,
      cards: this.verb !== undefined && !this.takesCards,
    };
    for (const [field, isStale] of Object.entries(stale)) {
      if (isStale) {
        this.set(field, "");
      }
    }
  }
}
