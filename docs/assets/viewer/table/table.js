// Draws views on a `.dv-table` element, moving each card from wherever it lay. It knows no rules.

/** As long as the `transform` of a card takes in the styles. */
const FLIGHT_MS = 450;
const REFUSAL_MS = 1200;
/** How far a card is drawn out of its hand when it is refused, and when it is shown. */
const REFUSED_LIFT = 0.13;
const SHOWN_LIFT = 0.16;

function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @typedef {(now: Spot, earlier: Spot) => boolean} Likeness */

/** @type {Likeness} */
const sameCardInSameZone = (now, earlier) => now.card === earlier.card && zoneKey(now) === zoneKey(earlier);
/** @type {Likeness} */
const sameCard = (now, earlier) => now.card !== null && now.card === earlier.card;
/** @type {Likeness} */
const eitherUnknown = (now, earlier) => now.card === null || earlier.card === null;

/**
 * Finds each spot an earlier one of its own, trying the likenesses in order.
 * @template {Spot} Earlier
 * @param {Spot[]} spots
 * @param {Earlier[]} earlierSpots
 * @param {Likeness[]} likenesses
 */
function pairUp(spots, earlierSpots, likenesses) {
  /** @type {Map<Spot, Earlier>} */
  const pairs = new Map();
  const unpaired = [...earlierSpots];
  for (const alike of likenesses) {
    for (const spot of spots.filter((each) => !pairs.has(each))) {
      const index = unpaired.findIndex((earlier) => alike(spot, earlier));
      if (index >= 0) {
        pairs.set(spot, unpaired.splice(index, 1)[0]);
      }
    }
  }
  return { pairs, unpaired };
}

/**
 * Turns a seat's cards face up and draws them out a little.
 * @param {Spot[]} spots
 * @param {SeatCards | undefined} named
 * @param {number} lift
 * @param {Partial<Spot>} marks
 */
function holdUp(spots, named, lift, marks) {
  const held = spots.filter(({ zone, seat }) => zone.playable && seat === named?.seat);
  for (const card of named?.cards ?? []) {
    const index = held.findIndex((spot) => spot.card === card);
    if (index >= 0) {
      const [spot] = held.splice(index, 1);
      Object.assign(spot, { faceUp: true, y: spot.y - lift }, marks);
    }
  }
}

/**
 * @param {HTMLElement} node
 * @param {Spot} spot
 * @param {number} layer
 * @param {TableWords} words
 */
function paintCard(node, spot, layer, words) {
  const { x, y, degrees = 0, scale = 1 } = spot;
  const face = (spot.faceUp && spot.card) || "";
  if (node.dataset.card !== face) {
    node.dataset.card = face;
    node.innerHTML = face && cardFace(face, words) + suppliedMark(face, words);
  }
  node.dataset.at = zoneKey(spot);
  node.dataset.count = String(spot.count ?? "");
  node.dataset.caption = (spot.count && spot.seat !== null && spot.zone.label) || "";
  node.dataset.place = String(spot.place ?? "");
  node.classList.toggle("dv-red", isRed(face));
  for (const mark of /** @type {const} */ (["moved", "refused", "beaten", "flat"])) {
    node.classList.toggle(`dv-${mark}`, Boolean(spot[mark]));
  }
  node.style.zIndex = String(layer);
  node.style.transform = `translate(${x}em, ${y}em) rotate(${degrees}deg) scale(${scale})`;
  node.style.setProperty("--scale", String(scale));
}

/**
 * A card in flight passes over those that lie still.
 * @param {HTMLElement} node
 * @param {number} layer
 */
function animateFlight(node, layer) {
  const above = layer + 500;
  node.animate({ zIndex: [above, above] }, FLIGHT_MS);
}

/**
 * A refused card goes to the middle of the play, stays a moment, and comes back.
 * @param {HTMLElement} node
 * @param {Box} play
 */
function animateRefusal(node, play) {
  const x = play.x + play.width / 2 - 0.3;
  const y = play.y + (play.height - CARD_HEIGHT) / 2;
  const tried = { transform: `translate(${x}em, ${y}em) rotate(9deg)`, zIndex: 999, easing: "ease" };
  node.animate([{ easing: "ease" }, { ...tried, offset: 0.35 }, { ...tried, offset: 0.65 }, {}], REFUSAL_MS);
}

class Table {
  /**
   * The cards as they lie now, lowest first.
   * @type {DrawnSpot[]}
   */
  spots = [];
  /** Draws the last view again. */
  #redraw = () => {};

  /**
   * @param {HTMLElement} element It holds a `.dv-area` for each area, and a seat's area holds its `.dv-seat`.
   * @param {TableSetup} setup
   */
  constructor(element, setup) {
    this.element = element;
    this.setup = setup;
    /** @type {Record<string, HTMLElement>} */
    this.areas = Object.fromEntries(all(element, ".dv-area").map((area) => [area.dataset.area, area]));
    this.labels = new TableLabels(element, this.areas, setup);
    new ResizeObserver(() => this.#redraw()).observe(element);
  }

  /**
   * A table that is out of sight has no measures, and is drawn when it gets them.
   * @param {View} view
   * @param {DrawOptions} [options]
   */
  draw(view, options = {}) {
    this.#redraw = () => this.draw(view, options);
    if (this.element.offsetWidth === 0) {
      return;
    }
    const boxes = this.#measureAreas();
    const spots = new Layout(this.setup, boxes, view, options.as).spots();
    if (options.before) {
      const before = new Layout(this.setup, boxes, options.before).spots();
      const stayed = pairUp(spots, before, [sameCardInSameZone]).pairs;
      for (const spot of spots) {
        spot.moved = !stayed.has(spot);
      }
    }
    holdUp(spots, options.refused, REFUSED_LIFT, { refused: true });
    holdUp(spots, options.showing, SHOWN_LIFT, { moved: true });
    this.#moveCards(spots, boxes[PLAY_AREA]);
    this.labels.write(view, options, spots);
  }

  /** The styles place the areas, and make a card's width the table's font size. */
  #measureAreas() {
    const origin = this.element.getBoundingClientRect();
    const cardWidth = Number.parseFloat(getComputedStyle(this.element).fontSize);
    /** @type {Record<string, Box>} */
    const boxes = {};
    for (const [name, area] of Object.entries(this.areas)) {
      const { x, y, width, height } = area.getBoundingClientRect();
      boxes[name] = {
        x: (x - origin.x) / cardWidth,
        y: (y - origin.y) / cardWidth,
        width: width / cardWidth,
        height: height / cardWidth,
      };
    }
    return boxes;
  }

  /**
   * A card keeps its element from view to view, so that the styles carry it to its new spot.
   * @param {Spot[]} spots
   * @param {Box} play
   */
  #moveCards(spots, play) {
    const { pairs, unpaired } = pairUp(spots, this.spots, [sameCardInSameZone, sameCard, eitherUnknown]);
    for (const { node } of unpaired) {
      node.remove();
    }
    const animated = !prefersStillness();
    this.spots = spots.map((spot, index) => {
      const earlier = pairs.get(spot);
      const node = earlier?.node ?? this.element.appendChild(make("div", { className: "dv-card" }));
      paintCard(node, spot, index + 1, this.setup.words);
      if (animated && earlier && zoneKey(earlier) !== zoneKey(spot)) {
        animateFlight(node, index);
      }
      if (animated && earlier && spot.refused && !earlier.refused) {
        animateRefusal(node, play);
      }
      return { ...spot, node };
    });
  }
}
