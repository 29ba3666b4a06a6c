// A game on the page: its heading, its board, what to do now, and the log. It shows scenes, and asks for none.

/** How long the full table stays before it is cleared, the last card's flight included. */
const FULL_TABLE_MS = 1300;

/**
 * A sentence, with a link to its rule.
 * @param {Told} told
 */
function withRuleLink({ text, rule }) {
  return [text, " ", rule ? make("a", { href: rule.href, target: "_blank" }, rule.title) : ""];
}

/**
 * @param {string} label
 * @param {string} look
 * @param {() => void} onclick
 */
function makeButton(label, look, onclick) {
  return make("button", { type: "button", className: `pl-button ${look}`, onclick }, label);
}

/**
 * @param {Scene} scene
 * @param {number | null} seat
 */
function nameOfSeat({ seats }, seat) {
  return { seat: seat === null ? "" : seats[seat].long };
}

/** @param {Scene} scene */
function resultText({ view: { result }, seat, friends, outcome }) {
  /** @param {number[]} side */
  const isOn = (side = []) => !friends && seat !== null && side.includes(seat);
  if (isOn(result?.winners)) {
    return `${say("won")} ${outcome}`;
  }
  return isOn(result?.losers) ? `${say("lost-game")} ${outcome}` : outcome;
}

/** @param {Scene} scene */
function turnText(scene) {
  const yours = scene.waits === "player" && !scene.friends;
  const whose = yours ? say("your-move") : scene.whoseTurn;
  return `${whose} ${scene.prompt}`.trim();
}

/** @param {Choice} choice */
function choiceText({ moves, more }) {
  if (moves.length === 0) {
    return say("choose-more");
  }
  return say(more ? "choose-how" : "choose-which");
}

class GamePanel {
  /**
   * What it shows.
   * @type {Scene | null}
   */
  scene = null;

  /**
   * @param {HTMLElement} root
   * @param {{onMove: (move: TriedMove) => void, onAgain: (firstLead: string) => void, onMistakes: () => void}} listeners
   */
  constructor(root, listeners) {
    this.root = root;
    this.listeners = listeners;
    this.turn = one(root, ".pl-turn");
    this.advice = one(root, ".pl-advice");
    /** @type {HTMLSelectElement} */
    this.pace = one(root, ".pl-pace");
    this.memoryAid = new MemoryAid(root);
    this.board = new Board(root, {
      onMove: listeners.onMove,
      onChoice: (choice) => this.#showPrompt(choice),
    });
  }

  /**
   * Settles once the scene itself is on the table. Before that, a move that clears the table shows it full.
   * @param {Scene} scene
   */
  async show(scene) {
    if (scene.full && (scene.friends || Number(this.pace.value) > 0)) {
      this.#showFullTable(scene, scene.full);
      await new Promise((resolve) => setTimeout(resolve, FULL_TABLE_MS));
      if (this.scene !== scene) {
        return;
      }
    }
    this.#showScene(scene);
  }

  /** Shows as much of the table as fits above the player's hand and buttons. */
  bringIntoView() {
    this.root.scrollIntoView();
    this.#keepHandInView();
  }

