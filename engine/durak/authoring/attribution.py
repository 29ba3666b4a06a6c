"""Telling what a reconstruction supplied from what its author wrote."""

from collections import Counter
from collections.abc import Iterable
from typing import cast

from durak.authoring.trial import CARD_CLAIMS
from durak.games.core.layout import Layout
from durak.model.cards import Card, Cards
from durak.replays.model import Expected, Played, Replay, Supplied
from durak.replays.supplied import cards_of
from durak.state import State, open_view


def named_by_steps(replay: Replay) -> set[Card]:
    """The cards that a move or a claim shows to be in play. A refused move shows none."""
    named: set[Card] = set()
    for step in replay.all_steps():
        if isinstance(step, Played):
            named.update(step.move.cards, step.move.targets)
        elif isinstance(step, Expected):
            named.update(*(cast(Cards, claim.value) for claim in step.claims if claim.key in CARD_CLAIMS))
    return named


def supplied(replay: Replay, start: Counter[Card], ranked: Iterable[Card], layout: Layout) -> Supplied:
    """What `layout` has beyond the cards written in the `start` and the steps. The `ranked` were written as ranks.

    What the replay already calls supplied stays so.
    """
    present, before = cards_of(layout), replay.supplied
    unwritten = present - (start | Counter(named_by_steps(replay)))
    cards = (unwritten - Counter(set(ranked))) | (Counter(before.cards) & present)
    suits = ((unwritten - cards) | Counter(before.suits)) & (present - cards)
    return Supplied(
        tuple(sorted(cards.elements())),
        tuple(sorted(suits.elements())),
        before.trump or _chose_trump(replay, layout, cards + suits),
    )


def _chose_trump(replay: Replay, layout: Layout, ours: Counter[Card]) -> bool:
    """Whether a trump suit is neither written, nor claimed, nor shown by a turned card that is written."""
    claimed = {
        claim.key for step in replay.all_steps() if isinstance(step, Expected) for claim in step.claims
    }
    if layout.trumps != replay.layout.trumps and "trumps" not in claimed:
        return True
    view = open_view(State(replay.variant, replay.variant.start(layout)))
    if not view.trump or replay.layout.trump or "trump" in claimed:
        return False
    return view.turned is None or view.turned in ours or view.turned not in cards_of(replay.layout)
