"""Throwing in: who is asked to add cards to a bout, when, and what they may add."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from durak.games.bout import acts
from durak.games.bout.attack import Limit
from durak.games.bout.position import BoutPosition
from durak.games.core import acts as common_acts
from durak.games.core.listing import of_one_rank, rank_groups
from durak.model.cards import Cards
from durak.model.events import Event, Log
from durak.model.hands import COUNT, RANKS
from durak.model.memo import Memo
from durak.model.moves import PASS, Move, Moves
from durak.model.rules import Rule
from durak.model.text import Text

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
    everyone: Text("anyone may", "могут все"),
    attacker_alone: Text("the attacker alone may", "может только ходивший"),
    neighbours: Text("the defender's neighbours may", "могут соседи отбивающегося"),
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
                log(Event(common_acts.NO_MORE if spent else common_acts.SKIPPED, self.rule(at), seat))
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
        log(Event(acts.ADD if move.cards else common_acts.PASS, self.rule(at), at.turn, move.cards))

    @abstractmethod
    def refusal(self, at: BoutPosition, move: Move) -> Event:
        """Why an `add` or a `pass` is not legal."""


@dataclass(frozen=True, eq=False, kw_only=True, slots=True)
class Voluntary(Throwing):
    """Whenever the table is beaten, and once more after a take, the throwers may add ranks that lie on it.

    `after_take` is the limit that holds once the defender has taken; `None` if nothing may be added then.
    `defence_only`, if set, is the rule that narrows the ranks to those of the beating cards.
    """

    add_rule: Rule
    throwers: Throwers
    throwers_rule: Rule
    limit: Limit
    after_take: Limit | None
    after_take_rule: Rule
    defence_only: Rule | None = None

    def line_up(self, at: BoutPosition, word: str, log: Log) -> tuple[int, ...]:
        if word == "beat" or self.after_take:
            return self.throwers(at)
        if log:
            log(Event(acts.NOTHING_FOLLOWS, self.after_take_rule))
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
            log(Event(acts.JOINS_IN, self.throwers_rule, at.turn))

    def refusal(self, at: BoutPosition, move: Move) -> Event:
        if len(rank_groups(tuple(sorted(move.cards)))) > 1:
            return Event(acts.MIXED_RANKS, self.add_rule)
        if not RANKS[move.cards[0]] & (at.defence_ranks if self.defence_only else at.ranks):
            if self.defence_only:
                return Event(acts.RANK_NOT_IN_DEFENCE, self.defence_only)
            return Event(acts.RANK_NOT_ON_TABLE, self.add_rule)
        return self._limit(at).exceeded(at, at.defender, move.cards)

    def trait(self) -> Text:
        return _WHO[self.throwers]

    def remembers(self, at: BoutPosition) -> int:
        return at.defence_ranks if self.defence_only else 0

    def _limit(self, at: BoutPosition) -> Limit:
        return self.after_take if at.taking and self.after_take else self.limit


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
            log(Event(acts.KEEPS_TRUMP, self.trump_rule, at.turn))
        else:
            log(
                Event(
                    acts.ADD_TO_OWN if at.turn == at.defender else acts.ADD,
                    self.add_rule,
                    at.turn,
                    move.cards,
                )
            )

    def refusal(self, at: BoutPosition, move: Move) -> Event:
        if move.cards:
            return Event(acts.NOT_THE_LED_RANK, self.add_rule)
        return Event(acts.MUST_ADD, self.add_rule, at.turn, self._owed(at))

    def trait(self) -> Text:
        return Text("everyone must, even the defender", "обязаны все, даже отбивающийся")

    def _owed(self, at: BoutPosition) -> Cards:
        return tuple(
            [
                offer.cards[0]
                for offer in at.offers
                if len(offer.cards) == 1 and offer.cards[0].suit != at.trump
            ]
        )
