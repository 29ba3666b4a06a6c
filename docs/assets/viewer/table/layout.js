// Gives every card of a view its spot, by the look of its zone. It knows no game and no zone by name.

/**
 * The areas that every table has. Each seat has one too, named by its number, and so has any further zone.
 * The stack's corner also shows the trumps.
 */
const PLAY_AREA = "play";
const STACK_AREA = "stack";
const HEAP_AREA = "heap";

/**
 * A zone's key in a view, and in the `data-at` of its cards: "stock", "hands-0".
 * @param {{zone: Zone, seat: number | null}} where
 */
function zoneKey({ zone, seat }) {
  return seat === null ? zone.name : `${zone.name}-${seat}`;
}

/** @param {Zone} zone */
function isStacked({ look }) {
  return look === "stack" || look === "heap";
}

/** @param {Zone} zone */
function isRow({ look }) {
  return look === "row" || look === "covered-row";
}

/**
 * @param {Box} box
 * @param {number} height
 * @returns {Box}
 */
function withoutTop(box, height) {
  return { ...box, y: box.y + height, height: box.height - height };
}

/**
 * By suit, then any low trumps, then the trumps, then the jokers.
 * @param {LyingCard[]} cards
 * @param {string | null} trump
 * @param {string} [lowTrump]
 */
function sortedBySuit(cards, trump, lowTrump) {
  const suits = [..."♠♥♣♦"].filter((suit) => suit !== trump && suit !== lowTrump);
  const order = [...suits, lowTrump, trump, "joker", "hidden"];
  /** @param {LyingCard} lying */
  function position({ card }) {
    if (card === null) {
      return order.indexOf("hidden");
    }
    return order.indexOf(isJoker(card) ? "joker" : suitOf(card));
  }
  return [...cards].sort((first, second) => position(first) - position(second));
}

class Layout {
  /**
   * @param {TableSetup} setup
   * @param {Record<string, Box>} areas
   * @param {View} view
   * @param {DrawOptions["as"]} [as]
   */
  constructor(setup, areas, view, as) {
    this.setup = setup;
    this.areas = areas;
    this.view = view;
    this.as = as;
  }

