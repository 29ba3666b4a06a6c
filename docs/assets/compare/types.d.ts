// What the comparisons tell their script. durak/site/pages/compare.py writes it.

interface ListedGame {
  id: string;
  name: string;
  summary: string;
  url: string;
}

/** A row of the table of all games. */
interface FilteredGame {
  /** Its value for each filter but `players` and `pack`. */
  keys: Record<string, string>;
  /** The numbers of players and the sizes of pack that go together. */
  tables: [players: number, pack: number][];
}

interface ComparedGame extends ListedGame {
  /** Its words on each point that arises in it. */
  facts: Record<string, string>;
  /** Words to show in place of some of those. They make no difference between games. */
  fuller: Record<string, string>;
}

interface ComparisonData {
  games: ComparedGame[];
  /** The ids of the games to show until the reader chooses. */
  atFirst: string[];
  points: [point: string, label: string][];
  say: Record<string, string>;
}

interface QuizGame extends ListedGame {
  /** The key of its answer on each point, under its usual rules. */
  usual: Record<string, string>;
  /** Other answers that can be true of it, by point and key, each with the options that it takes. */
  fits: Record<string, Record<string, OptionValues> | undefined>;
}

interface QuizQuestion {
  point: string;
  words: string;
  choices: [key: string, words: string][];
}

interface QuizAnswer {
  question: QuizQuestion;
  key: string;
}

interface QuizData {
  games: QuizGame[];
  questions: QuizQuestion[];
  say: Record<string, string>;
}
