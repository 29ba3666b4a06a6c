"""Moves, as the games list them and as they are written."""

from dataclasses import dataclass, field
from functools import total_ordering

from durak.model.cards import Card, Cards, Suit, spell
from durak.model.hands import Hand, hand_of, ranks_of
from durak.model.records import ReadsAsTuple


@total_ordering
@dataclass(frozen=True, slots=True, weakref_slot=True, repr=False)
class Move(ReadsAsTuple):
    """A word, the `cards` that the player uses, the `targets` they beat, and any `place` or `suit` named."""

    _fields = ("word", "cards", "targets", "place")

    word: str
    cards: Cards = ()
    targets: Cards = ()
    place: int | None = None
    suit: Suit | None = None
    # Listed moves are made once and played often, so the cards as a hand, and their ranks' mask, are kept.
    _hand: Hand = field(init=False, compare=False)
    _ranks: int = field(init=False, compare=False)

    def __post_init__(self) -> None:
        cards, targets = tuple(self.cards), tuple(self.targets)
        if not {*map(type, cards + targets)} <= {Card} or type(self.place) not in (int, type(None)):
            raise TypeError("A move takes tuples of Card, and a place that is an int or None.")
        object.__setattr__(self, "cards", cards)
        object.__setattr__(self, "targets", targets)
        object.__setattr__(self, "_hand", hand_of(cards))
        object.__setattr__(self, "_ranks", ranks_of(cards))

    def __reduce__(self) -> tuple[object, ...]:
        return Move, (*self, self.suit)

    def __lt__(self, other: "Move") -> bool:
        return self._order() < other._order() if isinstance(other, Move) else NotImplemented

    def _order(self) -> tuple[str, Cards, Cards, int, str]:
        return self.word, self.cards, self.targets, -1 if self.place is None else self.place, self.suit or ""

    def __str__(self) -> str:
        targets = f"{spell(self.targets)} with" if self.targets else ""
        place = "" if self.place is None else str(self.place)
        return " ".join(filter(None, (self.word, targets, spell(self.cards), place, self.suit)))

    def __repr__(self) -> str:
        return f"<Move {self}>"


Moves = tuple[Move, ...]

TAKE = Move("take")
TAKE_ALL = Move("take all")
PASS = Move("pass")
DRAW = Move("draw")
DECLINE = Move("decline")


def in_order(move: Move) -> Move:
    """The move as the games list it: the order of cards never affects whether it is legal."""
    return Move(move.word, tuple(sorted(move.cards)), tuple(sorted(move.targets)), move.place, move.suit)


def form(move: Move) -> str:
    """The move's word, with `take C` told apart from a plain `take`."""
    return "take C" if move.word == "take" and move.cards else move.word
