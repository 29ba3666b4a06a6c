// The ways in which cards lie: each function gives some cards their spots in a box, lowest card first.
// Lengths are in card widths. durak/frames/needs.py has made room for the cards by these same measures.

const CARD_HEIGHT = 1.4;
const LABEL_HEIGHT = 0.62;
/** How much of a covered card must show, across and down. */
const INDEX_WIDTH = 0.43;
const INDEX_HEIGHT = 0.8;
/** How much must show across of a card that is played by a tap. */
const TAPPED_WIDTH = 0.69;
/** The room for an attack card with its answer. */
const PAIR_WIDTH = 1.44;
const PAIR_HEIGHT = 1.85;
/** How far the ring reaches in from the edge of its box. */
const RING_DEPTH = 0.85;

/** Lets a length that was rounded on its way through the styles still hold what it was planned for. */
const ROUNDING = 0.01;

/**
 * A number from -2 to 2 that looks random, for cards that were put down carelessly.
 * @param {number} index
 */
function jitter(index) {
  return ((index * 7) % 5) - 2;
}

/**
 * How far apart `count` things of a size can be set in some room, if they should be `wanted` apart.
 * @param {number} count
 * @param {number} size
 * @param {number} room
 * @param {number} wanted
 */
function spacing(count, size, room, wanted) {
  return count > 1 ? Math.min(wanted, (room - size) / (count - 1)) : 0;
}

/**
 * Overlapping cards with every index showing, in as many rows as that takes.
 * @param {LyingCard[]} cards
 * @param {Box} box
 * @param {{loose?: boolean, tapped?: boolean}} [manner] Loose cards lie a little askew, in the middle of the box.
 *   Tapped ones lie as far apart as they can.
 * @returns {Spot[]}
 */
function layFan(cards, box, { loose = false, tapped = false } = {}) {
  const overlapping = 0.47;
  const apart = 1.07;
  const mostApart = 6;

  const mostInRow = Math.floor((box.width - 1 + ROUNDING) / (tapped ? TAPPED_WIDTH : INDEX_WIDTH)) + 1;
  const rows = Math.ceil(cards.length / mostInRow);
  const columns = Math.ceil(cards.length / rows);
  const fitApart = !loose && rows === 1 && columns <= mostApart && (columns - 1) * apart < box.width - 1;
  const across = spacing(columns, 1, box.width, fitApart || tapped ? apart : overlapping);
  const down = spacing(rows, CARD_HEIGHT, box.height, INDEX_HEIGHT);
  const left = box.x + (box.width - 1 - across * (columns - 1)) / 2;
  const top = box.y + (loose ? (box.height - CARD_HEIGHT - down * (rows - 1)) / 2 : 0);
  return cards.map((card, index) => ({
    ...card,
    x: left + across * (index % columns),
    y: top + down * Math.floor(index / columns),
    degrees: loose ? jitter(index) * 1.5 : 0,
  }));
}

/**
 * A stack or a heap, with its count on top.
 * @param {LyingCard[]} cards In their zone's order.
 * @param {{x: number, y: number}} corner
 * @param {string} [turned] The card that lies face up under the others and sticks out.
 * @param {number} [under] How many cards lie face down under that one, and stick out below it.
 * @returns {Spot[]}
 */
function layStack(cards, { x, y }, turned, under = 0) {
  const scale = 0.86;
  const mostRaised = 4;

  const heaped = cards[0]?.zone.look === "heap";
  const bottomUp = heaped ? cards : [...cards].reverse();
  return bottomUp.map((card, index) => {
    const crosswise = { ...card, x: x + 0.44, degrees: 90, scale };
    if (index < under) {
      return { ...crosswise, y: y + 0.2 };
    }
    if (turned && index === under) {
      return { ...crosswise, card: turned, faceUp: true, y: y - 0.08 };
    }
    const raised = Math.min(index, mostRaised) * 0.014;
    return {
      ...card,
      x: x - 0.05 - raised,
      y: y - 0.06 - raised,
      degrees: heaped ? jitter(index) * 2.5 : 0,
      scale,
      count: index === cards.length - 1 ? cards.length : undefined,
      flat: index > mostRaised,
    };
  });
}

/**
 * Cards side by side, from the left of `places` that are centred in the box.
 * @param {LyingCard[]} cards
 * @param {Omit<Box, "height">} box
 * @param {number} places
 * @returns {Spot[]}
 */
function layRow(cards, box, places, scale = 1) {
  const across = spacing(places, scale, box.width, 1.1 * scale);
  const left = box.x + (box.width - 1 - across * (places - 1)) / 2;
  return cards.map((card, index) => ({
    ...card,
    x: left + across * index,
    y: box.y,
    scale,
    place: card.zone.numbered ? index + 1 : undefined,
  }));
}

/**
 * Half the width and height of the ring in a box.
 * @param {Box} box
 */
function ringRadii({ width, height }) {
  const margin = 0.4;
  return { across: Math.min(width / 2 - margin, height * 1.2), down: height / 2 - margin, margin };
}

