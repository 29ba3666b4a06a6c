// How well a page's names and a passage answer a query.

/** Points. An uncommon word in a passage's text scores about 4. */
const POINTS = { pageName: 40, partOfPageName: 10, wholeHeading: 18, pairInHeading: 2, namesItsPage: 9 };

/** @param {number[]} numbers */
function meanOf(numbers) {
  return numbers.reduce((sum, number) => sum + number, 0) / (numbers.length || 1);
}

/**
 * @param {QueryWord} word
 * @param {string[]} stems
 */
function likenessIn(word, stems) {
  return Math.max(0, ...stems.map((stem) => word.meanings.get(stem) ?? 0));
}

/**
 * How much of a name or a heading the query says, from 0 to 1.
 * @param {string[]} stems
 * @param {QueryWord[]} words
 */
function shareSaid(stems, words) {
  return meanOf(stems.map((stem) => Math.max(0, ...words.map((word) => likenessIn(word, [stem])))));
}

/**
 * How much of the query something has, from 0 to 1.
 * @param {QueryWord[]} words
 * @param {(word: QueryWord) => number} likeness
 */
function shareHeard(words, likeness) {
  return meanOf(words.map((word) => word.weight * likeness(word))) / meanOf(words.map((word) => word.weight));
}

/**
 * How many of a query's words follow the word before them in a heading too, as in "how many".
 * @param {string[]} stems
 * @param {QueryWord[]} words
 */
function pairsIn(stems, words) {
  return words.filter((word, place) =>
    stems.some((stem, at) => word.meanings.has(stem) && words[place - 1]?.meanings.has(stems[at - 1])),
  ).length;
}

/**
 * A page comes first if the query is one of its names, and early if the query is made of their words.
 * @param {Phrase[]} names
 * @param {QueryWord[]} words
 */
function nameScore(names, words) {
  const major = words.filter((word) => !word.minor);
  const stems = names.flatMap((name) => name.stems);
  const likenesses = major.map((word) => likenessIn(word, stems));
  if (likenesses.length === 0 || likenesses.includes(0)) {
    return 0;
  }
  const scores = names.map((name) => {
    const isWhole = name.major.every((stem) => major.some((word) => word.meanings.has(stem)));
    const fit = shareSaid(name.stems, words) + shareHeard(words, (word) => likenessIn(word, name.stems));
    return (isWhole ? POINTS.pageName : POINTS.partOfPageName) * fit;
  });
  return meanOf(likenesses) ** 2 * Math.max(...scores);
}

/**
 * A passage needs more than half of the query, or half if that is its heading. Its page's name may supply some:
 * in «подкидной козырь» the first word picks the page, and the second the passage.
 * @param {Phrase} heading
 * @param {number} id Its wording's index.
 * @param {Phrase[]} names Its page's.
 * @param {QueryWord[]} words
 */
function passageScore(heading, id, names, words) {
  const major = words.filter((word) => !word.minor);
  if (!major.some((word) => word.scores.has(id))) {
    return 0;
  }
  /** @type {(word: QueryWord) => number} */
  const inName = (word) => Math.max(...names.map((name) => likenessIn(word, name.major)));
  const share = meanOf(major.map((word) => Number(word.scores.has(id) || inName(word) > 0)));
  if (share < 0.5 || (share === 0.5 && shareSaid(heading.major, major) < 0.5)) {
    return 0;
  }
  const said = meanOf([shareSaid(heading.major, words), shareSaid(heading.stems, words)]);
  let score = POINTS.pairInHeading * pairsIn(heading.stems, words) * said;
  for (const word of words) {
    const own = word.scores.get(id) ?? 0;
    const naming =
      major.length > 1 ? (POINTS.namesItsPage * inName(word) ** 2) / Math.sqrt(word.pagesNamed || 1) : 0;
    score += word.weight * Math.max(own, naming);
  }
  /** @type {(word: QueryWord) => number} */
  const inHeading = (word) => Math.max(likenessIn(word, heading.stems), inName(word));
  const heard = shareHeard(major, inHeading) ** 2 * meanOf([1, shareHeard(words, inHeading)]);
  return score * share ** 2 + POINTS.wholeHeading * heard * Math.sqrt(said);
}
