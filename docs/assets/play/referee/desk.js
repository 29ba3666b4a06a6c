// Runs the referee's form: keeps it for the tab, follows the address, and asks the engine.

/**
 * `query` is the address's when it was kept. A verdict holds only in its own `lang`.
 * @typedef {{fields: DisputeFields, query: string, asked: boolean, verdict: Verdict | null, lang: string}} KeptDispute
 */

class RefereeDesk {
  /** @type {Verdict | null} */
  #verdict = null;
  /** Whether the referee has been asked about the form as it stands, though the answer may be yet to come. */
  #asked = false;
  /** Counts the edits and questions, so that an answer which they have overtaken is dropped. */
  #version = 0;

  /**
   * @param {HTMLElement} root
   * @param {Engine} engine
   */
  constructor(root, engine) {
    this.root = root;
    this.engine = engine;
    /** @type {RefereePageData} */
    this.data = JSON.parse(one(root, "script").textContent);
    this.form = one(root, "form");
    this.status = one(root, ".rf-status");
    this.stage = one(root, ".rf-stage");
    const usualGame = usualValue(one(document, "#pl [name=game]"));
    this.dispute = new Dispute(
      this.data,
      rulesFields(usualGame, () => null),
    );
    const picker = new CardPicker(one(root, "dialog"), () => this.dispute.shape.pack);
    this.controls = new DisputeControls(this.dispute, picker, () => this.#edited());
    this.followUps = new DisputeControls(this.dispute, picker, () => {
      this.#edited();
      this.#judge();
    });

    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#judge();
    });
    onPress(root, { "start-again": () => this.#startAgain() });
    addEventListener("hashchange", () => this.#followLink());
    this.#restore();
    this.#followLink();
  }

  /** Brings back the tab's dispute, unless the reader has come for the referee with another game's rules. */
  #restore() {
    /** @type {KeptDispute | null} */
    const kept = JSON.parse(tabMemory.get("dispute") ?? "null");
    const query = new URLSearchParams(location.search);
    const game = query.get("game") ?? "";
    const isNews = !kept || (location.hash === "#referee" && kept.query !== location.search);
    if (isNews && Object.hasOwn(this.data.shapes, game)) {
      this.#take(rulesFields(game, (name) => query.get(name)?.trim().toLowerCase()));
    } else if (!(kept && this.#take(kept.fields))) {
      this.#draw();
    } else if (kept.verdict && kept.lang === document.documentElement.lang) {
      this.#show(kept.verdict);
    } else if (kept.asked) {
      this.#judge({ scroll: false });
    }
  }

  async #followLink() {
    if (!location.hash.startsWith(DISPUTE_PREFIX)) {
      return;
    }
    const fields = await disputeInAddress();
    if (fields && this.#verdict && JSON.stringify(fields) === JSON.stringify(this.dispute.fields)) {
      this.stage.scrollIntoView();
    } else if (fields && this.#take(fields)) {
      this.#judge();
    } else {
      this.#forgetVerdict();
      tell(this.status, "bad", this.dispute.say("damaged"));
    }
  }

  /**
   * Whether the fields are of a game that is offered here. If so, they replace those in the form.
   * @param {DisputeFields} fields
   */
  #take(fields) {
    const { game, players } = fields;
    if (!(Object.hasOwn(this.data.shapes, game) && optionWith(choicesFor(game).players, players))) {
      return false;
    }
    if (game !== this.dispute.get("game")) {
      this.dispute.shape = this.data.shapes[game];
    }
    this.dispute.fields = fields;
    this.#draw();
    this.#fetchShape();
    return true;
  }

