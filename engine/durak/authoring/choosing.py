"""Choosing real cards for a move that leaves some open."""

import random
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice

from durak.authoring.patterns import OpenPlayed, filled
from durak.games.core.variant import Variant
from durak.games.core.view import on_table, playable
from durak.model.cards import CARDS, Card
from durak.model.moves import Move
from durak.state import State, open_view

_MOST_MOVES = 400


def choices(step: OpenPlayed, variant: Variant, state: State, taste: int) -> Iterator[Move]:
    """Moves that fit the step: the listed ones in the order of `taste`, then some made of the cards at hand."""
    liking, word = _liking(taste), step.move.word
    listed = islice(state.legal_moves(), _MOST_MOVES) if state.turn == step.seat else ()
    alike = [move for move in listed if move.word == word and len(move.cards) == len(step.cards)]
    view = open_view(state)
    table = on_table(view)[::-1]
    for move in sorted(alike, key=lambda move: sum(liking[card] for card in move.cards)):
        cards, targets = filled(step.cards, move.cards), filled(step.targets, move.targets or table)
        if cards is not None and targets is not None:
            yield Move(word, cards, targets)
    held = sorted(playable(view, variant.zones, step.seat), key=liking.__getitem__)
    for first in range(len(held)):
        cards, targets = filled(step.cards, held[first:] + held[:first]), filled(step.targets, table)
        if cards is not None and targets is not None:
            yield Move(word, cards, targets)


def nearest(step: OpenPlayed, variant: Variant, state: State, taste: int) -> Move:
    """A move that fits the step though it is not legal, with cards from the pack for those that are not there."""
    view, pack = open_view(state), sorted(variant.pack, key=_liking(taste).__getitem__)
    cards = filled(step.cards, (*playable(view, variant.zones, step.seat), *pack))
    return Move(step.move.word, cards or (), filled(step.targets, (*on_table(view)[::-1], *pack)) or ())


@lru_cache(maxsize=1024)
def _liking(taste: int) -> Mapping[Card, float]:
    rng = random.Random(taste)
    return {card: rng.random() for card in CARDS.values()}
