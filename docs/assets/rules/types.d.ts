// What a game's page tells its script. durak/site/pages/your_rules.py writes it.

/** Options by name, each with its value as an address spells it. */
type OptionValues = Record<string, string>;

/** Met when each of its options has one of the values listed. */
type OptionCondition = Record<string, string[]>;

interface OptionConflict {
  when: OptionCondition;
  /** The numbers of players that it rules out. */
  players: number[];
  reason: string;
  /** The option that would do nothing, if that is all that is wrong. */
  idle: string | null;
}

interface OptionSet {
  options: OptionValues;
  players: number | null;
}

interface OptionsData {
  players: number[];
  /** Their names, in order. */
  options: string[];
  usual: OptionValues;
  conflicts: OptionConflict[];
  sets: Record<string, OptionSet>;
}
