/* The viewer's table, with a button over each card that can be chosen. It knows no rules: it only compares the
   chosen cards with the engine's list of moves. DurakPlay.Board(root, {onChoice, onMove}) gives {show, choose, ...}.
   A pick is {kind, value}: the field of a move that it goes in ("cards", "targets" or "places"), and its value there. */
DurakPlay.Board = (root, { onChoice, onMove }) => {
  const { drawn: words, make, say } = DurakPlay, KINDS = ["cards", "targets", "places"];
  const felt = root.querySelector(".pl-felt"), layer = root.querySelector(".pl-picks");
  let scene, table, element, built, refused, picks = [], chosen = [], hinted = [], focused = 0;

  const count = (list, value) => list.filter((each) => each == value).length;
  const values = (some, kind) => some.filter((pick) => pick.kind == kind).map((pick) => pick.value);
  const holds = (move, some) => some.every(({ kind, value }) => count(move[kind], value) >= count(values(some, kind), value));
  const fitting = (some) => scene.moves.filter((move) => holds(move, some));
  /* The order of the cards can matter, so it is the player's. */
  const asMove = (some, move) => ({ ...Object.fromEntries(KINDS.map((kind) => [kind, values(some, kind)])), ...move && { word: move.word, targets: move.targets } });
  /* The moves that need no more of the player's own cards. */
  const complete = () => chosen.length ? fitting(chosen).filter((move) => move.cards.length == values(chosen, "cards").length) : [];

  function build() {
    const { boxes, heights, ...setup } = scene.table, plan = JSON.stringify([setup, scene.seats]);
    if (plan != built) {
      built = plan;
      element = make("div", { className: "dv-table" }, ...Object.keys(boxes).map((name) => {
        const zone = make("div", { className: "dv-zone" }), seat = scene.seats[name];
        zone.dataset.zone = name;
        if (seat) zone.append(make("span", { className: "dv-seat" }, make("b", {}, seat.short), seat.long == seat.short ? "" : make("span", {}, seat.long), make("i")));
        return zone;
      }));
      element.setAttribute("role", "img");
      felt.replaceChildren(element);
      felt.classList.add("dv"); // For the viewer's styles. Its script has looked for examples by now, and leaves this alone.
      table = DurakTable(element, { ...setup, words, seats: scene.seats.map((seat) => seat.long) });
    }
    element.style.cssText = heights;
    for (const zone of element.querySelectorAll(".dv-zone")) zone.style.cssText = boxes[zone.dataset.zone];
  }

  function pickAt({ zone, card, place }, targets) {
    const { seat } = scene;
    if (zone == "hand" + seat || zone == "up" + seat) return { kind: "cards", value: card };
    if (zone == "down" + seat) return { kind: "places", value: place };
    if (zone == "table" && targets.includes(card)) return { kind: "targets", value: targets.splice(targets.indexOf(card), 1)[0] };
  }

  function draw() {
    const spots = table.draw(scene.view, { before: scene.before, as: scene.seat ?? -1, refused });
    const targets = [...scene.targets], hadFocus = layer.contains(document.activeElement), old = picks;
    picks = [];
    for (const spot of spots) {
      delete spot.node.dataset.pick;
      const pick = scene.moves.length && !spot.beaten && pickAt(spot, targets);
      if (pick) picks.push(Object.assign(old.find(({ node }) => node == spot.node) || {}, pick, { node: spot.node }));
    }
    for (const pick of picks) {
      pick.button ??= make("button", { type: "button", onclick: () => toggle(pick), onfocus: () => rove(picks.indexOf(pick)) });
      pick.button.style.cssText = pick.node.style.cssText;
      Object.assign(pick.button.dataset, { kind: pick.kind, value: pick.value });
    }
    layer.replaceChildren(...picks.map((pick) => pick.button));
    mark();
    rove(Math.min(focused, picks.length - 1));
    if (hadFocus) picks[focused]?.button.focus({ preventScroll: true });
  }

  function mark() {
    for (const pick of picks) {
      const { kind, value, button, node } = pick, isChosen = chosen.includes(pick);
      const open = !isChosen && fitting([...chosen, pick]).length > 0;
      // Until a card is chosen, marking what it could beat would only distract.
      const state = isChosen ? "chosen" : hinted.includes(pick) ? "hinted" : kind == "targets" && !chosen.length ? "" : open ? "open" : "shut";
      button.dataset.pick = node.dataset.pick = state;
      const name = kind == "places" ? say("face_down", value) : (kind == "targets" ? words.table + ": " : "") + DurakCards.name(value, words);
      button.setAttribute("aria-label", open && state ? `${name}, ${say("playable")}` : name);
      button.setAttribute("aria-pressed", isChosen);
    }
  }

  function rove(index) {
    focused = Math.max(0, index);
    picks.forEach(({ button }, i) => { button.tabIndex = i == focused ? 0 : -1; });
  }

  function choose(some) {
    chosen = some;
    hinted = [];
    mark();
    const moves = complete().map((move) => ({ ...move, ...asMove(chosen, move) }));
    onChoice({ any: chosen.length > 0, moves, more: picks.some(({ button }) => button.dataset.pick == "open") });
  }

  function toggle(pick) {
    if (chosen.includes(pick)) return choose(chosen.filter((each) => each != pick));
    // A new target takes the place of the old one, unless some move has both.
    const swaps = pick.kind == "targets" && !values(chosen, "cards").length && !fitting([...chosen, pick]).length;
    const some = swaps ? [pick] : [...chosen, pick], moves = fitting(some);
    const own = some.some(({ kind }) => kind != "targets");
    if (own && !moves.length) return onMove(asMove(some));
    if (own && moves.length == 1 && !moves[0].confirm && moves[0].cards.length == values(some, "cards").length) return onMove(asMove(some, moves[0]));
    choose(some);
  }

  layer.addEventListener("keydown", (event) => {
    const last = picks.length - 1;
    const to = { ArrowLeft: focused - 1, ArrowUp: focused - 1, ArrowRight: focused + 1, ArrowDown: focused + 1, Home: 0, End: last }[event.key];
    if (to == null || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    picks.at(to % picks.length).button.focus();
  });
  root.addEventListener("keydown", ({ key }) => {
    if (key != "Escape" || !chosen.length) return;
    choose([]);
    picks[focused].button.focus({ preventScroll: true });
  });
  new ResizeObserver(() => scene && felt.offsetWidth && draw()).observe(felt);

  return {
    show(next, wrong) {
      [scene, refused, chosen, hinted] = [next, wrong, [], []];
      build();
      draw();
    },
    clear: () => choose([]),
    hint(move) {
      choose([]);
      for (const pick of picks) if (holds(move, [...hinted, pick])) hinted.push(pick);
      mark();
    },
    /* Focuses the first card that can be played, and says whether there is one. */
    focus() {
      const pick = picks.find(({ button }) => button.dataset.pick == "open");
      pick?.button.focus({ preventScroll: true });
      return !!pick;
    },
  };
};
