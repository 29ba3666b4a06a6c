"""A game's definition, and the same game with its players and options settled."""

import random
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from durak.games.core import traits
from durak.games.core.dealing import Deal
from durak.games.core.layout import Layout
from durak.games.core.options import Option, Settings, Value, settle, spell_value
from durak.games.core.play import Play
from durak.games.core.position import Position
from durak.games.core.records import amended
from durak.model.cards import Cards
from durak.model.errors import SetupError
from durak.model.events import Event, Log
from durak.model.hands import MOST_COPIES
from durak.model.rules import Reading, Rule
from durak.model.text import Text, either, spans

Naming = Literal["attested", "probable", "descriptive", "one-witness"]


class Parts(NamedTuple):
    """The mechanisms that a game is put together from, and what is `announced` before a deal."""

    pack: Cards
    deal: Deal
    play: Play[Any]
    announced: tuple[Event, ...] = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Game:
    """`rules` holds every rule that the game can cite, and its customs; its page must state them all.

    `assemble` gets the number of players and a value for every option, and may raise `SetupError`.
    `order` places the game in lists; `why_not` explains a number of players that is left out of `players`.
    """

    id: str
    family: str
    order: int
    name: Text
    naming: Naming
    summary: Text
    players: Sequence[int]
    rules: tuple[Rule, ...]
    assemble: Callable[[int, Settings], Parts]
    aliases: tuple[Text, ...] = ()
    options: tuple[Option, ...] = ()
    why_not: Mapping[int, Text] = field(default_factory=dict)
    _variants: dict[tuple[Value, ...], "Variant"] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def rules_by_id(self) -> Mapping[str, Rule]:
        return {rule.id: rule for rule in self.rules}

    @cached_property
    def readings(self) -> Mapping[Reading, tuple[Rule, ...]]:
        """Each reading once, with the rules that rest on it."""
        every = dict.fromkeys(reading for rule in self.rules for reading in rule.readings)
        return {reading: tuple(rule for rule in self.rules if reading in rule.readings) for reading in every}

    def variant(self, players: int, options: Mapping[str, object]) -> "Variant":
        if not isinstance(players, int) or players not in self.players:
            counts = spans(self.players)
            fault = Text(
                f"{self.id} is for {counts} players, not {players!r}.",
                f"Число игроков в {self.id}: {counts}, а не {players!r}.",
            )
            reason = self.why_not.get(players) if isinstance(players, int) else None
            raise SetupError(fault + reason if reason else fault, "seats")
        if not options and (players,) in self._variants:
            return self._variants[players,]
        settings = settle(self.id, self.options, players, options)
        key = (players, *settings.values())
        if key not in self._variants:
            parts = self.assemble(players, settings)
            if max(Counter(parts.pack).values()) > MOST_COPIES:
                raise ValueError(f"{self.id}: a pack may have at most {MOST_COPIES} copies of a card.")
            self._variants[key] = Variant(self, players, MappingProxyType(dict(settings)), *parts)
        if not options:
            self._variants[players,] = self._variants[key]
        return self._variants[key]

    def plain_variants(self) -> list["Variant"]:
        """The game under its default options, for each number of players that they suit."""
        variants = []
        for players in self.players:
            try:
                variants.append(self.variant(players, {}))
            except SetupError:
                continue
        return variants

    def facts(self) -> list[tuple[Text, Text]]:
        """Labels and values for the at-a-glance box, under the default options."""
        variants = self.plain_variants()
        deal, usual = variants[0].deal, [variant.players for variant in variants]
        players = Text.same(spans(usual))
        if len(usual) < len(self.players):
            most = max(self.players)
            players += Text(f"(up to {most} with more packs)", f"(до {most}, если колод несколько)")
        return [
            (Text("Players", "Игроков"), players),
            (Text("Cards in the pack", "Карт в колоде"), Text.same(spans(len(v.pack) for v in variants))),
            (Text("Deal", "Раздача"), deal.hands_fact),
            (Text("Trumps", "Козырь"), deal.trump_fact),
        ]


@dataclass(frozen=True, eq=False)
class Variant:
    game: Game
    players: int
    settings: Settings
    pack: Cards
    deal: Deal
    play: Play[Any]
    announced: tuple[Event, ...]

    def __repr__(self) -> str:
        return f"<{self.game.id} for {self.players}: {dict(self.settings)}>"

    def traits(self) -> traits.Traits:
        """The variant on every point of comparison."""
        return (
            traits.USUAL | {"deal": self.deal.hands_fact, "trump": self.deal.trump_fact} | self.play.traits()
        )

    def changed_settings(self) -> Settings:
        """The options whose values are not the defaults."""
        return {
            option.name: self.settings[option.name]
            for option in self.game.options
            if self.settings[option.name] != option.default_for(self.players, self.settings)
        }

    def remedy(self, cards: Cards) -> Text | None:
        """Which option would bring in those of the `cards` that the pack lacks, if any one option would."""
        wanted = Counter(cards)
        if not (lacking := wanted - Counter(self.pack)):
            return None
        if lacking.total() > 1:
            what = Text("them", "Эти карты появятся")
        elif set(lacking) <= set(self.pack):
            what = Text("another", "Ещё одна такая карта появится")
        else:
            what = Text("it", "Эта карта появится")
        for option in self.game.options:
            fitting = [value for value in option.values if wanted <= Counter(self._pack_with(option, value))]
            if fitting:
                values = either(map(spell_value, fitting))
                return Text(
                    f"The option “{option.name}” would bring {what.en} in, if set to {values.en}.",
                    f"{what.ru} в колоде, если задать настройке «{option.name}» значение {values.ru}.",
                )
        return None

    def _pack_with(self, option: Option, value: Value) -> Cards:
        """The pack with one option changed; no cards, if the game cannot be played so."""
        try:
            return self.game.variant(self.players, {**self.changed_settings(), option.name: value}).pack
        except SetupError:
            return ()

    def shuffle(self, rng: random.Random, seats: tuple[str, ...] = ()) -> Layout:
        deck = list(self.pack)
        rng.shuffle(deck)
        return self.deal.draw_lots(amended(Layout(seats) if seats else self._bare, deck=tuple(deck)), rng)

    @cached_property
    def _bare(self) -> Layout:
        return Layout(tuple(map(str, range(self.players))))

    def start(self, layout: Layout, log: Log = None) -> Position:
        layout.check_cards(self.pack, self.remedy)
        return self._start(layout, log)

    def start_at_random(self, rng: random.Random) -> Position:
        return self._start(self.shuffle(rng), None)

    def _start(self, layout: Layout, log: Log) -> Position:
        if layout.deck is not None:
            if log:
                for event in self.announced:
                    log(event)
            layout = self.deal.lay_out(layout.deck, amended(layout, deck=None, opening=True), log)
        return self.play.start(layout, log)
