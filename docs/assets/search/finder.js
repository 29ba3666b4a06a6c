// Finds passages and orders them. lunr scores each word (BM25); names, headings and the kind of page do the rest.

/** Multipliers. */
const FACTORS = { minorWord: 0.5, thisPage: 1.2 };
/** BM25's b. Lower than usual, as a question makes a long heading and a good one. */
const LENGTH_PENALTY = 0.5;
const MOST_QUERY_WORDS = 12;
const LONGEST_WORD = 40;

/**
 * @typedef {object} Phrase A name or a heading, as stems.
 * @property {string[]} stems
 * @property {string[]} major Without the minor words, unless it has no others.
 *
 * @typedef {object} Wording A heading and a text, which several games' pages may share.
 * @property {Phrase} heading
 * @property {{page: IndexedPage, passage: IndexedPassage}[]} places
 *
 * @typedef {object} QueryWord
 * @property {boolean} minor A passage need not have it.
 * @property {number} weight
 * @property {number} pagesNamed How many pages have it in a name.
 * @property {Map<string, number>} meanings
 * @property {Map<number, number>} scores By the index of each wording that has it.
 *
 * @typedef {object} Hit
 * @property {IndexedPage} page
 * @property {IndexedPassage} passage
 * @property {number} score
 * @property {boolean} byName The query names the page, and no place in it.
 * @property {number} others How many more pages have the same passage.
 */

class SearchFinder {
  /** @type {Wording[]} */
  #wordings = [];
  /** @type {Map<IndexedPage, Phrase[]>} */
  #names = new Map();

  /** @param {Pick<SearchIndex, "language" | "pages">} index */
  constructor({ language, pages }) {
    this.vocabulary = new Vocabulary(language);
    const builder = new lunr.Builder();
    builder.b(LENGTH_PENALTY);
    builder.field("heading");
    builder.field("text");
    /** @type {Map<string, Wording>} */
    const known = new Map();
    for (const page of pages) {
      const names = [page.title, ...page.names].map((name) => this.#phrase(name));
      this.#names.set(page, names);
      for (const passage of page.passages) {
        const [anchor, heading, text] = passage;
        const key = `${heading}\n${text}`;
        const wording = known.get(key) ?? { heading: this.#phrase(anchor && heading), places: [] };
        if (!known.has(key)) {
          const stems = this.vocabulary.learn(foldedWords(text));
          builder.add({ id: known.size, heading: wording.heading.stems, text: stems });
          known.set(key, wording);
        }
        wording.places.push({ page, passage });
      }
    }
    this.#wordings = [...known.values()];
    this.index = builder.build();
  }

  /**
   * The hits, best first, and a way to find the query's words in a text.
   * @param {string} query
   * @param {string} [here] The address of the reader's page.
   */
  find(query, here) {
    const words = this.#read(query);
    const major = words.filter((word) => !word.minor);
    const hits = this.#wordings.flatMap((wording, id) => {
      const [best, ...rest] = wording.places
        .flatMap((place) => this.#hit(place, id, words, here) ?? [])
        .sort(byScore);
      return best ? { ...best, others: rest.length } : [];
    });
    /** @type {(text: string) => string[][]} */
    const formsIn = (text) => {
      const present = [...new Set(foldedWords(text))];
      return major.map(({ meanings }) => present.filter((word) => meanings.has(this.vocabulary.stem(word))));
    };
    return { hits: hits.sort(byScore), formsIn };
  }

  /**
   * @param {string} text
   * @returns {Phrase}
   */
  #phrase(text) {
    const words = foldedWords(text);
    return { stems: this.vocabulary.learn(words), major: this.vocabulary.learn(this.#major(words)) };
  }

  /** @param {string[]} words */
  #major(words) {
    const major = words.filter((word) => !this.vocabulary.minor.has(word));
    return major.length ? major : words;
  }

  /**
   * @param {string} query
   * @returns {QueryWord[]}
   */
  #read(query) {
    const words = [...new Set(foldedWords(query))].slice(0, MOST_QUERY_WORDS);
    const major = this.#major(words);
    return words.map((word) => {
      const meanings = this.vocabulary.meanings(word.slice(0, LONGEST_WORD));
      const minor = !major.includes(word);
      const pagesNamed = [...this.#names.values()].filter((names) =>
        names.some((name) => name.major.some((stem) => meanings.has(stem))),
      ).length;
      return {
        minor,
        pagesNamed,
        weight: minor ? FACTORS.minorWord : 1,
        meanings,
        scores: this.#scores(meanings),
      };
    });
  }

  /** @param {Map<string, number>} meanings */
  #scores(meanings) {
    /** @type {Map<number, number>} */
    const scores = new Map();
    for (const field of ["heading", "text"]) {
      /** @type {Map<number, number>} */
      const best = new Map();
      for (const [stem, likeness] of meanings) {
        for (const { ref, score } of this.index.query((query) => query.term(stem, { fields: [field] }))) {
          best.set(Number(ref), Math.max(likeness * score, best.get(Number(ref)) ?? 0));
        }
      }
      for (const [id, score] of best) {
        scores.set(id, score + (scores.get(id) ?? 0));
      }
    }
    return scores;
  }

  /**
   * @param {Wording["places"][number]} place
   * @param {number} id Its wording's index.
   * @param {QueryWord[]} words
   * @param {string} [here]
   * @returns {Hit | undefined}
   */
  #hit({ page, passage }, id, words, here) {
    const [anchor, , , weight] = passage;
    const names = this.#names.get(page) ?? [];
    const named = anchor ? 0 : nameScore(names, words);
    const score = named + passageScore(this.#wordings[id].heading, id, names, words);
    const nearness = anchor && page.url === here ? FACTORS.thisPage : 1;
    return score > 0
      ? { page, passage, score: score * page.weight * weight * nearness, byName: named > 0, others: 0 }
      : undefined;
  }
}

/** @type {(one: Hit, other: Hit) => number} */
const byScore = (one, other) => other.score - one.score;
