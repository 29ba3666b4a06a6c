"""A replay's starting position in words, for the terminal, for print and for a page without scripts."""

from collections.abc import Iterator

from durak.frames.lines import side_name
from durak.frames.needs import common_zones
from durak.frames.timeline import Timeline
from durak.games.core.view import Seen, View
from durak.language.grammar import card_index
from durak.language.narration import capitalised
from durak.model.text import Message


def starting_position(timeline: Timeline) -> Iterator[tuple[str, str]]:
    """A name and what it has: for each seat, for the trumps, and for each common zone that has cards.

    Last comes what a reconstruction supplied.
    """
    view, lang, zones = timeline.frames[0].view, timeline.lang, timeline.variant.zones
    hand, *in_front = sorted((zone for zone in zones if zone.per_seat), key=lambda zone: zone.look != "hand")
    for seat, name in enumerate(timeline.names):
        parts = [indices(view.cards(hand, seat), lang) or "—"]
        if view.trumps and view.trumps[seat]:
            parts.append(f"{Message('position.own-trump')[lang]}: {view.trumps[seat]}")
        for zone in in_front:
            if cards := view.cards(zone, seat):
                parts.append(f"{zone.label[lang]}: {indices(cards, lang)}")
        yield name, "; ".join(parts)
    if sides := timeline.variant.partnerships:
        yield (
            Message("table.partners")[lang],
            "; ".join(side_name(side, timeline.names)[lang] for side in sides),
        )
    if view.trump:
        yield Message("table.trump")[lang], view.trump
        if view.low_trump:
            yield Message("table.low-trump")[lang], view.low_trump
    elif timeline.variant.gives_up_trumps:
        yield Message("table.trump")[lang], Message("position.no-trumps")[lang]
    for zone in common_zones(zones):
        if cards := view.cards(zone):
            shown = _pairs(view, cards, lang) if zone.look == "pairs" else indices(cards, lang)
            yield capitalised(zone.label[lang]), shown
    yield from _supplied(timeline)


def _supplied(timeline: Timeline) -> Iterator[tuple[str, str]]:
    supplied, lang, view = timeline.supplied, timeline.lang, timeline.frames[0].view
    if supplied.cards:
        yield Message("position.our-cards")[lang], indices(supplied.cards, lang)
    if supplied.suits:
        yield Message("position.our-suits")[lang], indices(supplied.suits, lang)
    if supplied.trump and (suits := " ".join(filter(None, (view.trump, *(view.trumps or ()))))):
        yield Message("position.our-trump")[lang], suits


def _pairs(view: View, attacks: Seen, lang: str) -> str:
    """Each attack card with what beat it: 7♣/9♣ 7♦."""
    answers = {place: f"/{indices(beat.cards, lang)}" for beat in view.beats for place in beat.on}
    return " ".join(indices((card,), lang) + answers.get(place, "") for place, card in enumerate(attacks))


def indices(cards: Seen, lang: str) -> str:
    """Cards as their corners show them: 10♠ Q♦."""
    return " ".join(card_index(card, lang) if card else "?" for card in cards)
