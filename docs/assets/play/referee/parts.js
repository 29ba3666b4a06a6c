// The parts of the referee's form that follow from a game's declarations: trumps, the table, the move, the hands.

/** The places of face-down cards that a move may name. */
const FACE_DOWN_PLACES = ["1", "2", "3"];

/** @param {DisputeControls} controls */
function trumpsPart(controls) {
  const { dispute } = controls;
  const { trumps, bouts } = dispute.shape;
  const common = trumps.includes("trump")
    ? [labelledRow(dispute.say("trump"), ...controls.suits("trump"))]
    : [];
  // Only the trumps of whoever has to beat can decide a move. The others' are among the optional details.
  return trumps.includes("trumps") ? [...common, ownTrumpRow(controls, bouts ? 1 : 0)] : common;
}

/**
 * @param {DisputeControls} controls
 * @param {number} seat
 */
function ownTrumpRow(controls, seat) {
  const label = controls.dispute.say("own-trump", { seat: controls.dispute.names[seat] });
  return labelledRow(label, ...controls.trumps(`trumps.${seat}`));
}

/** @param {DisputeControls} controls */
function tablePart(controls) {
  const { dispute, picker } = controls;
  const { table, shape } = dispute;
  const isFree = (/** @type {string} */ card) => dispute.freeCopies(card, "table") > 0;
  const lay = (/** @type {typeof table} */ entries) => {
    dispute.table = entries;
    controls.changed();
  };
  const addCard = async () => {
    const attack = await picker.single(dispute.say("add-card"), isFree);
    if (attack) {
      lay([...table, { attack, cover: "" }]);
    }
  };

  const entries = table.map((entry, place) => {
    const cover = (/** @type {string} */ card) =>
      lay(table.map((each) => (each === entry ? { ...entry, cover: card } : each)));
    // In some games one joker covers several cards.
    const mayCover = (/** @type {string} */ card) => isFree(card) || card.endsWith("J");
    const pickCover = async () => cover(await picker.single(dispute.say("cover"), mayCover));
    const attack = controls.removable(`table-${place}`, entry.attack, () =>
      lay(table.filter((each) => each !== entry)),
    );
    if (!shape.bouts) {
      return attack;
    }
    const answer = entry.cover
      ? controls.removable(`cover-${place}`, entry.cover, () => cover(""))
      : controls.emptyPlace(`cover-${place}`, dispute.say("cover"), pickCover);
    return make("span", { className: "rf-pair" }, attack, answer);
  });
  const row = labelledRow(
    dispute.say("table"),
    ...entries,
    controls.emptyPlace("table+", dispute.say("add-card"), addCard),
  );
  one(row, ".rf-row").classList.add("rf-felt");
  row.append(make("small", {}, dispute.say(shape.bouts ? "pairs-hint" : "pile-hint")));
  if (shape.bouts && dispute.unbeaten.length > 0) {
    row.append(controls.choice("taking", "yes", [dispute.say("taking")], { optional: true }));
  }
  return row;
}

/** @param {DisputeControls} controls */
function movePart(controls) {
  const { dispute } = controls;
  const { shape, verb } = dispute;
  const seats = dispute.names.map((name, seat) =>
    controls.choice("seat", String(seat), [name, " ", make("small", {}, dispute.roleOf(seat))]),
  );
  const verbs = shape.verbs.map(({ word, label }) => controls.choice("move", word, [label]));
  const places = FACE_DOWN_PLACES.map((place) => controls.choice("place", place, [place]));
  const hasTargets = verb?.takes === "cards-on-targets" && shape.bouts && dispute.unbeaten.length > 1;
  return [
    shape.bouts && labelledRow(dispute.say("who"), ...seats),
    labelledRow(dispute.say("what"), ...verbs),
    hasTargets && labelledRow(dispute.say("targets"), ...targetButtons(controls)),
    dispute.takesCards && labelledRow(dispute.say("cards"), ...controls.cards("cards")),
    verb?.takes === "place" && labelledRow(dispute.say("place"), ...places),
    verb?.takes === "suit" && labelledRow(dispute.say("suit"), ...controls.suits("suit")),
  ].filter((row) => row !== false);
}

/** @param {DisputeControls} controls */
function targetButtons(controls) {
  const chosen = cardsIn(controls.dispute.get("targets"));
  return [...new Set(controls.dispute.unbeaten)].map((card) => {
    const toggled = chosen.includes(card) ? chosen.filter((each) => each !== card) : [...chosen, card];
    const button = keyedButton(`targets=${card}`, "rf-choice", () =>
      controls.set("targets", toggled.join(" ")),
    );
    button.setAttribute("aria-pressed", String(chosen.includes(card)));
    return asCard(button, card);
  });
}

/**
 * A box that is typed in. It is not redrawn meanwhile, or the keyboard would close.
 * @param {Dispute} dispute
 * @param {string} field
 * @param {Partial<HTMLInputElement>} properties With the `title` that names it.
 * @param {() => void} typed
 */
function typedField(dispute, field, properties, typed) {
  const input = make("input", { className: "rf-input", value: dispute.get(field), ...properties });
  input.dataset.key = field;
  input.setAttribute("aria-label", input.title);
  input.addEventListener("input", () => {
    if (input.inputMode === "numeric") {
      input.value = input.value.replace(/\D/g, "");
    }
    dispute.set(field, input.value);
    typed();
  });
  return input;
}

/**
 * @param {Dispute} dispute
 * @param {string} field
 * @param {() => void} typed
 */
function sizeField(dispute, field, typed) {
  const title = dispute.say("how-many");
  return typedField(dispute, field, { title, placeholder: title, inputMode: "numeric", maxLength: 3 }, typed);
}

/**
 * All that the referee does without unless it decides the verdict.
 * @param {DisputeControls} controls
 * @param {() => void} typed
 */
function detailsPart(controls, typed) {
  const { dispute } = controls;
  const rowsOf = (/** @type {number | null} */ seat) =>
    dispute.spots
      .filter((spot) => spot.seat === seat)
      .map(({ zone, field }) => {
        if (cardsIn(dispute.get(field)).length > 0) {
          return labelledRow(zone.label, ...controls.cards(field));
        }
        const cards = zone.seen ? [make("small", {}, dispute.say("or-cards")), ...controls.cards(field)] : [];
        return labelledRow(zone.label, sizeField(dispute, field, typed), ...cards);
      });
  const seats = dispute.usualNames.map((usual, seat) => {
    const properties = { title: `${dispute.say("name")}: ${usual}`, placeholder: usual, maxLength: 24 };
    const name = typedField(dispute, `name.${seat}`, properties, typed);
    const heading = labelledRow(dispute.say("name"), name, make("small", {}, dispute.roleOf(seat)));
    const trump = dispute.shape.trumps.includes("trumps") ? [ownTrumpRow(controls, seat)] : [];
    return make("div", { className: "rf-seat" }, heading, ...rowsOf(seat), ...trump);
  });
  const first = dispute.shape.bouts ? [labelledRow(dispute.say("first-bout"), ...controls.firstBout())] : [];
  return [make("small", {}, dispute.say("more-hint")), ...seats, ...rowsOf(null), ...first];
}
