// The reasoning of "Which game is this?": which games fit the answers, and what to ask next.

/** The key of "I don't remember", which fits every game. */
const UNSURE = "unsure";
/** A question with more choices than this waits until other answers have cut them down. */
const EASY_CHOICES = 6;

/**
 * @param {QuizGame} game
 * @param {QuizAnswer} answer
 */
function isUsualAnswer(game, { question, key }) {
  return key === UNSURE || game.usual[question.point] === key;
}

/**
 * @param {QuizGame[]} games
 * @param {QuizAnswer} answer
 */
function gamesFitting(games, answer) {
  const { question, key } = answer;
  return games.filter(
    (game) => isUsualAnswer(game, answer) || Object.hasOwn(game.fits[question.point] ?? {}, key),
  );
}

/**
 * The answers in a query, in order, and the games that they leave. One that would leave none is passed over.
 * @param {URLSearchParams} query
 * @param {QuizData} data
 */
function narrowGames(query, { games, questions }) {
  /** @type {QuizAnswer[]} */
  const answers = [];
  let left = games;
  for (const point of new Set(query.keys())) {
    const question = questions.find((each) => each.point === point);
    const answer = question && { question, key: query.get(point) ?? "" };
    if (answer && gamesFitting(left, answer).length > 0) {
      answers.push(answer);
      left = gamesFitting(left, answer);
    }
  }
  return { answers, left };
}

/**
 * The choices that are true of at least one of the games.
 * @param {QuizQuestion} question
 * @param {QuizGame[]} games
 */
function choicesLeft(question, games) {
  return question.choices.filter(([key]) => gamesFitting(games, { question, key }).length > 0);
}

/**
 * The first unanswered question on which the games differ, unless a later one is easier to take in.
 * @param {QuizQuestion[]} questions
 * @param {QuizAnswer[]} answers
 * @param {QuizGame[]} games
 */
function nextQuizQuestion(questions, answers, games) {
  /** @param {QuizQuestion} question */
  const effort = (question) => Math.max(EASY_CHOICES, choicesLeft(question, games).length);
  return questions
    .filter((question) => !answers.some((answer) => answer.question === question))
    .filter(({ point }) => new Set(games.map((game) => game.usual[point])).size > 1)
    .sort((first, second) => effort(first) - effort(second))
    .at(0);
}

/**
 * The games whose usual rules are nearest to the answers.
 * @param {QuizGame[]} games
 * @param {QuizAnswer[]} answers
 */
function likeliestGames(games, answers) {
  const scores = games.map((game) => answers.filter((answer) => isUsualAnswer(game, answer)).length);
  return games.filter((_, place) => scores[place] === Math.max(...scores));
}

/**
 * The options under which the answers are true of a game.
 * @param {QuizGame} game
 * @param {QuizAnswer[]} answers
 * @returns {OptionValues}
 */
function optionsForAnswers(game, answers) {
  return Object.assign({}, ...answers.map(({ question, key }) => game.fits[question.point]?.[key]));
}
