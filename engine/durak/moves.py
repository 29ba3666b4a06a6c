"""Moves, as the games list them and as they are written."""

from typing import NamedTuple

from durak.cards import Cards, spell


class Move(NamedTuple):
    """A word, the `cards` that the player uses, the `targets` they beat, and the `place` of a flipped card."""

    word: str
    cards: Cards = ()
    targets: Cards = ()
    place: int | None = None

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
