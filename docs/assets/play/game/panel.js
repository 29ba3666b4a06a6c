// A game on the page: its heading, its board, what to do now, and the log. It shows scenes, and asks for none.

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
function resultText({ view: { result }, seat, friends }) {
  /** @param {number[]} side */
  const isOn = (side = []) => !friends && seat !== null && side.includes(seat);
  if (isOn(result?.winners)) {
    return say("won");
  }
  return isOn(result?.losers) ? say("lost-game") : `${PAGE.tableWords.table.over}.`;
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
   * @param {{onMove: (move: TriedMove) => void, onAgain: () => void}} listeners
   */
  constructor(root, listeners) {
    this.root = root;
    this.listeners = listeners;
    this.turn = one(root, ".pl-turn");
    this.advice = one(root, ".pl-advice");
    /** @type {HTMLSelectElement} */
    this.pace = one(root, ".pl-pace");
    this.board = new Board(root, {
      onMove: listeners.onMove,
      onChoice: (choice) => this.#showPrompt(choice),
    });
  }

  /** @param {Scene} scene */
  show(scene) {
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
    this.#announce(`${scene.log.entries.at(-1)?.text ?? ""} ${prompt}`);
    if (wasPlaying) {
      this.#nextToPress(scene).focus({ preventScroll: true });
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

  /** @param {OfferedMove} move */
  showHint(move) {
    this.board.hint(move);
    tell(this.advice, "good", say("hinted", { move: move.label[0].toLowerCase() + move.label.slice(1) }));
  }

  /** @param {Scene} scene */
  #showHeading(scene) {
    /** @type {HTMLAnchorElement} */
    const title = one(this.root, "#pl-title");
    title.textContent = scene.title;
    title.href = scene.rules;
    const you = scene.friends ? [] : [say("you", nameOfSeat(scene, scene.seat))];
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
    const hadFocus = this.turn.contains(document.activeElement);
    const { text, buttons } = this.#prompt(/** @type {Scene} */ (this.scene), choice);
    one(this.turn, ".pl-prompt").textContent = text;
    one(this.turn, ".pl-moves").replaceChildren(...buttons);
    if (hadFocus) {
      this.turn.focus({ preventScroll: true });
    }
    if (choice) {
      this.#announce(text);
    }
    return text;
  }

  /**
   * @param {Scene} scene
   * @param {Choice | null} choice
   */
  #prompt(scene, choice) {
    if (scene.view.result) {
      return {
        text: resultText(scene),
        buttons: [makeButton(say("again"), "pl-main", this.listeners.onAgain)],
      };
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
    const button = waits === "hand-over" ? "[data-act=reveal]" : ".pl-moves .pl-main";
    return this.board.firstOpen() ?? this.root.querySelector(button) ?? this.turn;
  }

  /** @param {string} text */
  #announce(text) {
    one(this.root, ".dv-said").textContent = text;
  }
}
