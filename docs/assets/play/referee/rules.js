// The game, the players and the house rules. The choices are those of the form for a new game, above.

/** @param {string} game */
function choicesFor(game) {
  const setup = one(document, `#pl .pl-setup[data-game="${game}"]`);
  return {
    /** @type {HTMLSelectElement} */
    players: one(setup, "[data-players]"),
    /** @type {HTMLSelectElement[]} */
    options: all(setup, "[data-option]"),
  };
}

/** @param {HTMLSelectElement} select */
function usualValue(select) {
  return ([...select.options].find((option) => option.defaultSelected) ?? select.options[0]).value;
}

/**
 * @param {HTMLSelectElement} select
 * @param {string | null | undefined} value
 */
function optionWith(select, value) {
  return [...select.options].find((option) => option.value === value);
}

/**
 * The fields for a game, with those of the wanted players and options that it offers.
 * @param {string} game
 * @param {(name: string) => string | null | undefined} wanted By an option's name, or "players".
 * @returns {DisputeFields}
 */
function rulesFields(game, wanted) {
  const { players, options } = choicesFor(game);
  const changed = options
    .map((select) => ({ select, option: optionWith(select, wanted(select.dataset.option ?? "")) }))
    .filter(({ select, option }) => option && option.value !== usualValue(select))
    .map(({ select, option }) => [`rule.${select.dataset.option}`, option?.value]);
  const count = optionWith(players, wanted("players"))?.value ?? usualValue(players);
  return { game, players: count, ...Object.fromEntries(changed) };
}

/**
 * A select with the choices of another. It is overlaid with its choice, in text that wraps.
 * @param {string} label
 * @param {HTMLSelectElement} model
 * @param {{key: string, value: string, choose: (value: string) => void}} field
 */
function selectLike(label, model, { key, value, choose }) {
  const select = make("select", {}, ...[...model.children].map((child) => child.cloneNode(true)));
  select.dataset.key = key;
  select.value = value || usualValue(model);
  select.addEventListener("change", () => choose(select.value));
  const overlay = make("span", { className: "pl-shown" }, select.selectedOptions[0]?.text ?? "");
  overlay.setAttribute("aria-hidden", "true");
  return make("label", { className: "pl-field" }, label, select, overlay);
}

/**
 * The chosen house rules, in words.
 * @param {Dispute} dispute
 */
function agreedRules(dispute) {
  return choicesFor(dispute.get("game")).options.flatMap(
    (select) => optionWith(select, dispute.fields[`rule.${select.dataset.option}`])?.dataset.says ?? [],
  );
}

/**
 * @param {HTMLElement} form
 * @param {Dispute} dispute
 * @param {(rules: DisputeFields) => void} chosen Gets the game, the players and the options anew.
 */
function drawRules(form, dispute, chosen) {
  const game = dispute.get("game");
  const { players, options } = choicesFor(game);
  const now = (/** @type {string} */ name) => dispute.fields[name === "players" ? name : `rule.${name}`];
  const field = (/** @type {string} */ key) => ({
    key,
    value: now(key),
    choose: (/** @type {string} */ value) =>
      chosen(rulesFields(game, (name) => (name === key ? value : now(name)))),
  });
  const chooseGame = (/** @type {string} */ other) =>
    chosen(rulesFields(other, (name) => (name === "players" ? now(name) : null)));

  one(form, ".rf-game").replaceChildren(
    selectLike(dispute.say("game"), one(document, "#pl [name=game]"), {
      key: "game",
      value: game,
      choose: chooseGame,
    }),
    selectLike(dispute.say("players"), players, field("players")),
  );
  one(form, ".rf-rules").hidden = options.length === 0;
  one(form, ".rf-rules > div").replaceChildren(
    ...options.map((select) =>
      selectLike(
        select.labels[0].firstChild?.textContent?.trim() ?? "",
        select,
        field(select.dataset.option ?? ""),
      ),
    ),
  );
  one(form, ".rf-agreed").replaceChildren(...agreedRules(dispute).map((rule) => make("li", {}, rule)));
}
