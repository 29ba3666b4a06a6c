// "Which game is this?" on the page. Each answer is a step in the history, so the browser's Back takes it back.

/** The list of games still possible is folded while it is longer than this. */
const FEW_GAMES_LEFT = 6;

class WhichGame {
  /** @type {QuizAnswer[]} */
  #answers = [];
  #place;
  #data;

  /**
   * @param {HTMLElement} root
   * @param {QuizData} data
   */
  constructor(root, data) {
    this.#place = one(root, ".cmp-result");
    this.#data = data;
    showForAddress(() => this.#show());
  }

  #show() {
    const { answers, left } = narrowGames(queryInAddress(), this.#data);
    this.#answers = answers;
    const question = nextQuizQuestion(this.#data.questions, answers, left);
    this.#place.replaceChildren(
      ...(question ? this.#asking(question, left) : this.#verdict(left)),
      ...(answers.length > 0 ? this.#answersSoFar() : []),
    );
  }

  /**
   * @param {string} words
   * @param {QuizAnswer[]} answers What the answers are once it is pressed.
   * @param {string} [className]
   */
  #button(words, answers, className = "cmp-quiet") {
    const onclick = () => {
      const names = this.#data.questions.map(({ point }) => point);
      const entries = answers.map(({ question, key }) => [question.point, key]);
      history.pushState(null, "", addressWithQuery(names, entries));
      this.#show();
      const title = one(this.#place, "h2");
      title.focus({ preventScroll: true });
      title.scrollIntoView({ block: "nearest" });
    };
    return make("button", { className, onclick }, words);
  }

  /**
   * A link to the game's rules, with the options that the answers call for.
   * @param {QuizGame} game
   */
  #link(game) {
    const query = new URLSearchParams(optionsForAnswers(game, this.#answers)).toString();
    return make("a", { href: query ? `${game.url}?${query}` : game.url }, game.name);
  }

  /**
   * @param {QuizQuestion} question
   * @param {QuizGame[]} left
   */
  #asking(question, left) {
    const { say } = this.#data;
    /** @param {string} key */
    const answering = (key) => [...this.#answers, { question, key }];
    const choices = choicesLeft(question, left).map(([key, words]) =>
      this.#button(words, answering(key), ""),
    );
    return [
      make("h2", { tabIndex: -1 }, question.words),
      make("div", { className: "cmp-choices" }, ...choices, this.#button(say.unsure, answering(UNSURE))),
      make(
        "details",
        { className: "cmp-left", open: left.length <= FEW_GAMES_LEFT },
        make("summary", {}, say.left.replace("{}", String(left.length))),
        make("p", {}, ...left.flatMap((game) => [", ", this.#link(game)]).slice(1)),
      ),
    ];
  }

  /** @param {QuizGame[]} left */
  #verdict(left) {
    const { say } = this.#data;
    const likeliest = likeliestGames(left, this.#answers);
    const others = left.filter((game) => !likeliest.includes(game));
    return [
      make("h2", { tabIndex: -1 }, likeliest.length > 1 ? say.several : say.found),
      ...likeliest.map((game) => this.#described(game, "cmp-found")),
      ...(others.length > 0 ? [make("h3", {}, say.others)] : []),
      ...others.map((game) => this.#described(game, "cmp-other")),
    ];
  }

  /**
   * @param {QuizGame} game
   * @param {string} className
   */
  #described(game, className) {
    const byOption = Object.keys(optionsForAnswers(game, this.#answers)).length > 0;
    const note = byOption ? ` (${this.#data.say.by_option})` : "";
    return make("p", { className }, this.#link(game), note, make("br"), game.summary);
  }

  #answersSoFar() {
    const { say } = this.#data;
    const items = this.#answers.map(({ question, key }, place) => {
      const words = new Map(question.choices).get(key) ?? say.unsure;
      const change = this.#button(say.change, this.#answers.slice(0, place));
      change.ariaLabel = `${say.change}: ${question.words}`;
      return make("li", {}, make("span", {}, `${question.words} `, make("b", {}, words)), change);
    });
    const back = this.#button(say.back, this.#answers.slice(0, -1));
    return [
      make("h3", {}, say.answers),
      make("ol", { className: "cmp-answers" }, ...items),
      make("p", { className: "cmp-controls" }, back, this.#button(say.again, [])),
    ];
  }
}
