"""A game's definition."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import product
from typing import Literal, NamedTuple

from durak.games.core.conflicts import ConflictError
from durak.games.core.options import Depends, HouseRule, Settings, Value, settle, with_defaults
from durak.games.core.parts import Parts
from durak.games.core.variant import Variant
from durak.model.errors import SetupError
from durak.model.rules import Gist, Rule
from durak.model.text import Message, Text, spans

Naming = Literal["attested", "probable", "descriptive", "one-witness"]
#: `stated`: a source derives the game from the other. `inferred`: a source derives it from some game, and we
#: judge which. `related`: a source calls them kin, and derives neither. `alike`: no source calls them kin.
Tie = Literal["stated", "inferred", "related", "alike"]
MOST_VARIANTS_KEPT = 256
#: What a wording gets for an option that nobody has set, and whose default depends on the number of players.
BY_PLAYERS = "by-players"


class Kin(NamedTuple):
    """The game under which this one stands in the family tree, or which it merely resembles."""

    other: str
    tie: Tie
    evidence: Text


class Origin(NamedTuple):
    """Where a game is recorded, and how early it is known. The message `game-ID.since` says the date in words."""

    #: An attribute of the message `land`.
    land: str
    #: For putting games in order: the earliest year that a source gives, or the middle of the period that it names.
    year: int | None = None

    @property
    def land_name(self) -> Text:
        return Message(f"land.{self.land}")


UNKNOWN_ORIGIN = Origin("unknown")


class Featured(NamedTuple):
    """One of the few games that most readers come for. The home page and the menu lead with them."""

    place: int
    #: A few words that tell it from the others.
    difference: Text


class OptionExperiment(NamedTuple):
    """The other side of a doubtful point, which simulation sets against the game's default."""

    players: int
    option: str
    value: Value
    policy: str = "sensible"


@dataclass(frozen=True, eq=False, kw_only=True)
class Game:
    """Its name is the message `game-ID`, which also has a `.summary`."""

    id: str
    family: str
    #: Its place in lists.
    order: int
    naming: Naming
    players: Sequence[int]
    #: Every rule that the game can cite, and its customs. Its page must state them all.
    rules: tuple[Rule, ...]
    #: The parts for a number of players, before any house rule has changed them.
    assemble: Callable[[int], Parts]
    options: tuple[HouseRule, ...] = ()
    #: "In a minute": five to eight sentences, enough to sit down and play.
    minute: tuple[Gist, ...] = ()
    aliases: tuple[Text, ...] = ()
    #: Explains a number of players that is left out of `players`.
    why_not: Mapping[int, Text] = field(default_factory=dict)
    #: What a player would remember of it that no other trait says. It tells the game from a close relative.
    hallmark: Text | None = None
    kin: Kin | None = None
    origin: Origin = UNKNOWN_ORIGIN
    featured: Featured | None = None
    experiments: tuple[OptionExperiment, ...] = ()
    #: Policies to simulate beside the usual one, to show how far a figure depends on who plays.
    contrasted_policies: tuple[str, ...] = ()
    #: How many deals two experts play, to see whether the finding on the seats holds. Each takes seconds.
    expert_deals: int = 0

    @property
    def name(self) -> Message:
        return Message(f"game-{self.id}")

    @property
    def summary(self) -> Text:
        return Message(f"game-{self.id}.summary")

    @property
    def since(self) -> Text | None:
        """How early the game is known, in a few words, if any source says."""
        return Message(f"game-{self.id}.since") if self.origin.year else None

    @cached_property
    def usual_settings(self) -> Settings:
        """Each option's default; `BY_PLAYERS` where that depends on how many play."""
        return {
            option.name: BY_PLAYERS if isinstance(option.default, Depends) else option.default
            for option in self.options
        }

    @cached_property
    def rules_by_id(self) -> Mapping[str, Rule]:
        """The rules as they are worded for the usual settings, or for the nearest that put each in force."""
        return {rule.id: rule.as_in_force(self.usual_settings) for rule in self.rules}

    def gists(self, settings: Settings) -> list[Gist]:
        """The sentences of "In a minute" whose rules are in force."""
        return [gist for gist in self.minute if self.rules_by_id[gist.rule].in_force(settings)]

    def choices(self, names: Collection[str]) -> Iterator[Settings]:
        """Every way to set those of the game's options that are among `names`. The usual one is first."""
        values = {
            option.name: dict.fromkeys((self.usual_settings[option.name], *option.values))
            for option in self.options
            if option.name in names
        }
        return (dict(zip(values, each, strict=True)) for each in product(*values.values()))

    def messages(self) -> list[Text]:
        parts: tuple[Rule | HouseRule, ...] = (*self.rules, *self.options)
        origin = filter(None, (self.origin.land_name, self.since))
        return [self.name, self.summary, *origin, *(text for part in parts for text in part.messages())]

    def variant(self, players: int, options: Mapping[str, object]) -> Variant:
        if not isinstance(players, int) or players not in self.players:
            fault = Message(
                "wrong-player-count", game=self.id, counts=spans(self.players), given=repr(players)
            )
            reason = self.why_not.get(players) if isinstance(players, int) else None
            raise SetupError(fault + reason if reason else fault, "seats")
        if not options:
            return _plain_variant(self, players)
        return _variant(self, players, tuple(settle(self.id, self.options, players, options).items()))

    def variant_seating(self, players: int, options: Mapping[str, object]) -> Variant:
        """As `variant`, but an option that only chooses the cards, if not given, is set so that all can play."""
        try:
            return self.variant(players, options)
        except ConflictError:
            free = (
                each for each in self.options if each.setup and each.conflicts and each.name not in options
            )
            for more in ({option.name: value} for option in free for value in option.values):
                with suppress(ConflictError):
                    return self.variant(players, {**options, **more})
            raise

    def old_defaults(self, replay_format: int) -> Settings:
        """The options whose defaults in a replay of this format are not today's."""
        return {
            option.name: option.format_1_default
            for option in self.options
            if replay_format == 1 and option.format_1_default is not None
        }

    def player_counts(self, chosen: Settings) -> list[int]:
        """The numbers of players that suit these options, with the others at their defaults."""
        conflicts = [conflict for option in self.options for conflict in option.conflicts]

        def suits(players: int) -> bool:
            settings = with_defaults(self.options, players, chosen)
            return not any(conflict.arises(players, settings) for conflict in conflicts)

        return list(filter(suits, self.players))

    def variants(self, chosen: Settings) -> Iterator[Variant]:
        """The game under these options, for each number of players that they suit."""
        return (self.variant(players, chosen) for players in self.player_counts(chosen))

    def plain_variants(self) -> list[Variant]:
        return list(self.variants({}))


@lru_cache(maxsize=MOST_VARIANTS_KEPT)
def _variant(game: Game, players: int, settings: tuple[tuple[str, Value], ...]) -> Variant:
    return Variant(game, players, dict(settings))


@lru_cache(maxsize=MOST_VARIANTS_KEPT)
def _plain_variant(game: Game, players: int) -> Variant:
    return _variant(game, players, tuple(settle(game.id, game.options, players, {}).items()))
