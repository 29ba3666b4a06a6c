// The drawings that the faces of the cards are made of. A suit fills a box of 20 by 20, and a figure lies on a
// card of 100 by 140, clear of the index: that is within 43 across and 78 down.

const GOLD = "#e2ae3f";
const BLUE = "#2f5d9b";
const RED = "#c0262d";
const WHITE = "#fffdf6";
const SKIN = "#f9dfc0";
const SUIT_COLOUR = "currentColor";

const SUIT_OUTLINES = {
  "♠": "M10 0C7 5 1 8 1 12.5c0 4 5 5.5 8 2-.2 2.5-1 4-2.5 5.5h7c-1.5-1.5-2.3-3-2.5-5.5 3 3.5 8 2 8-2C19 8 13 5 10 0",
  "♥": "M10 20C7 14 .5 11 .5 6 .5 0 8.5-1 10 5c1.5-6 9.5-5 9.5 1 0 5-6.5 8-9.5 14",
  "♦": "M10 0q3.5 5.5 8 10-4.5 4.5-8 10-3.5-5.5-8-10 4.5-4.5 8-10",
  "♣": "M8.7 10 7.3 8.2a4.5 4.5 0 1 1 5.4 0L11.3 10a4.5 4.5 0 1 1-.4 3.5q0 4.5 2.6 6.5h-7q2.6-2 2.6-6.5A4.5 4.5 0 1 1 8.7 10",
  "★": "m10 0 2.6 7H20l-6 5 2.3 7.5L10 15l-6.3 4.5L6 12 0 7h7.4z",
};

/**
 * @param {string} outline
 * @param {string} [fill]
 */
function svgPath(outline, fill = "none") {
  return `<path d="${outline}" fill="${fill}"/>`;
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string} fill
 */
function svgDot(x, y, radius, fill) {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
}

const HEAD = svgPath("M53 57v17c0 18 26 18 26 0V57z", SKIN) + svgPath("M58 68h4m8 0h4m-8 1-1 7h2");
const ROBE = "M22 134c0-28 16-36 34-41h20c12 3 18 7 18 13v28z";

/**
 * The parts of each figure, from the back to the front.
 * @type {Record<string, string[]>}
 */
const FIGURES = {
  K: [
    svgPath(ROBE, SUIT_COLOUR),
    svgPath("M54 93l-10 4q10 14 12 37h20q1-24 11-37l-10-4z", WHITE), // ermine
    svgPath("M61 105h10v29H61z", GOLD),
    svgPath("M51 104v3m5 12v3m24-18v3m-4 12v3"),
    svgPath("M51 56q-9 26 1 31h28q10-5 1-31z", "#ddd6c8"), // hair
    HEAD,
    svgPath("M53 74q5 8 13 4 8 4 13-4 3 24-13 35-16-11-13-35", "#eee9dd"), // beard
    svgPath("M59 85q7-5 14 0m-11 6 1 7m7-7-1 7"),
    svgPath("M51 60l-4-28 11 13 8-20 8 20 11-13-4 28z", GOLD), // crown
    svgPath("M50 54h32v7H50z", SUIT_COLOUR),
    svgDot(47, 31, 3, WHITE),
    svgDot(66, 23, 3.5, RED),
    svgDot(85, 31, 3, WHITE),
  ],
  Q: [
    svgPath("M48 66q-2 22-10 36h54q-7-14-8-36z", "#e4ecf5"), // veil
    svgPath(ROBE, WHITE),
    svgPath("M42 134l5-38 7-2q12 22 24 0l7 2 3 38z", SUIT_COLOUR), // sarafan
    svgPath("M60 84l-2 10q8 13 16 0l-2-10z", SKIN),
    svgPath("M62 106h8v28h-8z", GOLD),
    svgPath("M50 73C35 48 56 38 66 23c10 15 31 25 16 50z", GOLD), // kokoshnik
    svgPath("M52 68c-8-19 7-24 14-35 7 11 22 16 14 35z", SUIT_COLOUR),
    HEAD,
    svgPath("M52 68q-1-15 14-15t14 15q-10-3-14-10-4 7-14 10", "#8a5528"), // hair
    svgPath("M62 81q4 4 8 0z", RED), // lips
    svgDot(66, 45, 3.2, WHITE),
    svgDot(51, 79, 2.5, WHITE),
    svgDot(81, 79, 2.5, WHITE),
  ],
  J: [
    svgPath(ROBE, BLUE),
    svgPath("M56 93h20l4 41H50z", SUIT_COLOUR), // kaftan
    svgPath("M58 108h16v4H58zm0 11h16v4H58z", GOLD),
    svgPath("M56 85h20l4 11-14 5-14-5z", WHITE), // collar
    svgPath("M51 57q-8 21 0 26h30q8-5 0-26z", "#c98b3a"), // hair
    HEAD,
    svgPath("M62 81q4 3 8 0"),
    svgPath("M68 48q-2-24 23-28 2 20-23 28", GOLD), // feather
    svgPath("M51 59c-14-16 22-24 33-13q5 6-3 13z", SUIT_COLOUR), // cap
    svgPath("M50 55h32v7H50z", WHITE),
  ],
  joker: [
    svgPath(ROBE, SUIT_COLOUR),
    svgPath("M54 88l-12 22 16-6 8 16 8-16 15 6-11-22z", GOLD), // collar
    HEAD,
    svgPath("M59 79q7 9 14 0z", WHITE), // grin
    svgPath("M58 56q-2-22 9-32 0 14 8 32z", GOLD), // cap and bells
    svgPath("M52 62q0-15-12-12 14-16 26 5 12-21 25-5-11-3-11 12z", SUIT_COLOUR),
    svgDot(40, 53, 3.5, GOLD),
    svgDot(68, 22, 3.5, RED),
    svgDot(91, 53, 3.5, GOLD),
  ],
};

/** Puts every drawing in the page once, out of sight, for `useArt` to refer to. */
function addCardArt() {
  const pen = 'stroke="#3a2a20" stroke-width="1.4" stroke-linejoin="round" stroke-linecap="round"';
  const suits = Object.entries(SUIT_OUTLINES).map(
    ([suit, outline]) => `<path id="dv-art-${suit}" d="${outline}"/>`,
  );
  const figures = Object.entries(FIGURES).map(
    ([name, parts]) => `<g id="dv-art-${name}" ${pen}>${parts.join("")}</g>`,
  );
  const definitions = `<defs>${[...suits, ...figures].join("")}</defs>`;
  const sheet = `<svg width="0" height="0" style="position:absolute" aria-hidden="true">${definitions}</svg>`;
  document.body.insertAdjacentHTML("beforeend", sheet);
}

/**
 * A figure where it was drawn, or a suit at a place and size.
 * @param {string} name
 */
function useArt(name, x = 0, y = 0, size = 20) {
  return `<use href="#dv-art-${name}" transform="translate(${x} ${y})scale(${size / 20})"/>`;
}