  /**
   * The log is told at once, as the next scene's entries follow on from these.
   * @param {Scene} scene
   * @param {View} view
   */
  #showFullTable(scene, view) {
    this.scene = scene;
    this.board.show({ ...scene, view, moves: [] });
    this.#say("", []);
    this.memoryAid.show(scene.memory);
    this.#showLog(scene);
  }

  /** @param {Scene} scene */
  #showScene(scene) {
    const focused = document.activeElement;
    const wasPlaying = focused === document.body || focused?.closest(".pl-stage, .pl-turn");
    this.scene = scene;
    this.root.dataset.waits = scene.waits;
    this.#showHeading(scene);
    this.#showCurtain(scene);
    this.board.show(scene);
    const prompt = this.#showPrompt(null);
    this.advice.replaceChildren();
    if (scene.kept === false) {
      this.advice.append(make("div", { className: "pl-notice" }, say("not-kept")));
    }
    this.#showLog(scene);
    this.#showTools(scene);
    this.memoryAid.show(scene.memory);
    one(this.turn, ".pl-score").textContent = scene.score;
    this.#announce(`${scene.log.entries.at(-1)?.text ?? ""} ${prompt}`);
    if (wasPlaying) {
      this.#nextToPress(scene).focus({ preventScroll: true });
    }
    if (scene.waits !== "computer") {
      this.#keepHandInView();
    }
  }

  /**
   * @param {TriedMove} move
   * @param {Refusal} reason
   */
  showRefusal({ cards }, reason) {
    const scene = /** @type {Scene} */ (this.scene);
    this.board.show(scene, { seat: scene.seat ?? -1, cards });
    this.#showPrompt(null);
    tell(this.advice, "bad", ...withRuleLink(reason), reason.otherwise && make("div", {}, reason.otherwise));
  }

  /** @param {EngineAnswers["hint"]} hint */
  showHint(hint) {
    if (!hint.move) {
      this.advice.replaceChildren();
      return;
    }
    const { label } = hint.move;
    const words = say("hinted", { move: label[0].toLowerCase() + label.slice(1) });
    this.board.hint(hint.move);
    tell(this.advice, "good", make("b", {}, words), " ", hint.reason);
  }

  /** @param {Scene} scene */
  #showHeading(scene) {
    /** @type {HTMLAnchorElement} */
    const title = one(this.root, "#pl-title");
    title.textContent = scene.title;
    title.href = scene.rules;
    const level = say("level", { name: PAGE.levels[scene.level] });
    const you = scene.friends ? [] : [say("you", nameOfSeat(scene, scene.seat)), level];
    const badges = [...you, ...scene.options].map((text) => make("span", { className: "badge" }, text));
    one(this.root, ".pl-badges").replaceChildren(...badges);
  }

  /** @param {Scene} scene */
  #showCurtain(scene) {
    const curtain = one(this.root, ".pl-curtain");
    curtain.hidden = scene.waits !== "hand-over";
    one(curtain, "p").textContent = curtain.hidden ? "" : `${scene.whoseTurn} ${say("hand-over")}`;
  }

  /**
   * Says what to do now, and offers the buttons for it.
   * @param {Choice | null} choice
   */
  #showPrompt(choice) {
    const { text, buttons } = this.#prompt(/** @type {Scene} */ (this.scene), choice);
    this.#say(text, buttons);
    if (choice) {
      this.#announce(text);
      this.#keepHandInView();
    }
    return text;
  }

  /**
   * @param {string} text
   * @param {HTMLElement[]} controls
   */
  #say(text, controls) {
    const hadFocus = this.turn.contains(document.activeElement);
    one(this.turn, ".pl-prompt").textContent = text;
    one(this.turn, ".pl-moves").replaceChildren(...controls);
    if (hadFocus) {
      this.turn.focus({ preventScroll: true });
    }
  }

  /** Where the table is taller than the screen, its far edge gives way. A reader who is elsewhere is left there. */
  #keepHandInView() {
    const atTheTable = this.root.getBoundingClientRect().top < innerHeight / 2;
    if (atTheTable && this.turn.getBoundingClientRect().bottom > innerHeight) {
      this.turn.scrollIntoView({ block: "end" });
    }
  }

  /**
   * @param {Scene} scene
   * @param {Choice | null} choice
   */
  #prompt(scene, choice) {
    if (scene.view.result) {
      const mistakes = makeButton(say("where-wrong"), "", this.listeners.onMistakes);
      return { text: resultText(scene), buttons: [...this.#nextDealControls(scene), mistakes] };
    }
    if (choice) {
      const putBack = makeButton(say("clear"), "", () => this.board.putBack());
      return { text: choiceText(choice), buttons: [...this.#moveButtons(choice.moves, "pl-main"), putBack] };
    }
    const cardless = scene.moves.filter(({ cards, places }) => cards.length + places.length === 0);
    const buttons = [
      ...this.#moveButtons(cardless, "pl-main"),
      ...this.#moveButtons(scene.forbidden, "pl-shut"),
    ];
    return { text: turnText(scene), buttons };
  }

  /** @param {Scene} scene */
  #nextDealControls({ firstLeads }) {
    const ways = firstLeads.map(({ label, value, chosen }) => new Option(label, value, chosen, chosen));
    const firstLead = make("select", { className: "pl-first-lead" }, ...ways);
    firstLead.setAttribute("aria-label", say("first-lead"));
    const deal = makeButton(say("again"), "pl-main", () => {
      if (this.root.getAttribute("aria-busy") !== "true") {
        this.listeners.onAgain(firstLead.value);
      }
    });
    return ways.length > 0 ? [firstLead, deal] : [deal];
  }

  /**
   * @param {OfferedMove[]} moves
   * @param {string} look
   */
  #moveButtons(moves, look) {
    return moves.map((move) => {
      const button = makeButton(move.label, look, () => this.listeners.onMove(move));
      button.dataset.word = move.word;
      return button;
    });
  }

  /**
   * The latest entry stands first.
   * @param {Scene} scene
   */
  #showLog({ log }) {
    const list = one(this.root, ".pl-log");
    while (list.children.length > log.from) {
      list.children[0].remove();
    }
    for (const entry of log.entries) {
      list.prepend(make("p", {}, ...withRuleLink(entry)));
    }
    list.scrollTop = 0;
  }

  /** @param {Scene} scene */
  #showTools({ canUndo, waits, friends }) {
    one(this.root, "[data-act=undo]").setAttribute("aria-disabled", String(!canUndo));
    one(this.root, "[data-act=hint]").setAttribute("aria-disabled", String(waits !== "player"));
    this.pace.hidden = friends;
  }

  /**
   * @param {Scene} scene
   * @returns {HTMLElement}
   */
  #nextToPress({ waits }) {
    if (waits === "nobody") {
      return this.turn; // A second Enter must not deal over the result.
    }
    const button = waits === "hand-over" ? "[data-act=reveal]" : ".pl-moves .pl-main";
    return this.board.firstOpen() ?? this.root.querySelector(button) ?? this.turn;
  }

  /** @param {string} text */
  #announce(text) {
    one(this.root, ".dv-said").textContent = text;
  }
}
