"""The part of a start that an author has written, which a reconstruction must keep."""

from collections import Counter
from collections.abc import Collection, Mapping

from durak.authoring.patterns import Open, Pattern, fits, match, vagueness, written
from durak.authoring.sketch import DECK, TABLE, UNUSED, Sketch, Slot
from durak.games.core.layout import Place
from durak.model.cards import Card
from durak.replays.model import Replay


class Given:
    """What is written stays. Cards may be added, but not to a place written as empty, nor on top of a deck.

    `keys` are the keys that the `position` has. A place that has a pattern holds just so many cards, and they fit it.
    """

    def __init__(self, replay: Replay, keys: Collection[str], patterns: Mapping[Place, Pattern]) -> None:
        layout = replay.layout
        self.sketch = Sketch.of(replay.variant, layout)
        self.patterns = dict(patterns)
        if self.sketch.table:
            self.sketch.cards[TABLE] = list(
                written(self.patterns.setdefault(TABLE, tuple(self.sketch.cards[TABLE])))
            )
            used = Counter(
                card for place, held in self.sketch.cards.items() if place != UNUSED for card in held
            )
            self.sketch.cards[UNUSED] = list((Counter(replay.variant.pack) - used).elements())
        if DECK in patterns:
            self.patterns[DECK] += (Open(),) * (len(replay.variant.pack) - len(patterns[DECK]))
        self.opening = layout.opening if "opening" in keys or layout.deck is not None else None
        self.cards = {place: held for place, held in self.sketch.cards.items() if held and place != UNUSED}
        self.empty = {place for place, held in layout.places.items() if not held and not patterns.get(place)}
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
        return (
            all(self._fit(place, sketch) for place in self.patterns)
            and not any(sketch.cards[place] for place in self.empty)
            and all(self._kept(place, sketch) for place in self.cards if place not in self.patterns)
        )

    def _fit(self, place: Place, sketch: Sketch) -> bool:
        """Make a place fit its pattern, keeping as many of its cards as can stay."""
        pattern, held, unused = self.patterns[place], sketch.cards[place], sketch.cards[UNUSED]
        found: list[Card | None]
        if sketch.is_ordered(place) and len(held) == len(pattern):
            found = [card if fits(card, wanted) else None for card, wanted in zip(held, pattern, strict=True)]
        else:
            found = match(pattern, held)
        unused += (Counter(held) - Counter(filter(None, found))).elements()
        held[:] = [card for card in found if card is not None]
        lacking = [index for index, card in enumerate(found) if card is None]
        if not lacking:
            return True
        for index in sorted(lacking, key=lambda index: vagueness(pattern[index])):
            slot = self._spare(sketch, pattern[index], place)
            if slot is None:
                return False
            source, card = slot[0], sketch.at(slot)
            if source == UNUSED or (source not in self.patterns and not unused):
                del sketch.cards[source][slot[1]]
            elif not unused:
                return False
            else:
                sketch.cards[source][slot[1]] = unused.pop()
            if source == place:
                found[[i for i, other in enumerate(found) if other is not None][slot[1]]] = held[slot[1]]
            found[index] = card
            held[:] = [each for each in found if each is not None]
        return True

    def _spare(self, sketch: Sketch, wanted: Card | Open, place: Place) -> Slot | None:
        """A fitting card: one out of play, or else one that nothing written keeps where it is."""
        for source in (UNUSED, *sketch.cards):
            held, pattern = sketch.cards[source], self.patterns.get(source, self.cards.get(source, ()))
            if source in self.patterns and source != place and sketch.is_ordered(source):
                free = [i for i, item in enumerate(pattern[: len(held)]) if vagueness(item) == 2]
            else:
                needed = match(tuple(item for item in pattern if vagueness(item) < 2), held)
                loose = Counter(held) - Counter(filter(None, needed))
                free = [i for i, card in enumerate(held) if card in loose]
            for index in free:
                if fits(held[index], wanted):
                    return source, index
        return None

    def shows_trump(self, place: Place) -> bool:
        """Whether the last card written in this place is taken for the one turned up under a stock."""
        seat = place[1]
        named = self.sketch.trump if seat is None else self.sketch.trumps.get(seat)
        return (
            self.sketch.is_stock(place)
            and place in self.cards
            and not isinstance(self.patterns.get(place, self.cards[place])[-1], Open)
            and named in (None, self.cards[place][-1].suit)
        )

    def _kept(self, place: Place, sketch: Sketch) -> bool:
        given, now = self.cards[place], sketch.cards[place]
        if place == DECK:
            return now[: len(given)] == given
        if not sketch.is_ordered(place):
            return not Counter(given) - Counter(now)
        rest = iter(now)
        return all(card in rest for card in given) and (now[-1] is given[-1] or not self.shows_trump(place))
