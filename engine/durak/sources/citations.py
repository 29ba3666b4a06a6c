"""A game's citations: the clauses of each of its rules and names, and its readings."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property

from durak.games.core.game import Game
from durak.games.core.options import Settings
from durak.model.rules import Rule
from durak.sources.bibliography import bibliography
from durak.sources.citation_files import CitationFile, Cited, game_file, read_file
from durak.sources.clauses import Clause, Reading


@dataclass(frozen=True)
class GameCitations:
    game: Game
    #: Those that it includes, and then its own. Of two that cite one rule or name, the later alone counts.
    files: tuple[CitationFile, ...]

    @cached_property
    def rules(self) -> Cited:
        """All the clauses of each rule, under whatever options."""
        cited = {name: clauses for file in self.files for name, clauses in file.rules.items()}
        return {name: cited.get(name, ()) for name in self.game.rules_by_id}

    @cached_property
    def names(self) -> Cited:
        """The clauses of each name, by the id of its message: `game-navalka`, `game-navalka.alias`."""
        return {name: clauses for file in self.files for name, clauses in file.names.items()}

    def clauses(self, rule_id: str, chosen: Settings | None = None) -> tuple[Clause, ...]:
        """Those that hold for the rule as it is worded for these options, or for the nearest that put it in force."""
        rule = self.game.rules_by_id[rule_id]
        settings = {**self.game.usual_settings, **(chosen or {})}
        # A wording has its own value for an option that the game lacks.
        values = {**dict(rule.text.arguments), **settings, **rule.needs(settings)}
        return tuple(clause for clause in self.rules[rule_id] if clause.holds(values))

    def options_of(self, rule_id: str) -> set[str]:
        """The game's options on which the rule's clauses depend."""
        return {name for clause in self.rules[rule_id] for name in clause.when} & set(
            self.game.usual_settings
        )

    def possible_clauses(self, rule_id: str) -> tuple[Clause, ...]:
        """Those that hold under some options. A shared file may have others, for other games."""
        chosen = self.game.choices(self.options_of(rule_id))
        holding = {clause for choice in chosen for clause in self.clauses(rule_id, choice)}
        return tuple(clause for clause in self.rules[rule_id] if clause in holding)

    def readings_of(self, rule_id: str) -> tuple[Reading, ...]:
        return self._readings_by_rule[rule_id]

    @cached_property
    def _readings_by_rule(self) -> Mapping[str, tuple[Reading, ...]]:
        return {
            name: tuple(dict.fromkeys(each.reading for each in self.possible_clauses(name) if each.reading))
            for name in self.rules
        }

    @cached_property
    def readings(self) -> Mapping[Reading, tuple[Rule, ...]]:
        """Each reading once, with the rules that rest on it."""
        found: dict[Reading, tuple[Rule, ...]] = {}
        for rule in self.game.rules_by_id.values():
            for reading in self.readings_of(rule.id):
                found[reading] = (*found.get(reading, ()), rule)
        return found


@cache
def citations_of(game: Game) -> GameCitations:
    if not game_file(game.id).is_file():
        return GameCitations(game, ())
    own = read_file(game_file(game.id))
    return GameCitations(game, (*map(read_file, own.includes), own))


def forget() -> None:
    """Have edited files read again."""
    for cached in (bibliography, read_file, citations_of):
        cached.cache_clear()
