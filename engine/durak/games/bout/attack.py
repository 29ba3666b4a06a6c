"""What may be led, and how many cards a defender can be made to face."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from durak.cards import Cards
from durak.events import Event
from durak.games.bout import acts
from durak.games.bout.position import BoutPosition
from durak.moves import Moves
from durak.rules import Rule


@dataclass(frozen=True, eq=False)
class Leads(ABC):
    rule: Rule

    @abstractmethod
    def moves(self, hand: Cards, room: int) -> Moves:
        """Every lead of at most `room` cards from a sorted hand."""

    @abstractmethod
    def misshapen(self, cards: Cards) -> Event:
        """The refusal of cards that make no lead, however much room there is."""


@dataclass(frozen=True, eq=False)
class Limit:
    """Never more unbeaten cards than the defender holds."""

    rule: Rule

    def room(self, at: BoutPosition, defender: int) -> int:
        """How many more attack cards may be laid against `defender`."""
        return len(at.hands[defender]) - len(at.unbeaten)

    def exceeded(self, at: BoutPosition, defender: int, cards: Cards) -> Event:
        """The refusal of `cards` for which there is no room."""
        return Event(acts.SHORT_HAND, self.rule, defender, number=len(at.hands[defender]))
