// The words of the site, and which of them a reader may mean by a word that they type.

/** How much a word counts when it is not a form of the one that was typed. */
const LIKENESS = { spelling: 0.9, synonym: 0.85, slip: 0.7, unfinished: 0.6, derived: 0.35 };
/** Below these lengths, too many unrelated words would be alike. */
const SHORTEST = { unfinished: 2, slip: 4, derived: 5, respelled: 5, fleetingVowel: 6 };

/** Ways of writing words, each with the stems of the words that it stands for. */
class Spellings {
  /** @type {Map<string, string[]>} */
  #stems = new Map();

  /** @param {[spelling: string, stem: string][]} pairs */
  constructor(pairs) {
    for (const [spelling, stem] of pairs) {
      this.#stems.set(spelling, [...this.exactly(spelling), stem]);
    }
    this.sorted = [...this.#stems.keys()].sort();
    this.tokens = lunr.TokenSet.fromArray(this.sorted);
  }

  /** @param {string} word */
  exactly(word) {
    return this.#stems.get(word) ?? [];
  }

  /** @param {string} start */
  beginning(start) {
    return this.sorted.filter((word) => word.startsWith(start)).flatMap((word) => this.exactly(word));
  }

  /**
   * With one letter added, dropped or changed, or two swapped.
   * @param {string} word
   */
  near(word) {
    const close = this.tokens.intersect(lunr.TokenSet.fromFuzzyString(word, 1));
    return close.toArray().flatMap((each) => this.exactly(each));
  }
}

class Vocabulary {
  /** @type {Map<string, string>} Each of the site's words, with its stem. */
  #words = new Map();
  /** @type {Spellings | undefined} */
  #stems;
  /** @type {{written: Spellings, latin: Spellings} | undefined} */
  #spelled;

  /** @param {SearchLanguage} language */
  constructor(language) {
    const plugins = /** @type {Record<string, {stemmer: lunr.Stemmer}>} */ (/** @type {unknown} */ (lunr));
    this.stemmer = plugins[language.code]?.stemmer ?? lunr.stemmer;
    this.replacements = language.latin;
    this.minor = new Set(language.minor.map(foldWord));
    this.synonyms = language.synonyms.map((group) => group.map((word) => this.stem(foldWord(word))));
  }

  /** @param {string} word Folded. */
  stem(word) {
    return this.#words.get(word) ?? String(this.stemmer(new lunr.Token(word)));
  }

  /**
   * Learns the words of a text, and gives their stems. Every text is learned before the first query.
   * @param {string[]} words Folded.
   */
  learn(words) {
    return words.map((word) => {
      const stem = this.stem(word);
      this.#words.set(word, stem);
      return stem;
    });
  }

  /**
   * The stems that a typed word may mean, each with its likeness, from 0 to 1.
   * @param {string} word Folded.
   */
  meanings(word) {
    this.#stems ??= new Spellings(
      [...new Set([...this.#words.values(), ...this.synonyms.flat()])].map((stem) => [stem, stem]),
    );
    const own = this.stem(word);
    const isMinor = this.minor.has(word);
    /** @type {Map<string, number>} */
    const found = new Map();
    /** @type {(stems: string[], likeness: number) => void} */
    const add = (stems, likeness) => {
      for (const stem of stems) {
        found.set(stem, Math.max(likeness, found.get(stem) ?? 0));
      }
    };
    add(this.#stems.exactly(own), 1);
    if (found.size === 0 && !isMinor) {
      this.#guess(word, this.#stems, add);
    } else if (word.length >= SHORTEST.respelled) {
      add(this.#spellings().latin.exactly(this.#inLatin(word)), LIKENESS.spelling);
    }
    for (const [stem, likeness] of [...found]) {
      add(this.synonyms.filter((group) => group.includes(stem)).flat(), likeness * LIKENESS.synonym);
    }
    add(isMinor ? [] : this.#relatives(own, this.#stems), LIKENESS.derived);
    return found;
  }

  /**
   * What a stemmer keeps apart: «козырь» and «козырной», «шестёрка» and «шестёрок».
   * @param {string} stem
   * @param {Spellings} stems
   */
  #relatives(stem, stems) {
    const longer = stem.length >= SHORTEST.derived ? stems.beginning(stem) : [];
    const near = stem.length >= SHORTEST.fleetingVowel ? stems.near(stem) : [];
    return [...longer, ...near.filter((other) => other.length !== stem.length)];
  }

  /**
   * A word that the site lacks is in other letters, or else unfinished, or else mistyped.
   * @param {string} word
   * @param {Spellings} stems
   * @param {(stems: string[], likeness: number) => void} add
   */
  #guess(word, stems, add) {
    const { written, latin } = this.#spellings();
    const plain = this.#inLatin(word);
    const respelled = word.length > SHORTEST.unfinished ? latin.exactly(plain) : [];
    const unfinished = word.length >= SHORTEST.unfinished ? written.beginning(word) : [];
    add(respelled, LIKENESS.spelling);
    add(unfinished, LIKENESS.unfinished);
    if (respelled.length + unfinished.length === 0 && plain.length >= SHORTEST.slip) {
      const stem = this.stem(word);
      add([...written.near(word), ...latin.near(plain)], LIKENESS.slip);
      add(stem.length > SHORTEST.slip ? stems.near(stem) : [], LIKENESS.slip);
      add(latin.beginning(plain), LIKENESS.unfinished);
    }
  }

  #spellings() {
    this.#spelled ??= {
      written: new Spellings([...this.#words]),
      latin: new Spellings([...this.#words].map(([word, stem]) => [this.#inLatin(word), stem])),
    };
    return this.#spelled;
  }

  /**
   * One spelling for «подкидной», podkidnoy, podkidnoj and podkidnoi.
   * @param {string} word
   */
  #inLatin(word) {
    return this.replacements
      .reduce((spelled, [from, to]) => spelled.replaceAll(from, to), word)
      .replace(/(\p{L})\1+/gu, "$1");
  }
}
