// The options that a reader has chosen, and what the game's declared conflicts say of them.

/**
 * @param {OptionValues} settings
 * @param {OptionCondition} condition
 */
function meets(settings, condition) {
  return Object.entries(condition).every(([name, values]) => values.includes(settings[name]));
}

/** A value for every option of a game. It never changes: `with` gives another. */
class RuleChoice {
  /**
   * @param {OptionsData} game
   * @param {OptionValues} [chosen] The other options have their usual values.
   */
  constructor(game, chosen = {}) {
    this.game = game;
    this.settings = { ...game.usual, ...chosen };
    /** What differs from the usual, in the order of the game's options. */
    this.changes = game.options
      .filter((name) => this.settings[name] !== game.usual[name])
      .map((name) => [name, this.settings[name]]);
    this.conflicts = game.conflicts.filter(({ when }) => meets(this.settings, when));
    const refused = this.conflicts.flatMap(({ idle, players }) => (idle ? [] : players));
    /** How many can play so. */
    this.players = game.players.filter((count) => !refused.includes(count));
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  with(name, value) {
    return new RuleChoice(this.game, { ...this.settings, [name]: value });
  }

  /**
   * Why an option cannot have its value here, if it cannot.
   * @param {string} name
   */
  obstacle(name) {
    const unplayable = this.players.length === 0;
    const obstacles = this.conflicts.filter(({ when, idle }) =>
      idle ? idle === name : unplayable && name in when,
    );
    return obstacles.sort((a, b) => b.players.length - a.players.length)[0]?.reason;
  }

  /**
   * Why an option's value suits fewer numbers of players than its usual one would, if it does.
   * @param {string} name
   */
  narrowing(name) {
    const otherwise = this.with(name, this.game.usual[name]).players;
    return this.conflicts.find(({ idle, players }) => !idle && players.some((n) => otherwise.includes(n)))
      ?.reason;
  }

  /**
   * The nearest choice that can be played: later options give way to earlier ones.
   * @param {(name: string, reason: string) => void} [onDropped]
   * @returns {RuleChoice}
   */
  playable(onDropped) {
    for (const [name] of [...this.changes].reverse()) {
      const reason = this.obstacle(name);
      if (reason) {
        onDropped?.(name, reason);
        return this.with(name, this.game.usual[name]).playable(onDropped);
      }
    }
    return this;
  }

  /** @param {OptionSet} set */
  matches({ options }) {
    return (
      this.changes.length === Object.keys(options).length &&
      this.changes.every(([name, value]) => options[name] === value)
    );
  }

  /**
   * An address with this choice in its query, in place of any other.
   * @param {string} href
   */
  inAddress(href) {
    const address = new URL(href);
    for (const name of this.game.options) {
      address.searchParams.delete(name);
    }
    for (const [name, value] of this.changes) {
      address.searchParams.append(name, value);
    }
    return address;
  }
}
