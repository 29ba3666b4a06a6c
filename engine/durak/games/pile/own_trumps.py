"""A pile game in which each player has a trump suit of their own."""

from dataclasses import dataclass

from durak.games.core.layout import Layout
from durak.games.pile.play import Pile, PilePosition
from durak.model.cards import Suit
from durak.model.errors import SetupError
from durak.model.events import Event, EventKind, Log
from durak.model.moves import Move
from durak.model.text import Message

OWNS = EventKind("svoi-kozyri-owns")
_NOT_OWN = EventKind("svoi-kozyri-not-own")


def named_trumps(layout: Layout, *, required: bool = True) -> tuple[Suit | None, ...]:
    """Each seat's suit, having checked that no two share one."""
    owners: dict[Suit, str] = {}
    for seat, name in enumerate(layout.seats):
        suit = layout.trumps.get(seat)
        if suit is None:
            if required:
                raise SetupError(Message("svoi-kozyri-no-trump", name=name), "trumps")
        elif suit in owners:
            fault = Message("svoi-kozyri-shared-trump", owner=owners[suit], name=name, suit=suit)
            raise SetupError(fault, "trumps", seat)
        else:
            owners[suit] = name
    return tuple(map(layout.trumps.get, range(len(layout.seats))))


@dataclass(frozen=True, eq=False, kw_only=True)
class OwnTrumps(Pile):
    trump_keys = ("trumps",)

    def start(self, layout: Layout, log: Log) -> PilePosition:
        trumps = self.first_trumps(layout)
        at = super().start(layout, log)
        at.trumps = trumps
        return at

    def first_trumps(self, layout: Layout) -> tuple[Suit | None, ...]:
        return named_trumps(layout)

    def common_trump(self, layout: Layout) -> None:
        return None

    def trump(self, at: PilePosition) -> Suit | None:
        return at.trumps[at.turn]

    def refusal(self, at: PilePosition, move: Move) -> Event:
        """Where the reason is the player's own trump suit, the refusal names it."""
        why, own = super().refusal(at, move), self.trump(at)
        if own and why.rule == self.beat_rule and move.cards[0].suit != at.table[-1].suit:
            return why._replace(kind=_NOT_OWN, suit=own)
        return why