  /** Options and the number of players can change the pack, the places for cards and the moves. */
  async #fetchShape() {
    const { dispute } = this;
    const game = dispute.get("game");
    const rules = JSON.stringify(this.#rules());
    let shape = this.data.shapes[game];
    if (rules !== JSON.stringify(rulesFields(game, () => null))) {
      // What is wrong with the rules or the engine is told when the referee is asked.
      const request = this.engine.ask({ do: "game_shape", fields: this.#rules() }, make("div"));
      shape = await request.catch(() => shape);
    }
    if (rules === JSON.stringify(this.#rules()) && JSON.stringify(shape) !== JSON.stringify(dispute.shape)) {
      dispute.shape = shape;
      this.#draw();
      if (this.#verdict) {
        this.#show(this.#verdict);
      }
    }
  }

  #rules() {
    const { fields } = this.dispute;
    return rulesFields(fields.game, (name) => fields[name === "players" ? name : `rule.${name}`]);
  }

  /** @param {DisputeFields} rules */
  #chooseRules(rules) {
    const rest = Object.entries(this.dispute.fields).filter(([field]) => !field.startsWith("rule."));
    this.#take({ ...Object.fromEntries(rest), ...rules });
    this.#edited();
  }

  /** The rules and the names stay, for the next dispute is likely to be at the same table. */
  #startAgain() {
    const names = Object.entries(this.dispute.fields).filter(([field]) => field.startsWith("name."));
    this.#take({ ...this.#rules(), ...Object.fromEntries(names) });
    this.#edited();
  }

  #edited() {
    this.dispute.dropLeftovers();
    this.#draw();
    this.#leaveLink();
  }

  #typed() {
    one(this.form, ".rf-move").replaceChildren(...movePart(this.controls));
    this.#leaveLink();
  }

  /** A reload must bring back what was edited, not the link's dispute. */
  #leaveLink() {
    if (location.hash.startsWith(DISPUTE_PREFIX)) {
      history.replaceState(history.state, "", "#referee");
    }
    this.#forgetVerdict();
  }

  #forgetVerdict({ asked = false } = {}) {
    this.#asked = asked;
    this.#version += 1;
    this.#verdict = null;
    this.status.replaceChildren();
    this.stage.replaceChildren();
    this.#keep();
  }

  #keep() {
    const { lang } = document.documentElement;
    /** @type {KeptDispute} */
    const kept = {
      fields: this.dispute.fields,
      query: location.search,
      asked: this.#asked,
      verdict: this.#verdict,
      lang,
    };
    tabMemory.set("dispute", JSON.stringify(kept));
  }

  #draw() {
    const { form, controls } = this;
    const focused = form.querySelector(":focus")?.getAttribute("data-key");
    drawRules(form, this.dispute, (rules) => this.#chooseRules(rules));
    one(form, ".rf-table").replaceChildren(...trumpsPart(controls), tablePart(controls));
    one(form, ".rf-move").replaceChildren(...movePart(controls));
    one(form, ".rf-details > div").replaceChildren(...detailsPart(controls, () => this.#typed()));
    all(form, "[data-key]")
      .find(({ dataset }) => dataset.key === focused)
      ?.focus({ preventScroll: true });
  }

  async #judge({ scroll = true } = {}) {
    this.#forgetVerdict({ asked: true });
    const version = this.#version;
    try {
      const verdict = await this.engine.ask({ do: "judge", fields: this.dispute.fields }, this.status, {
        scroll,
      });
      if (version === this.#version) {
        this.#show(verdict);
        if (scroll) {
          one(this.stage, ".rf-line").focus({ preventScroll: true });
          this.stage.scrollIntoView({ block: "nearest" });
        }
      }
    } catch (error) {
      if (version === this.#version) {
        this.#forgetVerdict({ asked: !(error instanceof EngineRefusal) });
        const heading = error instanceof EngineRefusal ? make("b", {}, `${this.dispute.say("fault")}. `) : "";
        tell(this.status, "plain", heading, messageOf(error));
      }
    }
  }

  /** @param {Verdict} verdict */
  #show(verdict) {
    this.#asked = true;
    this.#verdict = verdict;
    this.stage.replaceChildren(verdictCard(verdict, this.followUps));
    this.#keep();
  }
}