/**
 * The part of a box that its ring leaves free.
 * @param {Box} box
 * @returns {Box}
 */
function insideRing(box) {
  const { across, margin } = ringRadii(box);
  const width = 2 * (across + margin - RING_DEPTH);
  return { ...box, x: box.x + (box.width - width) / 2, width };
}

/**
 * Points along a ring, clockwise from the top. It is squarish, which leaves more room inside than an ellipse.
 * @param {Box} box
 */
function ringOutline(box) {
  const { across, down } = ringRadii(box);
  const points = [{ x: 0, y: -down, distance: 0, degrees: 0 }];
  for (let angle = 0.01; angle < 2 * Math.PI; angle += 0.01) {
    const reach = Math.hypot(Math.sin(angle) ** 2, Math.cos(angle) ** 2) ** -0.5;
    const x = across * reach * Math.sin(angle);
    const y = -down * reach * Math.cos(angle);
    const last = points[points.length - 1];
    const distance = last.distance + Math.hypot(x - last.x, y - last.y);
    const degrees = (Math.atan2(y - last.y, x - last.x) * 180) / Math.PI;
    points.push({ x, y, distance, degrees });
  }
  return points;
}

/**
 * Small cards at equal distances round a box. The first card, which is drawn first, lies last.
 * @param {LyingCard[]} cards
 * @param {Box} box
 * @param {number} places
 * @returns {Spot[]}
 */
function layRing(cards, box, places) {
  const outline = ringOutline(box);
  const end = outline[outline.length - 1];
  return [...cards].reverse().map((card, index) => {
    const point = outline.find(({ distance }) => distance >= (end.distance * index) / places) ?? end;
    return {
      ...card,
      x: box.x + (box.width - 1) / 2 + point.x,
      y: box.y + (box.height - CARD_HEIGHT) / 2 + point.y,
      degrees: point.degrees,
      scale: 0.52,
    };
  });
}

/**
 * Attack cards with the cards that beat them. A group of more than two cards takes two places.
 * @typedef {{attack: LyingCard[], answer: LyingCard[], places: number}} BoutGroup
 */

/**
 * @param {LyingCard[]} attacks
 * @param {View["beats"]} beats
 * @returns {BoutGroup[]}
 */
function boutGroups(attacks, beats) {
  return attacks.flatMap((first, index) => {
    const { on, cards } = beats.find((beat) => beat.on.includes(index)) ?? { on: [index], cards: [] };
    if (index !== Math.min(...on)) {
      return [];
    }
    return {
      attack: on.map((place) => attacks[place]),
      answer: cards.map((card) => ({ ...first, card })),
      places: on.length + cards.length > 2 ? 2 : 1,
    };
  });
}

/**
 * An answer lies a little aside on its attack card, or crosswise on several.
 * @param {BoutGroup} group
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 * @returns {Spot[]}
 */
function layBoutGroup({ attack, answer }, x, y, scale) {
  const across = 1.6 / Math.max(attack.length - 1, 1);
  const beaten = answer.length > 0;
  const under = attack.map((card, index) => ({
    ...card,
    x: x + index * across,
    y,
    degrees: -2,
    scale,
    beaten,
  }));
  const over = answer.map((card, index) =>
    attack.length > 1
      ? { ...card, x: x + 0.8, y: y + 0.6, degrees: 90, scale }
      : { ...card, x: x + 0.44 * scale + index * 0.5, y: y + 0.26, degrees: 4, scale },
  );
  return [...under, ...over];
}

/**
 * A bout: its groups in centred rows.
 * @param {LyingCard[]} attacks
 * @param {View["beats"]} beats
 * @param {Box} box
 * @returns {Spot[]}
 */
function layPairs(attacks, beats, box) {
  const roomy = 1.7;
  const crowded = 1.55;

  const mostInRow = Math.floor(box.width / PAIR_WIDTH + ROUNDING);
  /** @type {number[]} */
  const rowLengths = [];
  const placed = boutGroups(attacks, beats).map((group) => {
    if ((rowLengths.at(-1) ?? Infinity) + group.places > mostInRow) {
      rowLengths.push(0);
    }
    const row = rowLengths.length - 1;
    const column = rowLengths[row];
    rowLengths[row] += group.places;
    return { group, row, column };
  });

  const across = Math.min(roomy, box.width / Math.max(...rowLengths));
  const down = spacing(rowLengths.length, PAIR_HEIGHT - ROUNDING, box.height, PAIR_HEIGHT);
  const top = box.y + (box.height - roomy - down * (rowLengths.length - 1)) / 2;
  const scale = across < crowded ? 0.92 : 1;
  return placed.flatMap(({ group, row, column }) => {
    const left = box.x + (box.width - across * (rowLengths[row] - 1) - PAIR_WIDTH) / 2;
    return layBoutGroup(group, left + across * column, top + down * row, scale);
  });
}
