"""A seat's view of the table, as lines of text."""

from collections.abc import Iterator, Sequence

from durak.frames.lines import side_name
from durak.games.core.variant import Variant
from durak.games.core.view import Seen, View
from durak.games.core.zones import STOCK
from durak.language.narration import capitalised
from durak.model.cards import Card, spell
from durak.model.text import Joined, Message, Text, Verbatim
from durak.model.zones import Audience, Zone
from durak.state import State, position_of, variant_of


def table_lines(state: State, viewer: int, names: Sequence[str], lang: str) -> Iterator[str]:
    """What all share but do not see, then a line for each seat, then the cards that lie open in the middle."""
    view, zones = state.view(viewer), position_of(state).play.zones
    common = [zone for zone in zones if not zone.per_seat and view.cards(zone)]
    hidden = [zone for zone in common if zone.seen_by is not Audience.EVERYONE]
    variant = variant_of(state)
    if line := Joined(tuple(_common(view, hidden, variant)), ", ")[lang]:
        yield capitalised(line)
    if variant.partnerships:
        sides = Joined(tuple(side_name(side, names) for side in variant.partnerships), "; ")
        yield Message("terminal-table.sides", sides=sides)[lang]
    width = max(map(len, names))
    for seat, name in enumerate(names):
        holdings = Joined(tuple(_seat(view, seat, [zone for zone in zones if zone.per_seat])), ", ")
        yield f"{'>' if seat == view.turn else ' '} {name:{width}}  {holdings[lang]}"
    yield from (capitalised(_open(view, zone)[lang]) for zone in common if zone not in hidden)


def _common(view: View, zones: Sequence[Zone], variant: Variant) -> Iterator[Text]:
    if view.trump:
        yield Message("terminal-table.trump", suit=view.trump)
        if view.low_trump:
            yield Message("terminal-table.low-trump", suit=view.low_trump)
    elif variant.gives_up_trumps:
        yield Message("terminal-table.no-trumps")
    for zone in zones:
        yield _holding(zone, view.cards(zone), view.turned if zone.name == STOCK.name else None)
    if view.stock and variant.play.under_turned():
        yield Message("terminal-table.hidden-trump")
    if view.direction == -1:
        yield Message("terminal-table.reversed")


def _seat(view: View, seat: int, zones: Sequence[Zone]) -> Iterator[Text]:
    if seat in view.out:
        yield Message("terminal-seat.out")
        return
    hand, *in_front = sorted(zones, key=lambda zone: zone.look != "hand")
    if view.cards(hand, seat) or not any(zone.playable for zone in in_front):
        yield _holding(hand, view.cards(hand, seat))
    if view.trumps and view.trumps[seat]:
        yield Message("terminal-seat.trump", suit=view.trumps[seat])
    for zone in in_front:
        if cards := view.cards(zone, seat):
            yield _holding(
                zone, cards, view.own_turned[seat] if view.own_turned and zone.look == "stack" else None
            )
    if seat == view.attacker:
        yield Message("terminal-seat.attacks")
    if seat == view.defender:
        yield Message("terminal-seat.takes" if view.taking else "terminal-seat.defends")


def _holding(zone: Zone, cards: Seen, turned: Card | None = None) -> Text:
    """The cards by name if they can be seen, or else how many there are, and the one that is `turned` up."""
    shown = spell(filter(None, cards)) or str(len(cards))
    return zone.label + Verbatim(f"{shown} ({turned})" if turned else shown)


def _open(view: View, zone: Zone) -> Text:
    cards = tuple(filter(None, view.cards(zone)))
    if zone.look == "pairs":
        answers = {place: f"/{'+'.join(map(str, beat.cards))}" for beat in view.beats for place in beat.on}
        pairs = "  ".join(f"{card}{answers.get(place, '')}" for place, card in enumerate(cards))
        return Message("terminal-table.pairs", cards=pairs)
    if zone.look == "pile":
        return Message("terminal-table.pile", cards=spell(cards))
    return Message("terminal-table.other", zone=zone.label, cards=spell(cards))
