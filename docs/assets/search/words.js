// Cutting text into words, and marking some of them.

/** @param {string} word */
function foldWord(word) {
  return word
    .toLowerCase()
    .normalize("NFC")
    .replaceAll("ё", "е")
    .replace(/'|’|\u0301/g, "");
}

/**
 * The words of a text at the odd places, and what lies between them at the even ones.
 * @param {string} text
 */
function cutAtWords(text) {
  return text.split(/([\p{L}\p{N}][\p{L}\p{N}\p{M}'’]*)/u);
}

/** @param {string} text */
function foldedWords(text) {
  return cutAtWords(foldWord(text)).filter((_, place) => place % 2);
}

/**
 * @param {string} text
 * @param {string[][]} words Folded.
 */
function withMarks(text, words) {
  const wanted = new Set(words.flat());
  return cutAtWords(text).map((piece) =>
    wanted.has(foldWord(piece)) ? make("mark", { className: "found" }, piece) : piece,
  );
}

/**
 * The index of the first text that has the most words of a query.
 * @param {string[]} texts
 * @param {string[][]} words The forms of each word.
 */
function fullestText(texts, words) {
  const counts = texts
    .map(foldedWords)
    .map((present) => words.filter((forms) => forms.some((form) => present.includes(form))).length);
  return counts.indexOf(Math.max(...counts));
}
