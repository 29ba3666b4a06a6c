/* The form for a new game, and the game itself: it passes the reader's moves to the engine and shows the answers. */
(() => {
  const { ask, drawn, folder, local, make, onPress, pages, say, session, sharing, tell } = DurakPlay;
  const root = document.getElementById("pl"), one = (selector) => root.querySelector(selector), tool = (name) => one(`[data-act=${name}]`);
  const form = one("form"), status = one(".pl-status"), panel = one(".pl-game"), advice = one(".pl-advice"), pace = one(".pl-pace"), turn = one(".pl-turn");
  const board = DurakPlay.Board(panel, { onChoice: prompt, onMove: play });
  let scene, key, timer, pending = 0;

  const ruleLink = ({ href, title }) => make("a", { href, target: "_blank" }, title);
  const button = (label, className, onclick) => make("button", { type: "button", className: "pl-button " + className, onclick }, label);
  const moveButton = (move, className) => {
    const node = button(move.label, className, () => play(move));
    node.dataset.word = move.word;
    return node;
  };

  /* What to do now, and the buttons for it. */
  function prompt({ any, moves = [], more } = {}) {
    const { view: { result, turn: mover }, seats, seat, friends } = scene, hadFocus = turn.contains(document.activeElement);
    const bare = (move) => !move.cards.length && !move.places.length;
    let text, buttons = [];
    if (result) {
      text = friends || ![result.winner, result.loser].includes(seat) ? drawn.over + "." : say(result.winner === seat ? "won" : "lost_game");
      buttons = [button(say("again"), "pl-main", () => begin({ do: "again" }))];
    } else if (any) {
      text = say(!moves.length ? "choose_more" : more ? "choose_how" : "choose_which");
      buttons = [...moves.map((move) => moveButton(move, "pl-main")), button(say("clear"), "", board.clear)];
    } else {
      text = scene.moves.length && !friends ? say("your_move") : say("to_move", seats[mover].long);
      if (scene.moves[0]?.word == "expose") text += " " + say("choose_up");
      buttons = [...scene.moves.filter(bare).map((move) => moveButton(move, "pl-main")), ...scene.forbidden.map((move) => moveButton(move, "pl-shut"))];
    }
    one(".pl-prompt").textContent = text;
    one(".pl-moves").replaceChildren(...buttons);
    if (hadFocus) turn.focus({ preventScroll: true });
    if (any) one(".dv-said").textContent = text;
  }

  function show(next) {
    const { activeElement } = document, playing = activeElement == document.body || !!activeElement.closest(".pl-stage, .pl-turn");
    scene = next;
    const { title, options, seats, seat, friends, waits, log, view } = scene;
    Object.assign(one("#pl-title"), { textContent: title, href: pages[scene.game] || "" });
    const badges = friends ? options : [say("you", seats[seat].long), ...options];
    one(".pl-badges").replaceChildren(...badges.map((text) => make("span", { className: "badge" }, text)));
    one(".pl-curtain").hidden = waits != "hand-over";
    one(".pl-curtain p").textContent = waits == "hand-over" ? say("hand_over", seats[view.turn].long) : "";
    board.show(scene);
    prompt();
    advice.replaceChildren();
    if (scene.kept === false) advice.append(make("div", { className: "pl-notice" }, say("not_kept")));

    const list = one(".pl-log");
    while (list.children.length > log.from) list.firstChild.remove();
    for (const { text, rule } of log.entries) list.prepend(make("p", {}, text, " ", rule ? ruleLink(rule) : ""));
    list.scrollTop = 0;
    one(".dv-said").textContent = `${log.entries.at(-1)?.text || ""} ${one(".pl-prompt").textContent}`;
    tool("undo").setAttribute("aria-disabled", !scene.can_undo);
    tool("hint").setAttribute("aria-disabled", waits != "player");
    pace.hidden = friends;
    panel.dataset.waits = waits;
    if (playing && !board.focus()) (waits == "hand-over" ? tool("reveal") : one(".pl-moves .pl-main") || turn).focus({ preventScroll: true });
  }

  /* One exchange with the engine. The computer moves only when no other is under way. */
  async function exchange(request, then, box = advice) {
    clearTimeout(timer);
    panel.ariaBusy = !!++pending;
    try {
      await then(await ask({ key, ...request }, box));
    } catch (error) {
      if (error.fatal) showForm(true);
      tell(panel.hidden ? status : box, "bad", error.message);
    }
    panel.ariaBusy = !!--pending;
    moveComputer();
  }

  function moveComputer() {
    clearTimeout(timer);
    if (!pending && !panel.hidden && scene.waits == "computer") timer = setTimeout(() => exchange({ do: "computer" }, show), +pace.value);
  }

  function play({ word, cards, targets, places }) {
    if (pending) return;
    status.replaceChildren();
    const asked = performance.now();
    exchange({ do: "move", word, cards, targets, places }, (answer) => {
      if (answer.refusal) {
        board.show(scene, { seat: scene.seat, cards });
        prompt();
        tell(advice, "bad", answer.refusal.text, " ", ruleLink(answer.refusal.rule));
      } else show(answer);
      performance.measure("durak-move", { start: asked });
    });
  }

  function showForm(on) {
    form.hidden = !on;
    panel.hidden = on;
    tool("resume").hidden = !(key || local.get("last"));
    session.set("game", on ? "" : key);
  }

  /* Starts or resumes a game. The one before is kept until the new one is on the table. */
  function begin(request) {
    const next = request.key || `${Date.now()}-${Math.random()}`;
    return exchange({ ...request, key: next }, (answer) => {
      if (!answer.view) throw new Error(say("lost"));
      local.set("last", key = next);
      status.replaceChildren();
      showForm(false);
      // A reload must bring this game back, not start the address's again.
      if (location.search || sharing.isLink(location.hash)) history.replaceState(null, "", location.pathname);
      turn.focus({ preventScroll: true });
      show(answer);
      panel.scrollIntoView();
    }, status);
  }

  const setup = () => [...form.querySelectorAll(".pl-setup")].find((each) => each.dataset.game == form.elements.game.value);
  const showSetup = () => form.querySelectorAll(".pl-setup").forEach((each) => { each.hidden = each != setup(); });
  const withFriends = () => form.elements.against.value == "friends";
  /* A select cuts a long choice short, so each is overlaid with its choice in text that wraps. */
  const choices = [...form.querySelectorAll("select:not([data-players])")].map((select) => {
    const shown = make("span", { className: "pl-shown" });
    shown.setAttribute("aria-hidden", true);
    select.after(shown);
    return [select, shown];
  });
  function showChoices() {
    showSetup();
    for (const [select, shown] of choices) shown.textContent = select.selectedOptions[0].text;
  }
  form.onchange = showChoices;
  form.onsubmit = (event) => {
    event.preventDefault();
    if (pending) return;
    const chosen = [...setup().querySelectorAll("[data-option]")].filter(({ value }) => value);
    begin({
      do: "deal",
      game: form.elements.game.value,
      players: +setup().querySelector("[data-players]").value,
      options: Object.fromEntries(chosen.map(({ dataset, value }) => [dataset.option, value])),
      friends: withFriends(),
    });
  };
  pace.value = local.get("pace") ?? pace.value;
  pace.onchange = () => { local.set("pace", pace.value); moveComputer(); };

  onPress(root, {
    resume: () => begin({ do: "resume", key: key || local.get("last") }),
    reveal: () => exchange({ do: "reveal" }, show),
    undo: () => exchange({ do: "undo" }, show),
    hint: () => exchange({ do: "hint" }, ({ move }) => {
      if (!move) return;
      board.hint(move);
      tell(advice, "good", say("hinted", move.label[0].toLowerCase() + move.label.slice(1)));
    }),
    save: () => exchange({ do: "text" }, ({ text }) => sharing.save(text, `${scene.game}.yaml`)),
    share: () => exchange({ do: "text" }, ({ text }) => sharing.offer(text, status)),
    new() {
      clearTimeout(timer);
      status.replaceChildren();
      showForm(true);
      form.elements.game.focus();
    },
  });

  DurakPlay.playOn = (bytes, step) => begin({ do: "play_on", bytes, step });

  async function playOnExample(name, step) {
    const path = name.split("/").map(encodeURIComponent).join("/");
    const response = !/(^|\/)\./.test(name) && await fetch(new URL(`replays/${path}.yaml`, folder)).catch(() => null);
    if (!response?.ok) return tell(status, "bad", say("no_example", name));
    DurakPlay.playOn(new Uint8Array(await response.arrayBuffer()), step);
  }

  const query = new URLSearchParams(location.search), named = query.get("game"), current = session.get("game");
  if (Object.hasOwn(pages, named)) form.elements.game.value = named;
  else if (named) tell(status, "bad", say("no_game", named));
  showChoices();
  tool("resume").hidden = !local.get("last");
  if (location.protocol == "file:") {
    root.prepend(make("p", { className: "pl-notice pl-bad" }, say("needs_server")));
    document.querySelectorAll(".pl-form button").forEach((each) => { each.disabled = true; });
  } else if (query.has("from")) playOnExample(query.get("from"), query.get("step") || "0");
  else if (current && !named && !location.hash) begin({ do: "resume", key: current });
})();
