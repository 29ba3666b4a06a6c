"""What may be led, and how many cards a defender can be made to face."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from durak.games.bout import events
from durak.games.bout.position import BoutPosition
from durak.games.core import traits
from durak.games.core.listing import of_one_rank
from durak.model.cards import Cards
from durak.model.events import Event
from durak.model.hands import COUNT, TWINS, Hand
from durak.model.memo import Memo
from durak.model.moves import Move, Moves
from durak.model.rules import Rule
from durak.model.text import Message, Text

MORE_THAN_ANY_HAND = 1000
_LEADS = Memo(partial(of_one_rank, "lead"))


@dataclass(frozen=True, eq=False)
class Leads(ABC):
    rule: Rule

    @abstractmethod
    def moves(self, hand: Hand, room: int) -> Sequence[Move]:
        """Every lead of at most `room` cards from a hand."""

    @abstractmethod
    def trait(self) -> Text:
        """What may be led, in a few words."""

    @abstractmethod
    def misshapen(self, cards: Cards) -> Event:
        """The refusal of cards that make no lead, however much room there is."""


class OneRank(Leads):
    def moves(self, hand: Hand, room: int) -> Moves:
        # Without identical cards, any room for a whole rank gives the same leads, and one table is quicker than many.
        return _LEADS[4 if room > 4 and not hand & TWINS else room].all(hand)

    def misshapen(self, cards: Cards) -> Event:
        return Event(events.MIXED_RANKS, self.rule, cards=cards)

    def trait(self) -> Text:
        return traits.ONE_RANK


@dataclass(frozen=True, eq=False)
class Limit:
    """Never more unbeaten cards than the defender holds."""

    rule: Rule

    def room(self, at: BoutPosition, defender: int) -> int:
        """How many more attack cards may be laid against `defender`."""
        return (at.hands[defender] & COUNT) - len(at.unbeaten)

    def could_face(self, at: BoutPosition, attacker: int, defender: int) -> bool:
        """For a start in the middle of a bout: whether there was room for the cards on the table."""
        return self.room(at, defender) >= 0

    def exceeded(self, at: BoutPosition, defender: int, cards: Cards) -> Event:
        """The refusal of `cards` for which there is no room."""
        return Event(events.SHORT_HAND, self.rule, defender, at.unbeaten + cards, number=at.count(defender))

    def trait(self) -> Text:
        """How many cards an attack may have, in a few words."""
        return Message("trait-limit-hand")


class NoLimit(Limit):
    def room(self, at: BoutPosition, defender: int) -> int:
        return MORE_THAN_ANY_HAND

    def trait(self) -> Text:
        return Message("trait-limit-none")


@dataclass(frozen=True, eq=False, slots=True)
class Capped(Limit):
    """Also at most `cap` attack cards in a bout."""

    cap: int

    def room(self, at: BoutPosition, defender: int) -> int:
        in_hand, in_bout = (at.hands[defender] & COUNT) - len(at.unbeaten), self.cap - len(at.table)
        return in_hand if in_hand < in_bout else in_bout

    def exceeded(self, at: BoutPosition, defender: int, cards: Cards) -> Event:
        if len(at.table) + len(cards) > self.cap:
            return Event(events.FULL_BOUT, self.rule, cards=at.table + cards, number=self.cap)
        return Limit.exceeded(self, at, defender, cards)

    def trait(self) -> Text:
        return Message("trait-limit-capped", cap=self.cap)