  /** Lowest first: the cards in play lie over all others. */
  spots() {
    const { commonZones, seats } = this.setup;
    const inPlay = commonZones.filter(({ area, look }) => area === PLAY_AREA && look !== "ring");
    const aside = commonZones.filter((zone) => !inPlay.includes(zone));
    return [
      ...aside.flatMap((zone) => this.#layAside(zone)),
      ...seats.flatMap((_, seat) => this.#laySeat(seat)),
      ...inPlay.flatMap((zone) => this.#layInPlay(zone)),
    ];
  }

  /**
   * @param {Zone} zone
   * @param {number | null} seat
   * @returns {LyingCard[]}
   */
  #cardsOf(zone, seat) {
    const owned = seat !== null && (this.as ?? seat) === seat;
    const seen = zone.seenBy === "everyone" || (zone.seenBy === "owner" && owned);
    const cards = this.view.cards[zoneKey({ zone, seat })] ?? [];
    return cards.map((card) => ({ card, zone, seat, faceUp: seen && card !== null }));
  }

  /**
   * A seat's cards in all its zones of one look.
   * @param {number} seat
   * @param {Look} look
   */
  #cardsByLook(seat, look) {
    return this.setup.seatZones.flatMap((zone) => (zone.look === look ? this.#cardsOf(zone, seat) : []));
  }

  /** @param {Zone} zone */
  #layInPlay(zone) {
    const cards = this.#cardsOf(zone, null);
    const box = this.setup.ring ? insideRing(this.areas[PLAY_AREA]) : this.areas[PLAY_AREA];
    if (this.view.bout) {
      return layPairs(cards, this.view.beats, box);
    }
    return layFan(cards, { ...box, x: box.x + 0.1, width: box.width - 0.2 }, { loose: true });
  }

  /** @param {Zone} zone */
  #layAside(zone) {
    const cards = this.#cardsOf(zone, null);
    const area = this.areas[zone.area ?? ""];
    if (cards.length === 0) {
      return [];
    }
    if (zone.look === "ring") {
      return layRing(cards, area, this.setup.ring);
    }
    const box = withoutTop(area, LABEL_HEIGHT);
    if (!isStacked(zone)) {
      return layFan(cards, box);
    }
    // In its corner a stack keeps to the left, so that a turned card has room to stick out.
    const inset = { [STACK_AREA]: 0, [HEAP_AREA]: 0.14 }[zone.area ?? ""] ?? (box.width - 1) / 2;
    const under = zone.area === STACK_AREA ? this.setup.underTurned : 0;
    return layStack(cards, { x: box.x + inset, y: box.y }, this.view.turned[zone.name], under);
  }

  /** @param {number} seat */
  #laySeat(seat) {
    const box = withoutTop(this.areas[seat], LABEL_HEIGHT);
    const hand = this.#cardsByLook(seat, "hand");
    const sorted = this.setup.bySuit && hand.some(({ faceUp }) => faceUp);
    const { trumps, trump, lowTrump } = this.view;
    const held = sorted ? sortedBySuit(hand, trumps[seat] ?? trump, lowTrump) : hand;
    const fan = layFan(held, withoutTop(box, this.setup.front), { tapped: seat === this.setup.tapped });
    return [...this.#layFront(seat, box), ...fan];
  }

  /**
   * What lies in front of a hand: a row on a covered row, and beside them a stack for each other zone.
   * @param {number} seat
   * @param {Box} box
   */
  #layFront(seat, box) {
    const widestRow = 3.2;
    const stackWidth = 0.95;
    const turnedStackWidth = 1.6;

    const { seatZones, front } = this.setup;
    const stacks = seatZones
      .filter((zone) => zone.look !== "hand" && !isRow(zone))
      .map((zone) => this.#cardsOf(zone, seat))
      .filter((cards) => cards.length > 0);
    const y = box.y + front - 1.5;
    /**
     * @param {number} left
     * @param {number} across
     */
    const layStacks = (left, across) =>
      stacks.flatMap((cards, index) =>
        layStack(cards, { x: left + across * index, y }, this.view.turned[zoneKey(cards[0])]),
      );

    const hasRows =
      seatZones.some(({ look }) => look === "covered-row") || this.#cardsByLook(seat, "row").length > 0;
    if (!hasRows) {
      const across = spacing(stacks.length, turnedStackWidth, box.width, turnedStackWidth);
      return layStacks(box.x + (box.width - turnedStackWidth - across * (stacks.length - 1)) / 2, across);
    }
    // The rows leave the middle only where the stacks have no room beside them.
    const stacksWidth = stacks.length * stackWidth;
    const room = box.width - (box.width < widestRow + 2 * stacksWidth + 0.1 ? stacksWidth : 0);
    const width = Math.min(room, widestRow);
    const x = box.x + (room - width) / 2;
    return [...this.#layRows(seat, { x, y, width }, box.y), ...layStacks(x + width + 0.08, stackWidth)];
  }

  /**
   * A short covered row lies under the open one, with its numbers showing. A long one lies apart, drawn small.
   * @param {number} seat
   * @param {Omit<Box, "height">} box Where the open row lies.
   * @param {number} top Where the covered row begins.
   */
  #layRows(seat, box, top) {
    const covered = this.#cardsByLook(seat, "covered-row");
    const open = this.#cardsByLook(seat, "row");
    if (box.y - top > 0.5) {
      const small = layRow(covered, { ...box, y: top - 0.35 }, covered.length, 0.49);
      return [...small, ...layRow(open, box, open.length)];
    }
    const places = Math.max(covered.length, open.length);
    return [...layRow(covered, { ...box, y: top }, places), ...layRow(open, box, places)];
  }
}
