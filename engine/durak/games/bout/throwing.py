"""Throwing in: who is asked to add cards to a bout, when, and what they may add."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from durak.games.bout import events
from durak.games.bout.attack import Limit
from durak.games.bout.position import BoutPosition
from durak.games.core import events as common_events
from durak.games.core.listing import of_one_rank, rank_groups
from durak.games.core.parts import Parts
from durak.model.cards import Cards
from durak.model.events import Event, Log
from durak.model.hands import COUNT, RANKS
from durak.model.memo import Memo
from durak.model.moves import PASS, Move, Moves
from durak.model.rules import Rule
from durak.model.text import Message, Text

_ADDS = Memo(partial(of_one_rank, "add"))

_PASS = (PASS,)

Throwers = Callable[[BoutPosition], tuple[int, ...]]


def everyone(at: BoutPosition) -> tuple[int, ...]:
    return at.others


def attacker_alone(at: BoutPosition) -> tuple[int, ...]:
    return (at.attacker,)


def neighbours(at: BoutPosition) -> tuple[int, ...]:
    holding = [seat for seat in at.clockwise_from(at.defender)[1:] if at.hands[seat]]
    return tuple(dict.fromkeys((at.attacker, *holding[:1])))


_WHO: dict[Throwers, Text] = {
    everyone: Message("trait-adding-anyone"),
    attacker_alone: Message("trait-adding-attacker"),
    neighbours: Message("trait-adding-neighbours"),
}


@dataclass(frozen=True, eq=False, kw_only=True, slots=True)
class Throwing(ABC):
    """Players are asked once the table is beaten or given up, and if `early`, also before the defender's answer."""

    early: bool = False

    def ask(self, at: BoutPosition, word: str, log: Log) -> bool:
        """After a move of this word, give the turn to the first in line who can add something, if any."""
        if word == "add":
            line = at.asking
        elif word == "pass":
            line = at.asking[1:]
        else:
            line = self.line_up(at, word, log)
        while line:
            seat = line[0]
            if (matching := at.hands[seat] & at.ranks) and (offers := self.adds(at, matching)):
                at.turn, at.asking, at.offers = seat, line, offers
                return True
            if log:
                spent = word == "add" and seat == at.turn
                log(Event(common_events.NO_MORE if spent else common_events.SKIPPED, self.rule(at), seat))
            line = line[1:]
        return False

    @abstractmethod
    def line_up(self, at: BoutPosition, word: str, log: Log) -> tuple[int, ...]:
        """Who is to be asked, in order, after a move of this word that was not itself an answer to the asking."""

    @abstractmethod
    def adds(self, at: BoutPosition, matching: int) -> Moves:
        """What could be added from the part of a hand that matches the ranks on the table."""

    def moves(self, at: BoutPosition) -> Moves:
        return at.offers + _PASS

    @abstractmethod
    def rule(self, at: BoutPosition) -> Rule:
        """The rule under which a player is being asked."""

    @abstractmethod
    def trait(self) -> Text:
        """Who throws in, in a few words."""

    def remembers(self, at: BoutPosition) -> int:
        """Whatever decides later offers but cannot be told from which cards are on the table."""
        return 0

    def tell(self, at: BoutPosition, move: Move, log: Callable[[Event], None]) -> None:
        log(Event(events.ADD if move.cards else common_events.PASS, self.rule(at), at.turn, move.cards))

    @abstractmethod
    def refusal(self, at: BoutPosition, move: Move) -> Event:
        """Why an `add` or a `pass` is not legal."""


