// What the page and the engine say to each other. durak/session/browser/ is the other end.

interface PlayPageData {
  words: Record<string, string>;
  tableWords: TableWords;
  /** The name of each level, by its id. */
  levels: Record<string, string>;
  /** The size of the largest replay that the engine reads. */
  mostBytes: number;
  /** The address of each game's page, by the game's id. */
  pages: Record<string, string>;
}

/** The parts of a move that are picked on the table. */
interface Picked {
  cards: string[];
  targets: string[];
  places: string[];
}

/** Without a `word`, the engine takes the likeliest one. */
interface TriedMove extends Picked {
  word?: string;
  suit?: string | null;
}

interface OfferedMove extends TriedMove {
  word: string;
  label: string;
  /** A tap on a card never makes this move unasked. */
  confirm: boolean;
  /** Its cards are picked on the table, not in the hand. */
  fromTable?: boolean;
  /** If set, it stands for any choice of its cards, up to this many, that is not offered by itself. */
  most?: number;
}

interface RuleLink {
  href: string;
  title: string;
}

interface Told {
  text: string;
  rule: RuleLink | null;
}

interface Refusal extends Told {
  /** Names the house rules that would allow the move, if any would. */
  otherwise: string;
}

/** A table's setup, and the styles that give it its height and place its areas. */
interface TablePlan {
  setup: Omit<TableSetup, "words">;
  /** The seat at the near edge. */
  nearest: number;
  heights: string;
  areas: Record<string, string>;
}

/** A game as the seat at the screen may know it. */
interface Scene extends Keeping {
  game: string;
  title: string;
  /** The address of its rules, as they are worded for its options. */
  rules: string;
  options: string[];
  seats: { short: string; long: string }[];
  /** Whose cards may be shown. Nobody's, while friends pass the device on. */
  seat: number | null;
  friends: boolean;
  /** How well the computer plays. */
  level: string;
  /** Sent if the request has `withMemory`. */
  memory?: MemoryRow[];
  waits: "player" | "computer" | "hand-over" | "nobody";
  canUndo: boolean;
  table: TablePlan;
  view: View;
  before: View | null;
  /** The table before it was cleared, if the move just made both laid cards and swept them away. */
  full: View | null;
  moves: OfferedMove[];
  /** Moves that a player might expect, offered so that the rule against them can be learnt. */
  forbidden: OfferedMove[];
  /** The cards in play that a move may name. */
  targets: string[];
  /** A sentence that names the seat to move. */
  whoseTurn: string;
  /** What is wanted of the player. */
  prompt: string;
  /** How the deal ended, once it has. */
  outcome: string;
  /** The losses at this table so far. */
  score: string;
  /** The ways to begin the next deal, where there is a choice. */
  firstLeads: { value: string; label: string; chosen: boolean }[];
  /** The page keeps its entries before `from`, and adds these. */
  log: { from: number; entries: Told[] };
}

/** Cards that are out of sight, and where they are known to be. */
interface MemoryRow {
  label: string;
  cards: string[];
}

interface Mistake {
  title: string;
  proved: boolean;
  verdict: string;
  /** Where its better line begins in the annotated replay. */
  step: number;
}

/** The annotated replay is in `text` and, if there are mistakes, in a viewer's `html`. */
interface MistakesFound {
  mistakes: Mistake[];
  html: string;
  text: string;
}

/** What the worker adds to an answer that has changed the game. */
interface Keeping {
  /** Whether it could keep the game. */
  kept?: boolean;
  /** The game's key, if that has changed. */
  keptAs?: string;
  /** Whether it changed because another tab had played on. */
  branched?: boolean;
}

/** The answer to each request. */
interface EngineAnswers {
  deal: Scene;
  again: Scene;
  play_on: Scene;
  open: Scene | { notSaved: true };
  resume: Scene | { lost: true };
  move: Scene | { refusal: Refusal };
  computer: Scene;
  reveal: Scene;
  undo: Scene;
  hint: { move: OfferedMove; reason: string } | { move?: undefined };
  memory: { memory: MemoryRow[] };
  mistakes: { done: number; total: number } | MistakesFound;
  text: { text: string };
  review: { html: string; text: string };
  referee: { html: string; warnings: { line: number; text: string }[] };
}

interface EngineRequest<Name extends keyof EngineAnswers = keyof EngineAnswers> {
  do: Name;
  /** Under which the worker keeps the game. */
  key?: string | null;
  bytes?: Uint8Array;
  [detail: string]: unknown;
}

type FailedStage = "download" | "start" | "run";

type WorkerMessage =
  | { progress: number }
  | { failed: FailedStage; cause: string }
  | { id: number; answer: { error?: string; line?: number | null; fault?: string } };
