// A verdict as it is shown, and a dispute as a link: "#dispute=" and its fields, packed as a replay's link is.

const DISPUTE_PREFIX = "#dispute=";
/** The numbers of cards that a single press gives. */
const LIKELY_SIZES = ["0", "1", "2", "3", "4", "5", "6"];

/** @param {DisputeFields} fields */
async function linkToDispute(fields) {
  const letters = toLinkLetters(await deflate(new Blob([String(new URLSearchParams(fields))])));
  return location.origin + location.pathname + DISPUTE_PREFIX + letters;
}

/**
 * Null if the link is damaged.
 * @returns {Promise<DisputeFields | null>}
 */
async function disputeInAddress() {
  try {
    const bytes = await inflate(new Blob([fromLinkLetters(location.hash.slice(DISPUTE_PREFIX.length))]));
    return bytes && Object.fromEntries(new URLSearchParams(new TextDecoder().decode(bytes)));
  } catch {
    return null;
  }
}

/**
 * The table, and all else that the referee was told.
 * @param {Dispute} dispute
 */
function tableInVerdict(dispute) {
  const card = (/** @type {string} */ name) => asCard(make("span"), name);
  const table = dispute.table.map(({ attack, cover }) =>
    cover ? make("span", { className: "rf-pair" }, card(attack), card(cover)) : card(attack),
  );
  const played = dispute.takesCards ? cardsIn(dispute.get("cards")) : [];
  const trump = dispute.shape.trumps.includes("trump") ? cardsIn(dispute.get("trump")) : [];
  const groups = Object.entries({ trump: trump.map(card), table, played: played.map(card) })
    .filter(([, cards]) => cards.length > 0)
    .map(([name, cards]) => labelledRow(dispute.say(name), ...cards));
  const felt = groups.length > 0 ? make("div", { className: "rf-felt" }, ...groups) : "";
  return [felt, make("p", { className: "rf-given" }, givenFacts(dispute).join(" · "))];
}

/** @param {Dispute} dispute */
function givenFacts(dispute) {
  const { names, shape } = dispute;
  const spelled = (/** @type {string} */ field) =>
    cardsIn(dispute.get(field)).map(indexOfCard).join(" ") || dispute.get(field);
  const about = (/** @type {number | null} */ seat) =>
    dispute.spots
      .filter((spot) => spot.seat === seat && dispute.get(spot.field))
      .map(({ zone, field }) => `${zone.label.toLowerCase()}: ${spelled(field)}`);
  const seats = names.flatMap((name, seat) => {
    const own = shape.trumps.includes("trumps") && dispute.get(`trumps.${seat}`);
    const facts = [
      dispute.roleOf(seat),
      ...about(seat),
      own &&
        `${dispute.say("trump").toLowerCase()}: ${own === NO_SUIT ? dispute.say("no-suit-yet").toLowerCase() : own}`,
    ];
    return facts.some(Boolean) ? `${name} (${facts.filter(Boolean).join(", ")})` : [];
  });
  const first = shape.bouts && dispute.get("first");
  return [
    optionWith(one(document, "#pl [name=game]"), dispute.get("game"))?.text,
    ...agreedRules(dispute),
    ...seats,
    ...about(null),
    dispute.get("taking") && dispute.say("taking"),
    (first === "yes" || first === "no") &&
      `${dispute.say("first-bout")}: ${dispute.say(first).toLowerCase()}`,
  ].filter(Boolean);
}

/**
 * @param {Decision} decision
 * @param {Dispute} dispute
 */
function decisionBody({ answer, why, rule, notes, otherwise }, dispute) {
  const link = make("a", { href: rule.href }, rule.title);
  const houseRules = [
    make("p", { className: "rf-label" }, dispute.say(answer === "yes" ? "otherwise-no" : "otherwise-yes")),
    make("ul", {}, ...otherwise.map((each) => make("li", {}, each))),
  ];
  return [
    why && make("p", { className: "rf-why" }, why),
    ...tableInVerdict(dispute),
    make("p", { className: "rf-rule" }, link, ". ", rule.text),
    notes.length > 0 ? make("p", {}, notes.join(" ")) : "",
    ...(otherwise.length > 0 ? houseRules : []),
    shareButton(dispute),
  ];
}

/**
 * The link is made beforehand, for WebKit copies only straight from a press.
 * @param {Dispute} dispute
 */
function shareButton(dispute) {
  const field = make("input", { className: "pl-link", readOnly: true, hidden: true });
  field.setAttribute("aria-label", dispute.say("link"));
  field.addEventListener("focus", () => field.select());
  const told = make("small");
  const share = async () => {
    field.hidden = false;
    told.textContent = dispute.say((await copyText(field.value)) ? "copied" : "copy");
  };
  const button = keyedButton("share", "pl-button", share, dispute.say("share"));
  button.disabled = true;
  linkToDispute(dispute.fields).then((link) => {
    field.value = link;
    button.disabled = false;
  });
  return make("div", { className: "rf-row" }, button, told, field);
}

/**
 * The means to answer the referee's question.
 * @param {FollowUp} question
 * @param {DisputeControls} controls A change through them asks the referee again.
 */
function followUpBody({ asks, field }, controls) {
  const { dispute } = controls;
  const row = make("div", { className: "rf-row" });
  if (asks === "trump") {
    row.append(...controls.trumps(field));
  } else if (asks === "first-bout") {
    row.append(...controls.firstBout());
  } else if (asks === "cards") {
    row.append(keyedButton("answer", "pl-button", () => controls.pickCards(field), dispute.say("choose")));
  } else {
    const other = sizeField(dispute, field, () => {});
    other.addEventListener("keydown", ({ key }) => key === "Enter" && controls.changed());
    const again = keyedButton("answer", "pl-button", controls.changed, dispute.say("judge-again"));
    row.append(...LIKELY_SIZES.map((size) => controls.choice(field, size, [size])), other, again);
  }
  return [row];
}

/**
 * @param {Verdict} verdict
 * @param {DisputeControls} controls
 */
function verdictCard(verdict, controls) {
  const line = make("p", { className: "rf-line", tabIndex: -1 }, verdict.line);
  const body =
    verdict.answer === "depends" ? followUpBody(verdict, controls) : decisionBody(verdict, controls.dispute);
  return make("div", { className: `rf-verdict rf-${verdict.answer}` }, line, ...body);
}
