/* The faces of the cards, drawn in a 100 by 140 box. The index stays within 43 across and 78 down. */
window.DurakCards = (() => {
  const GOLD = "#e2ae3f", BLUE = "#2f5d9b", RED = "#c0262d", WHITE = "#fffdf6";
  const path = (d, fill = "none") => `<path d="${d}" fill="${fill}"/>`;
  const dot = (x, y, r, fill) => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;
  const head = path("M53 57v17c0 18 26 18 26 0V57z", "#f9dfc0") + path("M58 68h4m8 0h4m-8 1-1 7h2");
  const robe = (fill) => path("M22 134c0-28 16-36 34-41h20c12 3 18 7 18 13v28z", fill);
  const figure = (parts) => `<g stroke="#3a2a20" stroke-width="1.4" stroke-linejoin="round" stroke-linecap="round">${parts.join("")}</g>`;
  const lips = path("M62 81q4 4 8 0z", RED);
  const ART = {
    "♠": '<path d="M10 0C7 5 1 8 1 12.5c0 4 5 5.5 8 2-.2 2.5-1 4-2.5 5.5h7c-1.5-1.5-2.3-3-2.5-5.5 3 3.5 8 2 8-2C19 8 13 5 10 0"/>',
    "♥": '<path d="M10 20C7 14 .5 11 .5 6 .5 0 8.5-1 10 5c1.5-6 9.5-5 9.5 1 0 5-6.5 8-9.5 14"/>',
    "♦": '<path d="M10 0q3.5 5.5 8 10-4.5 4.5-8 10-3.5-5.5-8-10 4.5-4.5 8-10"/>',
    "♣": '<path d="M8.7 10 7.3 8.2a4.5 4.5 0 1 1 5.4 0L11.3 10a4.5 4.5 0 1 1-.4 3.5q0 4.5 2.6 6.5h-7q2.6-2 2.6-6.5A4.5 4.5 0 1 1 8.7 10"/>',
    "★": '<path d="m10 0 2.6 7H20l-6 5 2.3 7.5L10 15l-6.3 4.5L6 12 0 7h7.4z"/>',
    K: figure([
      robe("currentColor"), path("M54 93l-10 4q10 14 12 37h20q1-24 11-37l-10-4z", WHITE), path("M61 105h10v29H61z", GOLD),
      path("M51 104v3m5 12v3m24-18v3m-4 12v3"), path("M51 56q-9 26 1 31h28q10-5 1-31z", "#ddd6c8"), head,
      path("M53 74q5 8 13 4 8 4 13-4 3 24-13 35-16-11-13-35", "#eee9dd"), path("M59 85q7-5 14 0m-11 6 1 7m7-7-1 7"),
      path("M51 60l-4-28 11 13 8-20 8 20 11-13-4 28z", GOLD), path("M50 54h32v7H50z", "currentColor"),
      dot(47, 31, 3, WHITE), dot(66, 23, 3.5, RED), dot(85, 31, 3, WHITE),
    ]),
    Q: figure([
      path("M48 66q-2 22-10 36h54q-7-14-8-36z", "#e4ecf5"), robe(WHITE), path("M42 134l5-38 7-2q12 22 24 0l7 2 3 38z", "currentColor"),
      path("M60 84l-2 10q8 13 16 0l-2-10z", "#f9dfc0"), path("M62 106h8v28h-8z", GOLD),
      path("M50 73C35 48 56 38 66 23c10 15 31 25 16 50z", GOLD), path("M52 68c-8-19 7-24 14-35 7 11 22 16 14 35z", "currentColor"),
      head, path("M52 68q-1-15 14-15t14 15q-10-3-14-10-4 7-14 10", "#8a5528"), lips,
      dot(66, 45, 3.2, WHITE), dot(51, 79, 2.5, WHITE), dot(81, 79, 2.5, WHITE),
    ]),
    J: figure([
      robe(BLUE), path("M56 93h20l4 41H50z", "currentColor"), path("M58 108h16v4H58zm0 11h16v4H58z", GOLD),
      path("M56 85h20l4 11-14 5-14-5z", WHITE), path("M51 57q-8 21 0 26h30q8-5 0-26z", "#c98b3a"), head, path("M62 81q4 3 8 0"),
      path("M68 48q-2-24 23-28 2 20-23 28", GOLD), path("M51 59c-14-16 22-24 33-13q5 6-3 13z", "currentColor"), path("M50 55h32v7H50z", WHITE),
    ]),
    joker: figure([
      robe("currentColor"), path("M54 88l-12 22 16-6 8 16 8-16 15 6-11-22z", GOLD), head, path("M59 79q7 9 14 0z", WHITE),
      path("M58 56q-2-22 9-32 0 14 8 32z", GOLD), path("M52 62q0-15-12-12 14-16 26 5 12-21 25-5-11-3-11 12z", "currentColor"),
      dot(40, 53, 3.5, GOLD), dot(68, 22, 3.5, RED), dot(91, 53, 3.5, GOLD),
    ]),
  };
  const use = (name, x = 0, y = 0, size = 20) => `<use href="#dv-art-${name}" transform="translate(${x} ${y})scale(${size / 20})"/>`;
  const svg = (box, inside) => `<svg viewBox="0 0 ${box}" class="dv-art">${inside}</svg>`;
  document.body.insertAdjacentHTML("beforeend", `<svg width="0" height="0" style="position:absolute" aria-hidden="true"><defs>${
    Object.entries(ART).map(([name, art]) => `<g id="dv-art-${name}">${art}</g>`).join("")}</defs></svg>`);

  const isJoker = (card) => card[1] == "J";
  const index = (rank, words) => words.ranks["JQKA".indexOf(rank)] || rank;
  return {
    index,
    isJoker,
    isRed: (card) => /[♥♦R]/.test(card),
    name: (card, words) => isJoker(card) ? words[card] : index(card.slice(0, -1), words) + card.at(-1),
    suit: (suit) => svg("20 20", use(suit)),
    face(card, words) {
      if (isJoker(card)) {
        const letters = [...words.joker].map((letter, i) => `<text x="17" y="${46 + i * 17}" font-size="19">${letter}</text>`);
        return svg("100 140", use("joker") + use("★", 5, 4, 25) + letters.join(""));
      }
      const rank = card.slice(0, -1), suit = card.at(-1);
      const narrow = rank == "10" ? ' textLength="40" lengthAdjust="spacingAndGlyphs"' : "";
      const picture = ART[rank] ? use(rank) : rank == "A"
        ? `<g fill="none" stroke="${GOLD}"><circle cx="62" cy="101" r="32" stroke-width="3" stroke-dasharray="2 2"/><circle cx="62" cy="101" r="28"/></g>${use(suit, 42, 81, 40)}`
        : use(suit, 40, 78, 52);
      return svg("100 140", `${picture}<text x="22" y="39" font-size="42"${narrow}>${index(rank, words)}</text>${use(suit, 7, 46, 30)}`);
    },
  };
})();
