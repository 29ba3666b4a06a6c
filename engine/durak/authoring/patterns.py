"""Cards of which a source tells only the rank, or nothing, and the real cards that fit them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from durak.model.cards import Card, Cards
from durak.model.moves import Move
from durak.replays.model import Played, Step, Tried


class Open(NamedTuple):
    """Any card of this rank; without one, any card at all."""

    rank: int | None = None


Pattern = tuple[Card | Open, ...]


@dataclass(frozen=True)
class OpenPlayed(Played):
    """A move that leaves cards open. Its `move` has only those that are written in full."""

    cards: Pattern = ()
    targets: Pattern = ()


def fits(card: Card, wanted: Card | Open) -> bool:
    return wanted.rank in (None, card.rank) if isinstance(wanted, Open) else card is wanted


def vagueness(wanted: Card | Open) -> int:
    """0 for a card, 1 for a rank, 2 for an unknown card."""
    return 1 + (wanted.rank is None) if isinstance(wanted, Open) else 0


def written(pattern: Pattern) -> Cards:
    return tuple(each for each in pattern if isinstance(each, Card))


def match(pattern: Pattern, cards: Sequence[Card]) -> list[Card | None]:
    """For each item its own card, the earliest that fits, or `None`. The vaguest items choose last."""
    left = list(cards)
    found: list[Card | None] = [None] * len(pattern)
    for index in sorted(range(len(pattern)), key=lambda index: vagueness(pattern[index])):
        card = found[index] = next((card for card in left if fits(card, pattern[index])), None)
        if card is not None:
            left.remove(card)
    return found


def filled(pattern: Pattern, cards: Sequence[Card]) -> Cards | None:
    """The whole pattern out of these cards, if they can make it."""
    found = tuple(card for card in match(pattern, cards) if card is not None)
    return found if len(found) == len(pattern) else None


def settled(steps: Sequence[Step], moves: Iterator[Move]) -> tuple[Step, ...]:
    """The steps with these moves, for as long as they last, in place of the open ones."""
    return tuple(
        Played(step.line, step.note, step.seat, next(moves, step.move), step.ask)
        if isinstance(step, OpenPlayed)
        else replace(step, steps=settled(step.steps, moves))
        if isinstance(step, Tried)
        else step
        for step in steps
    )
