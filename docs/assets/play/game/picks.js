// Compares what the player has picked on the table with the engine's list of moves. It knows no rules.

/**
 * Something on the table that can be a part of a move: one of the player's cards, a card to beat, or the place
 * of a covered card. `kind` is the field of the move that `value` goes in.
 * @typedef {{kind: keyof Picked, value: string}} MovePart
 */

/**
 * The cards keep the order in which they were picked, because it can matter.
 * @param {MovePart[]} parts
 * @returns {Picked}
 */
function gather(parts) {
  /** @type {Picked} */
  const picked = { cards: [], targets: [], places: [] };
  for (const { kind, value } of parts) {
    picked[kind].push(value);
  }
  return picked;
}

/**
 * Whether a move has all these parts. With two packs, the same card may be wanted twice.
 * @param {Picked} move
 * @param {MovePart[]} parts
 */
function moveHas(move, parts) {
  const picked = gather(parts);
  return parts.every(({ kind, value }) => {
    /** @param {Picked} whole */
    const times = (whole) => whole[kind].filter((each) => each === value).length;
    return times(move) >= times(picked);
  });
}

/**
 * @param {OfferedMove[]} moves
 * @param {MovePart[]} parts
 */
function movesWith(moves, parts) {
  const { cards } = gather(parts);
  return moves.filter((move) => moveHas(move, parts) && cards.length <= (move.most ?? cards.length));
}

/**
 * The moves that have these parts and need no more of the player's cards, with the cards in the player's order.
 * @param {OfferedMove[]} moves
 * @param {MovePart[]} parts
 * @returns {OfferedMove[]}
 */
function movesCompletedBy(moves, parts) {
  const { cards } = gather(parts);
  const possible = movesWith(moves, parts);
  const exact = possible.filter((move) => !move.most && move.cards.length === cards.length);
  const completed = exact.length > 0 ? exact : possible.filter((move) => move.most);
  return completed.map((move) => ({ ...move, cards }));
}

/**
 * The move to send at once: the only one that the parts can be, or the bare parts if they can be none, so that
 * the engine says why. Null while there is more to choose.
 * @param {OfferedMove[]} moves
 * @param {MovePart[]} parts
 * @returns {TriedMove | null}
 */
function moveSettledBy(moves, parts) {
  if (parts.every(({ kind }) => kind === "targets")) {
    return null;
  }
  const possible = movesWith(moves, parts);
  if (possible.length === 0) {
    return gather(parts);
  }
  const [complete] = movesCompletedBy(possible, parts);
  return possible.length === 1 && complete && !complete.confirm ? complete : null;
}

/**
 * The part of a move that a card on the table can be.
 * @param {Spot} spot
 * @param {Scene} scene
 * @returns {MovePart | null}
 */
function partAt({ zone, seat, card, place, beaten }, scene) {
  if (scene.moves.length === 0) {
    return null;
  }
  if (scene.moves.every((move) => move.fromTable)) {
    return card && seat === null && zone.area === "play" ? { kind: "cards", value: card } : null;
  }
  if (seat === null) {
    const isTarget = card && zone.area === "play" && !beaten && scene.targets.includes(card);
    return isTarget ? { kind: "targets", value: card } : null;
  }
  if (seat === scene.seat && place) {
    return { kind: "places", value: String(place) };
  }
  return seat === scene.seat && zone.playable && card ? { kind: "cards", value: card } : null;
}
