"""The table in the middle of a move that both lays cards on it and clears it."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import takewhile
from typing import Any, cast

from durak.frames.needs import is_bout
from durak.games.core.view import Beat, View, seen_in
from durak.games.core.zones import TABLE
from durak.model.cards import Card, Cards, without
from durak.model.events import Event
from durak.model.zones import Zone
from durak.replays.verifier import Moment
from durak.state import State, open_view, variant_of


def full_table(before: State, moment: Moment, seat: int | None) -> View | None:
    """What `seat` sees just before the move's cards are swept away; `None` unless it lays some and sweeps."""
    earlier = list(takewhile(lambda event: not _is_table(event.kind.source), moment.events))
    if len(earlier) == len(moment.events) or not any(_is_table(event.kind.target) for event in earlier):
        return None
    view = open_view(before)
    for event in earlier:
        view = _after(event, view)
    zones = (zone for zone in variant_of(before).zones if zone.name in view.zones)
    return replace(view, zones={zone.name: seen_in(zone, view.zones[zone.name], seat) for zone in zones})


def _is_table(zone: Zone | None) -> bool:
    return zone is not None and zone.name == TABLE.name


def _after(event: Event, view: View) -> View:
    source, target = event.kind.source, event.kind.target
    if not (source and target):
        return view
    left = without(cast(Cards, view.cards(source, event.seat)), event.cards)
    zones = _with(view.zones, source, event.seat, left)
    if _is_table(target) and event.targets and is_bout(view):
        return replace(view, zones=zones, beats=(*view.beats, _beat(event, view)))
    arrived = view.cards(target, event.receiver) + event.cards
    return replace(view, zones=_with(zones, target, event.receiver, arrived))


def _with(zones: Mapping[str, Any], zone: Zone, seat: int | None, cards: object) -> Mapping[str, Any]:
    if zone.per_seat:
        cards = tuple(cards if owner == seat else own for owner, own in enumerate(zones[zone.name]))
    return {**zones, zone.name: cards}


def _beat(event: Event, view: View) -> Beat:
    """Of identical attack cards, the earliest that is unbeaten."""
    beaten = {place for beat in view.beats for place in beat.on}
    waiting: list[Card | None] = [None if place in beaten else card for place, card in enumerate(view.table)]
    places = []
    for target in event.targets:
        places.append(waiting.index(target))
        waiting[places[-1]] = None
    return Beat(tuple(sorted(places)), event.cards)
