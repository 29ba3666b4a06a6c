// What the referee's form and the engine say to each other. durak/session/browser/disputes.py is the other end.

/** All that the reader has entered. durak/session/referee/dispute.py names the fields. */
type DisputeFields = Record<string, string>;

interface ZoneToFill {
  name: string;
  label: string;
  perSeat: boolean;
  /** Whether anyone could name its cards. */
  seen: boolean;
}

/** What the form has to offer for a game under some options. */
interface GameShape {
  /** Each different card, lowest first, between spaces. */
  pack: string;
  copies: number;
  /** Whether cards lie in pairs, and not in a pile. */
  bouts: boolean;
  trumps: ("trump" | "trumps")[];
  /** Whether a seat may have no trumps of its own. */
  trumpsOptional: boolean;
  zones: ZoneToFill[];
  verbs: {
    word: string;
    label: string;
    takes: "nothing" | "cards" | "optional-cards" | "cards-on-targets" | "place" | "suit";
    fromTable: boolean;
  }[];
}

interface RefereePageData {
  words: Record<string, string>;
  /** By game, for its usual rules and players. */
  shapes: Record<string, GameShape>;
  /** By the number of players. */
  seats: Record<string, string[]>;
}

interface Decision {
  answer: "yes" | "no";
  line: string;
  why: string;
  rule: RuleLink & { text: string };
  notes: string[];
  /** The house rules under which the answer would differ. */
  otherwise: string[];
}

interface FollowUp {
  answer: "depends";
  line: string;
  asks: "trump" | "cards" | "size" | "first-bout";
  field: string;
}

type Verdict = Decision | FollowUp;

interface EngineAnswers {
  game_shape: GameShape;
  judge: Verdict;
}
