// A card's name and face, in the reader's language.

const ACE_WREATH = [
  `<g fill="none" stroke="${GOLD}">`,
  '<circle cx="62" cy="101" r="32" stroke-width="3" stroke-dasharray="2 2"/>',
  '<circle cx="62" cy="101" r="28"/>',
  "</g>",
].join("");

/** @param {string} card */
function isJoker(card) {
  return card === "RJ" || card === "BJ";
}

/** @param {string} cardOrSuit */
function isRed(cardOrSuit) {
  return cardOrSuit === "RJ" || /[♥♦]/.test(cardOrSuit);
}

/** @param {string} card */
function rankOf(card) {
  return card.slice(0, -1);
}

/** @param {string} card */
function suitOf(card) {
  return card.slice(-1);
}

/**
 * A rank as the corner of a card shows it.
 * @param {string} rank
 * @param {TableWords} words
 */
function rankIndex(rank, words) {
  return words.ranks[rank] ?? rank;
}

/**
 * @param {string} card
 * @param {TableWords} words
 */
function cardName(card, words) {
  return words.jokers[card] ?? rankIndex(rankOf(card), words) + suitOf(card);
}

/**
 * A card's name, and whether a reconstruction supplied it.
 * @param {string} card
 * @param {TableWords} words
 */
function spokenCard(card, words) {
  const mark = words.supplied?.[card];
  return cardName(card, words) + (mark ? ` (${words.table[mark]})` : "");
}

/**
 * The HTML that lies over the face of a supplied card; none for any other.
 * @param {string} card
 * @param {TableWords} words
 */
function suppliedMark(card, words) {
  const mark = words.supplied?.[card];
  return mark ? `<u class="dv-${mark}"></u>` : "";
}

/**
 * The HTML of a suit on a white disc.
 * @param {string} suit
 */
function suitBadge(suit) {
  const art = `<svg viewBox="0 0 20 20" class="dv-art">${useArt(suit)}</svg>`;
  return `<span class="dv-suit${isRed(suit) ? " dv-red" : ""}">${art}</span>`;
}

/**
 * The SVG of a card's face. The picture comes first, because another pack of cards hides it by its place.
 * @param {string} card
 * @param {TableWords} words
 */
function cardFace(card, words) {
  const parts = isJoker(card)
    ? [useArt("joker"), jokerCorner(words)]
    : [cardPicture(card), cardCorner(card, words)];
  return `<svg viewBox="0 0 100 140" class="dv-art">${parts.join("")}</svg>`;
}

/** @param {string} card */
function cardPicture(card) {
  const rank = rankOf(card);
  if (rank in FIGURES) {
    return useArt(rank);
  }
  return rank === "A" ? ACE_WREATH + useArt(suitOf(card), 42, 81, 40) : useArt(suitOf(card), 40, 78, 52);
}

/**
 * @param {string} card
 * @param {TableWords} words
 */
function cardCorner(card, words) {
  const index = rankIndex(rankOf(card), words);
  const squeezed = index.length > 1 ? ' textLength="40" lengthAdjust="spacingAndGlyphs"' : "";
  return `<text x="22" y="39" font-size="42"${squeezed}>${index}</text>${useArt(suitOf(card), 7, 46, 30)}`;
}

/** @param {TableWords} words */
function jokerCorner(words) {
  const letters = [...words.table.joker].map(
    (letter, line) => `<text x="17" y="${46 + line * 17}" font-size="19">${letter}</text>`,
  );
  return useArt("★", 5, 4, 25) + letters.join("");
}
