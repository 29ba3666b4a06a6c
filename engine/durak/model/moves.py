"""Moves, as the games list them and as they are written."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from threading import Lock
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

from durak.model.cards import Card, Cards, spell
from durak.model.hands import RANKS, Hand, hand_of

_IN_USE: "WeakValueDictionary[tuple[object, ...], Move]" = WeakValueDictionary()
_MAKING = Lock()


@dataclass(frozen=True, eq=False, init=False, repr=False)
class Move:
    """A word, the `cards` that the player uses, the `targets` they beat, and the `place` of a flipped card.

    Equal moves are one object, so finding a move among the legal ones compares nothing but addresses. Defining an
    order would slow that search, so there is none. Otherwise a move can be read like a named tuple of its fields.
    """

    __slots__ = ("__weakref__", "_ranks", "_weight", "cards", "place", "targets", "word")
    _fields = ("word", "cards", "targets", "place")

    word: str
    cards: Cards
    targets: Cards
    place: int | None
    if TYPE_CHECKING:
        _weight: Hand  # the cards as a hand
        _ranks: int  # the mask that keeps their ranks

    def __new__(cls, word: str, cards: Cards = (), targets: Cards = (), place: int | None = None) -> "Move":
        cards, targets = tuple(cards), tuple(targets)
        key = word, cards, targets, place
        if (move := _IN_USE.get(key)) is not None:
            return move
        if not {*map(type, cards + targets)} <= {Card} or type(place) not in (int, type(None)):
            raise TypeError("A move takes tuples of Card, and a place that is an int or None.")
        weight, ranks = hand_of(cards), sum({RANKS[card] for card in cards})
        move = object.__new__(cls)
        for name, value in zip((*cls._fields, "_weight", "_ranks"), (*key, weight, ranks), strict=True):
            object.__setattr__(move, name, value)
        with _MAKING:
            return _IN_USE.setdefault(key, move)

    def __reduce__(self) -> tuple[object, ...]:
        return Move, tuple(self)

    def __iter__(self) -> Iterator[Any]:
        return iter((self.word, self.cards, self.targets, self.place))

    def __len__(self) -> int:
        return len(self._fields)

    def __getitem__(self, index: int | slice) -> Any:
        return tuple(self)[index]

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True))

    _replace = replace

    def __str__(self) -> str:
        targets = f"{spell(self.targets)} with" if self.targets else ""
        place = "" if self.place is None else str(self.place)
        return " ".join(filter(None, (self.word, targets, spell(self.cards), place)))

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
    return Move(move.word, tuple(sorted(move.cards)), tuple(sorted(move.targets)), move.place)


def form(move: Move) -> str:
    """The move's word, with `take C` told apart from a plain `take`."""
    return "take C" if move.word == "take" and move.cards else move.word
