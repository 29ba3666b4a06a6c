// What the build tells search (durak/site/build/search.py writes it), and the part of lunr that search uses.

/** An anchor, a heading, the text with a line for each block, a weight as of a page, and for an item its section's heading. */
type IndexedPassage = [anchor: string, heading: string, text: string, weight: number, section: string];

interface IndexedPage {
  url: string;
  title: string;
  /** What else people call it. */
  names: string[];
  /** How likely a player is to want it. 1 is usual. */
  weight: number;
  /** The first is the top of the page, and has no anchor. */
  passages: IndexedPassage[];
}

interface SearchLanguage {
  code: string;
  minor: string[];
  synonyms: string[][];
  /** Replacements that bring every spelling of a name to one, in the order in which they are made. */
  latin: [string, string][];
}

interface SearchIndex {
  language: SearchLanguage;
  messages: Record<"found" | "more" | "others" | "none", string>;
  pages: IndexedPage[];
}

/** What the page that a hit leads to should mark. */
interface SearchLanding {
  /** As `placeOf` gives it. */
  place: string;
  /** The anchor of the next passage, if there is one. */
  until?: string;
  /** For each word of the query, its forms in the passage. */
  words: string[][];
}

interface Window {
  DurakIndex: SearchIndex;
  DurakSearch: { Finder: typeof SearchFinder; Results: typeof SearchResults };
  DurakLand: (landing: SearchLanding) => Promise<void>;
}

declare namespace lunr {
  type Stemmer = (token: Token) => Token;
  const stemmer: Stemmer;

  class Token {
    constructor(word: string);
  }

  class TokenSet {
    static fromArray(sorted: string[]): TokenSet;
    static fromFuzzyString(word: string, edits: number): TokenSet;
    intersect(other: TokenSet): TokenSet;
    toArray(): string[];
  }

  class Builder {
    b(lengthPenalty: number): void;
    field(name: string): void;
    add(document: Record<string, number | string[]>): void;
    build(): Index;
  }

  interface Index {
    query(fill: (query: Query) => void): { ref: string; score: number }[];
  }

  interface Query {
    term(term: string, options: { fields: string[] }): void;
  }
}
