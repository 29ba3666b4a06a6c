"""The part of a start that an author has written, which a reconstruction must keep."""

from collections import Counter
from collections.abc import Collection

from durak.authoring.sketch import DECK, UNUSED, Sketch
from durak.games.core.layout import Place
from durak.replays.model import Replay


class Given:
    """What is written stays. Cards may be added, but not to a place written as empty, nor on top of a deck.

    `keys` are the keys that the `position` has.
    """

    def __init__(self, replay: Replay, keys: Collection[str]) -> None:
        layout = replay.layout
        self.sketch = Sketch.of(replay.variant, layout)
        self.opening = layout.opening if "opening" in keys or layout.deck is not None else None
        self.cards = {place: held for place, held in self.sketch.cards.items() if held and place != UNUSED}
        self.empty = {place for place, held in layout.places.items() if not held}
        #: The cards that cannot move, since every copy is written.
        self.fixed = set(replay.variant.pack) - set(self.sketch.cards[UNUSED])

    def impose(self, sketch: Sketch) -> bool:
        """Put back the given trumps, leader and opening, and tell whether the given cards are still in place."""
        sketch.trump = self.sketch.trump or sketch.trump
        sketch.trumps |= self.sketch.trumps
        if self.sketch.lead is not None:
            sketch.lead = self.sketch.lead
        if self.opening is not None:
            sketch.opening = self.opening
        return not any(sketch.cards[place] for place in self.empty) and all(
            self._kept(place, sketch) for place in self.cards
        )

    def shows_trump(self, place: Place) -> bool:
        """Whether the last card written in this place is taken for the one turned up under a stock."""
        seat = place[1]
        named = self.sketch.trump if seat is None else self.sketch.trumps.get(seat)
        return (
            self.sketch.is_stock(place)
            and place in self.cards
            and named in (None, self.cards[place][-1].suit)
        )

    def _kept(self, place: Place, sketch: Sketch) -> bool:
        written, now = self.cards[place], sketch.cards[place]
        if place == DECK:
            return now[: len(written)] == written
        if not sketch.is_ordered(place):
            return not Counter(written) - Counter(now)
        rest = iter(now)
        return all(card in rest for card in written) and (
            now[-1] is written[-1] or not self.shows_trump(place)
        )
