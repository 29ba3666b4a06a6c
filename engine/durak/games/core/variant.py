"""A game with its players and options settled."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import TYPE_CHECKING

from durak.games.core import events, traits
from durak.games.core.layout import Layout
from durak.games.core.options import HouseRule, Settings, Value, spell_value
from durak.games.core.position import Position
from durak.games.core.view import Side
from durak.model.cards import Cards
from durak.model.errors import SetupError
from durak.model.events import Event, Log, share
from durak.model.hands import MOST_COPIES
from durak.model.text import Message, Text, either
from durak.model.verbs import Verb
from durak.model.zones import Zone

if TYPE_CHECKING:
    from durak.games.core.game import Game


class Variant:
    """Get one from `Game.variant`. Variants of the same game, players and settings are equal."""

    def __init__(self, game: "Game", players: int, settings: Settings) -> None:
        parts = game.assemble(players)
        for option in game.options:
            option.check(players, settings)
            parts = option.change(parts, settings[option.name])
        self.game = game
        self.players = players
        self.settings: Settings = MappingProxyType(dict(settings))
        self.pack = parts.pack * parts.packs
        self.deal = parts.deal
        self.play = parts.play
        self._announced = parts.announced
        if parts.pack_rule:
            self._announced += (Event(events.PACK, parts.pack_rule, number=len(self.pack)),)
        stages = self.play.stages()
        self._zones = {zone.name: zone for stage in reversed(stages) for zone in stage.zones}
        self._numbered_seats = tuple(map(str, range(players)))
        if max(Counter(self.pack).values()) > MOST_COPIES:
            raise ValueError(f"{game.id}: a pack may have at most {MOST_COPIES} copies of a card.")

    def __repr__(self) -> str:
        return f"<{self.game.id} for {self.players}: {dict(self.settings)}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Variant) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[object, ...]:
        return self.game, self.players, *self.settings.values()

    @property
    def zones(self) -> tuple[Zone, ...]:
        """Every zone of the game. Where its stages declare a zone differently, the first stage's."""
        return tuple(self._zones.values())

    @property
    def verbs(self) -> Mapping[str, Verb]:
        """Every verb of the game by its word."""
        return {verb.word: verb for stage in self.play.stages() for verb in stage.verbs}

    @property
    def sides(self) -> tuple[Side, ...]:
        return self.play.sides(self.players)

    @property
    def partnerships(self) -> tuple[Side, ...]:
        """The sides, unless everyone plays alone."""
        return self.sides if len(self.sides) < self.players else ()

    @property
    def gives_up_trumps(self) -> bool:
        """Whether a game that usually has trumps is played without."""
        return not self.play.trump_keys and bool(self.game.plain_variants()[0].play.trump_keys)

    def share(self, happened: Iterable[Event], seat: int | None) -> Iterator[Event]:
        """What `seat` may know of events in this game. `None` is an onlooker."""
        return share(happened, seat, self._zones)

    def traits(self) -> traits.Traits:
        """The variant on every point of comparison."""
        dealing = {"deal": self.deal.hands_fact, "trump": self.deal.trump_fact}
        jokers = {"jokers": traits.yes_if(any(card.joker for card in self.pack))}
        hallmark = {"hallmark": self.game.hallmark} if self.game.hallmark else {}
        return traits.USUAL | dealing | jokers | hallmark | self.play.traits()

    def changed_settings(self, replay_format: int | None = None) -> Settings:
        """The options whose values are not the defaults: today's, or those of a replay's format."""
        old = self.game.old_defaults(replay_format) if replay_format else {}
        return {
            option.name: self.settings[option.name]
            for option in self.game.options
            if self.settings[option.name]
            != old.get(option.name, option.default_for(self.players, self.settings))
        }

    def remedy(self, cards: Cards) -> Text | None:
        """Which option would bring in those of the `cards` that the pack lacks, if any one option would."""
        wanted = Counter(cards)
        if not (lacking := wanted - Counter(self.pack)):
            return None
        what = "several" if lacking.total() > 1 else "another" if set(lacking) <= set(self.pack) else "one"
        for option in self.game.options:
            fitting = [value for value in option.values if wanted <= Counter(self._pack_with(option, value))]
            if fitting:
                values = either(map(spell_value, fitting))
                return Message("option-would-bring-cards", name=option.name, what=what, values=values)
        return None

    def _pack_with(self, option: HouseRule, value: Value) -> Cards:
        """The pack with one option changed; no cards, if the game cannot be played so."""
        try:
            return self.game.variant(self.players, {**self.changed_settings(), option.name: value}).pack
        except SetupError:
            return ()

    def shuffle(self, rng: random.Random, seats: tuple[str, ...] = ()) -> Layout:
        deck = list(self.pack)
        rng.shuffle(deck)
        return self.deal.draw_lots(Layout(seats or self._numbered_seats, deck=tuple(deck)), rng)

    def start(self, layout: Layout, log: Log = None) -> Position:
        layout.check_cards(self.pack, self.remedy)
        return self._start(layout, log)

    def start_at_random(self, rng: random.Random) -> Position:
        return self._start(self.shuffle(rng), None)

    def _start(self, layout: Layout, log: Log) -> Position:
        if layout.deck is not None:
            if log:
                for event in self._announced:
                    log(event)
            layout = self.deal.lay_out(layout.deck, replace(layout, deck=None, opening=True), log)
        return self.play.start(layout, log)
