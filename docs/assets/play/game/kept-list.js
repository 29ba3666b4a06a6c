// The kept games, offered in words beside the form for a new one.

/** Any more are folded away. */
const GAMES_IN_SIGHT = 3;

class KeptList {
  /**
   * @param {HTMLElement} root
   * @param {HTMLSelectElement} games Has each game's name.
   * @param {(key: string) => void} onResume
   */
  constructor(root, games, onResume) {
    this.root = root;
    this.names = new Map([...games.options].map(({ value, text }) => [value, text]));
    this.onResume = onResume;
    this.dates = new Intl.DateTimeFormat(document.documentElement.lang, {
      day: "numeric",
      month: "long",
      hour: "numeric",
      minute: "2-digit",
    });
  }

  /** Lists every unfinished game, and the last one played even if it is over. */
  async refresh() {
    const offered = (await keptGames()).filter(({ record }, index) => index === 0 || !record.over);
    const rows = offered.map((game) => this.#row(game));
    const [first, rest] = all(this.root, "ul");
    first.replaceChildren(...rows.slice(0, GAMES_IN_SIGHT));
    rest.replaceChildren(...rows.slice(GAMES_IN_SIGHT));
    one(this.root, "details").hidden = rows.length <= GAMES_IN_SIGHT;
    this.root.hidden = rows.length === 0;
  }

  /** @param {KeptGame} game */
  #row(game) {
    const resume = make("button", { type: "button", className: "pl-resume" }, ...this.#describe(game));
    resume.addEventListener("click", () => this.onResume(game.key));
    const remove = make("button", { type: "button", className: "pl-remove" }, say("remove"));
    // A removed game stays in its row, so that a slip of the finger can be put right.
    remove.addEventListener("click", async () => {
      await (resume.disabled ? this.#bringBack(game) : this.#remove(game));
      resume.disabled = !resume.disabled;
      remove.textContent = say(resume.disabled ? "bring-back" : "remove");
    });
    return make("li", {}, resume, remove);
  }

  /** @param {KeptGame} game */
  async #bringBack(game) {
    game.key = (await keepGame(game)) ?? game.key;
  }

  /** @param {KeptGame} game */
  async #remove(game) {
    // Another tab may have played on since the list was made.
    game.record = (await keptGame(game.key)) ?? game.record;
    await removeGame(game.key);
  }

  /**
   * It reads the engine's own spelling of a replay, so that the list need not wait for the engine.
   * @param {KeptGame} game
   */
  #describe(game) {
    const { text, seat, over } = game.record;
    const id = text.match(/^game: (.+)/m)?.[1] ?? "";
    const moves = text.match(/^ {2}- /gm)?.length ?? 0;
    const facts = [
      say(seat === null ? "with-friends" : "with-computer"),
      over ? say("finished") : say("moves-made", { number: moves }),
      this.dates.format(lastPlayed(game)),
    ];
    return [make("b", {}, this.names.get(id) ?? id), " ", make("span", {}, facts.join(" · "))];
  }
}
