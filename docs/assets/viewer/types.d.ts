// What the engine gives the scripts. durak/frames/table.py and durak/site/pages/viewer.py write it.

/** A card's name, such as "10♠" or "RJ". A card that is kept from the reader is null. */
type Card = string | null;

type Look = "hand" | "row" | "covered-row" | "stack" | "heap" | "pile" | "pairs" | "ring";

/** A place for cards, as the game declares it. */
interface Zone {
  name: string;
  look: Look;
  seenBy: "nobody" | "owner" | "everyone";
  /** Whether its owner names its cards in a move. */
  playable: boolean;
  /** Its name for a reader, if all the seats share it or it is a stack. */
  label?: string;
  /** For a zone that all the seats share: the area of the table where it lies. */
  area?: string;
  /** Whether a move names its cards by their places. */
  numbered?: boolean;
}

interface TableWords {
  ranks: Record<string, string>;
  /** For each card that a reconstruction supplied, the word of `table` that says so. */
  supplied?: Record<string, string>;
  jokers: Record<string, string>;
  table: Record<string, string>;
  role: Record<string, string>;
}

/** What stays the same on a table from step to step. */
interface TableSetup {
  /** The seat whose hand is played by tapping its cards. */
  tapped?: number;
  words: TableWords;
  seats: string[];
  commonZones: Zone[];
  seatZones: Zone[];
  /** Whether a hand is held by suit. Otherwise it keeps the engine's order, which is by rank. */
  bySuit: boolean;
  /** How many places the ring has, if there is one. */
  ring: number;
  /** The height of what lies in front of each hand. */
  front: number;
  /** The partnerships, each with its members' names. */
  sides?: { seats: number[]; name: string }[];
  /** How many cards of the common stack lie face down under the turned one. */
  underTurned?: number;
  /** What stands in place of the trumps, where it has been agreed to have none. */
  noTrumps?: string;
}

/** The table at one step. The keys of `cards` and `turned` are made by `zoneKey`. */
interface View {
  cards: Record<string, Card[]>;
  /** The card that lies face up under a stack. */
  turned: Record<string, string>;
  /** Whether the cards in play lie in pairs. */
  bout: boolean;
  /** The answers in a bout. `on` counts the cards in play from 0. */
  beats: { on: number[]; cards: string[] }[];
  trump: string | null;
  /** A second trump suit, which yields to the first. */
  lowTrump?: string;
  trumps: (string | null)[];
  turn: number | null;
  attacker: number | null;
  defender: number | null;
  taking: boolean;
  direction: number | null;
  out: number[];
  result: { winners: number[]; losers: number[]; epaulettes: string | null } | null;
}

interface SeatCards {
  seat: number;
  cards: string[];
}

interface DrawOptions {
  /** The view of the step before. Cards that have moved since are marked. */
  before?: View | null;
  /** The seat whose eyes to use; -1 is an onlooker's. By default every seat's cards show as they do to it. */
  as?: number | null;
  /** Cards that were tried and are not allowed. */
  refused?: SeatCards;
  /** Cards held up without being played. */
  showing?: SeatCards;
  ribbon?: string;
}

/** Lengths on the table are in card widths. */
interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A card, and the zone that it is in. `seat` is null in a zone that all the seats share. */
interface LyingCard {
  card: Card;
  zone: Zone;
  seat: number | null;
  faceUp: boolean;
}

/** A card at its place on the table. */
interface Spot extends LyingCard {
  x: number;
  y: number;
  degrees?: number;
  scale?: number;
  /** On the top card of a stack: how many it holds. */
  count?: number;
  /** In a covered row: the number by which a move names the card. */
  place?: number;
  /** It lies deep in a stack, and casts no shadow. */
  flat?: boolean;
  beaten?: boolean;
  moved?: boolean;
  refused?: boolean;
}

interface DrawnSpot extends Spot {
  node: HTMLElement;
}

/** A step of an example. Those past the last step are what comes of wrong answers. */
interface Frame {
  /** Only what differs from the parent's view. */
  view: Partial<View>;
  /** The frame whose position it follows, if that is not the one before. */
  parent?: number;
  /** How many side lines deep it is. */
  depth?: number;
  refused?: SeatCards;
  showing?: SeatCards;
  /** What to offer under the table: a question by its number, or a button by its name. */
  panel?: number | string;
  /** For a wrong answer: the step at which the question was asked, and where the arrows lead. */
  stop?: number;
  back?: number;
  next?: number;
}

interface ExampleData {
  table: TableSetup;
  frames: Frame[];
  words: { play: string; pause: string; copied: string; copy: string };
}

/** What a `dv-step` event tells. */
interface StepDetail {
  /** The page has put the example there, and not the reader. */
  quietly: boolean;
}

/** What the viewer's bundle gives to other scripts. */
interface Window {
  DurakViewer: typeof viewerOf;
  DurakTable: typeof Table;
  DurakCardName: typeof cardName;
}