@dataclass(frozen=True, eq=False, kw_only=True, slots=True)
class Voluntary(Throwing):
    """Whenever the table is beaten, and once more after a take, the throwers may add ranks that lie on it."""

    add_rule: Rule
    throwers_rule: Rule
    after_take_rule: Rule
    throwers: Throwers = everyone
    after_take: bool = True
    #: The limit once the defender has taken, if it is not the bout's usual one.
    limit_after_take: Limit | None = None
    #: If set, the rule that narrows the ranks to those of the beating cards.
    defence_only: Rule | None = None

    def line_up(self, at: BoutPosition, word: str, log: Log) -> tuple[int, ...]:
        if word == "beat" or self.after_take:
            return self.throwers(at)
        if log:
            log(Event(events.NOTHING_FOLLOWS, self.after_take_rule))
        return ()

    def adds(self, at: BoutPosition, matching: int) -> Moves:
        if self.defence_only:
            matching &= at.defence_ranks
        return _ADDS[self._limit(at).room(at, at.defender)].few[matching]

    def rule(self, at: BoutPosition) -> Rule:
        return self.after_take_rule if at.taking else self.add_rule

    def tell(self, at: BoutPosition, move: Move, log: Callable[[Event], None]) -> None:
        Throwing.tell(self, at, move, log)
        if move.cards and at.turn != at.attacker:
            log(Event(events.JOINS_IN, self.throwers_rule, at.turn))

    def refusal(self, at: BoutPosition, move: Move) -> Event:
        if len(rank_groups(tuple(sorted(move.cards)))) > 1:
            return Event(events.MIXED_RANKS, self.add_rule, cards=move.cards)
        if not RANKS[move.cards[0]] & (at.defence_ranks if self.defence_only else at.ranks):
            if self.defence_only:
                covers = tuple(card for beat in at.beats for card in beat.cards)
                return Event(events.RANK_NOT_IN_DEFENCE, self.defence_only, cards=move.cards, targets=covers)
            lying = at.beaten() + at.unbeaten
            return Event(events.RANK_NOT_ON_TABLE, self.add_rule, cards=move.cards, targets=lying)
        return self._limit(at).exceeded(at, at.defender, move.cards)

    def trait(self) -> Text:
        return _WHO[self.throwers]

    def remembers(self, at: BoutPosition) -> int:
        return at.defence_ranks if self.defence_only else 0

    def _limit(self, at: BoutPosition) -> Limit:
        return (at.taking and self.limit_after_take) or at.play.limit


def changed(parts: Parts, **changes: Any) -> Parts:
    """For a house rule: the parts with these fields of the throwing in changed."""
    play: Any = parts.play
    return parts.with_play(throwing=replace(play.throwing, **changes))


@dataclass(frozen=True, eq=False)
class Compulsory(Throwing):
    """Straight after the lead, all but the attacker must add its rank; only the trump may be kept."""

    add_rule: Rule
    trump_rule: Rule
    early: bool = field(default=True, kw_only=True)

    def line_up(self, at: BoutPosition, word: str, log: Log) -> tuple[int, ...]:
        if word == "lead":
            return tuple([seat for seat in at.clockwise_from(at.defender) if seat != at.attacker])
        return ()

    def adds(self, at: BoutPosition, matching: int) -> Moves:
        return _ADDS[COUNT].few[matching]

    def moves(self, at: BoutPosition) -> Moves:
        return at.offers if self._owed(at) else super().moves(at)

    def rule(self, at: BoutPosition) -> Rule:
        return self.add_rule

    def tell(self, at: BoutPosition, move: Move, log: Callable[[Event], None]) -> None:
        if not move.cards:
            log(Event(events.KEEPS_TRUMP, self.trump_rule, at.turn))
        else:
            log(
                Event(
                    events.ADD_TO_OWN if at.turn == at.defender else events.ADD,
                    self.add_rule,
                    at.turn,
                    move.cards,
                )
            )

    def refusal(self, at: BoutPosition, move: Move) -> Event:
        if move.cards:
            others = tuple(card for card in move.cards if card.rank != at.table[0].rank)
            return Event(events.NOT_THE_LED_RANK, self.add_rule, cards=others, targets=at.table)
        return Event(events.MUST_ADD, self.add_rule, at.turn, self._owed(at))

    def trait(self) -> Text:
        return Message("trait-adding-compulsory")

    def _owed(self, at: BoutPosition) -> Cards:
        return tuple(
            [
                offer.cards[0]
                for offer in at.offers
                if len(offer.cards) == 1 and offer.cards[0].suit != at.trump
            ]
        )
