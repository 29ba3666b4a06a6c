// Starts the Play page, and does what its address asks: `?game=ID&OPTION=VALUE&players=N`,
// `?from=GAME/EXAMPLE&step=N` or `#replay=…`.

/**
 * The bytes of one of the site's examples, or null if there is no such example.
 * @param {string} name
 */
async function fetchExample(name) {
  const parts = name.split("/");
  if (parts.some((part) => part.startsWith("."))) {
    return null;
  }
  const address = new URL(`replays/${parts.map(encodeURIComponent).join("/")}.yaml`, PLAY_FOLDER);
  const response = await fetch(address).catch(() => null);
  return response?.ok ? new Uint8Array(await response.arrayBuffer()) : null;
}

/**
 * @param {Game} game
 * @param {string} name
 * @param {string} step
 */
async function playOnFromExample(game, name, step) {
  const bytes = await fetchExample(name);
  if (bytes) {
    game.playOn(bytes, step);
  } else {
    tell(game.status, "bad", say("no-example", { name }));
  }
}

/**
 * A link to a saved game opens on the table. Any other is the referee's, who also says what is wrong with one.
 * @param {Game} game
 * @param {Referee} referee
 */
async function followLink(game, referee) {
  const bytes = addressHoldsReplay() && (await replayInAddress().catch(() => null));
  if (!(bytes && (await game.openIfSaved(bytes)))) {
    referee.followLink();
  }
}

/** @param {HTMLElement} root */
function sayThatServerIsNeeded(root) {
  root.prepend(make("p", { className: "pl-notice pl-bad" }, say("needs-server")));
  for (const button of all(document, ".pl-form button")) {
    button.setAttribute("disabled", "");
  }
}

function startPlayPage() {
  const root = one(document, "#pl");
  const engine = new Engine();
  engine.prepare();
  const game = new Game(root, engine);

  const query = new URLSearchParams(location.search);
  const named = query.get("game");
  const example = query.get("from");
  const unfinished = tabMemory.get("game");
  if (named && Object.hasOwn(PAGE.pages, named)) {
    const ignored = game.form.choose(named, query);
    if (ignored.length > 0) {
      tell(game.status, "bad", `${game.form.element.dataset.ignored} ${ignored.join(", ")}`);
    }
  } else if (named) {
    tell(game.status, "bad", say("no-game", { name: named }));
  }
  if (location.protocol === "file:") {
    sayThatServerIsNeeded(root);
  } else if (example !== null) {
    playOnFromExample(game, example, query.get("step") || "0");
  } else if (unfinished && !named && !addressHoldsReplay()) {
    game.resume(unfinished, { stay: location.hash !== "" });
  }

  const disputeRoot = document.getElementById("pl-dispute");
  if (location.protocol === "file:") {
    disputeRoot?.replaceChildren(make("p", {}, say("needs-server")));
  } else if (disputeRoot) {
    new RefereeDesk(disputeRoot, engine);
  }

  const refereeRoot = document.getElementById("pl-referee");
  if (refereeRoot) {
    const referee = new Referee(refereeRoot, engine, game);
    if (named === game.form.game.value) {
      referee.suggest(named, game.form.changedOptions());
    }
    addEventListener("hashchange", () => followLink(game, referee));
    followLink(game, referee);
  }
}

startPlayPage();
