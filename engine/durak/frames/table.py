"""A table, its views and its frames as the browser's scripts take them: see `docs/assets/viewer/types.d.ts`."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from durak.frames import seating
from durak.frames.lines import side_name, verb_of
from durak.frames.needs import STACK_AREA, Needs, common_zones, is_bout
from durak.frames.timeline import Frame
from durak.games.core.variant import Variant
from durak.games.core.view import Result, View
from durak.language.narration import capitalised
from durak.model.cards import Card
from durak.model.text import Message
from durak.model.zones import Zone

Data = dict[str, Any]


def table_data(variant: Variant, names: Sequence[str], need: Needs, edges: seating.Edges, lang: str) -> Data:
    """The table's `setup`, and the styles that give it its `heights` and place its `areas`."""
    narrow, wide = (seating.plan(need, edges, width) for width in (seating.NARROW, seating.WIDE))
    common = [
        _zone_data(zone) | {"area": area, "label": capitalised(zone.label[lang])}
        for zone, area in common_zones(variant.zones).items()
    ]
    return {
        "setup": {
            "seats": list(names),
            "commonZones": common,
            "seatZones": [_seat_zone_data(zone, variant, lang) for zone in variant.zones if zone.per_seat],
            # Over a pile suits matter most; elsewhere ranks do, and stay together.
            "bySuit": variant.play.shape == "pile" or bool(need.ring),
            "ring": need.ring,
            "front": need.front,
            **_departures(variant, names, lang),
        },
        "heights": f"--narrow:{narrow.height:.2f};--wide:{wide.height:.2f}",
        "areas": {area: f"--narrow:{narrow.inset(area)};--wide:{wide.inset(area)}" for area in wide.boxes},
    }


def _departures(variant: Variant, names: Sequence[str], lang: str) -> Data:
    """What few tables have. It is left out of the others, which keeps a page of many examples light."""
    found = {
        "sides": [{"seats": side, "name": side_name(side, names)[lang]} for side in variant.partnerships],
        "underTurned": variant.play.under_turned(),
        "noTrumps": variant.gives_up_trumps and Message("table-no-trumps")[lang],
    }
    return {key: value for key, value in found.items() if value}


def _zone_data(zone: Zone) -> Data:
    return {
        "name": zone.name,
        "look": zone.look,
        "seenBy": zone.seen_by.name.lower(),
        "playable": zone.playable,
    }


def _seat_zone_data(zone: Zone, variant: Variant, lang: str) -> Data:
    """A stack is told from the stock by its name. Covered cards have numbers only if a move names them so."""
    data = _zone_data(zone)
    if zone.look == "stack":
        data["label"] = zone.label[lang]
    if zone.look == "covered-row":
        data["numbered"] = any(verb.arguments == "place" for verb in variant.verbs.values())
    return data


def frames_data(frames: Sequence[Frame], variant: Variant) -> Iterator[Data]:
    """Each frame, with only what differs from its parent's view and from a move of the main line."""
    views = [view_data(frame.view, variant) for frame in frames]
    for index, frame in enumerate(frames):
        data: Data = {"view": views[index]}
        if frame.parent is not None:
            before = views[frame.parent]
            data["view"] = _changes(before, views[index])
            if "cards" in data["view"]:
                data["view"]["cards"] = _changes(before["cards"], views[index]["cards"])
            if frame.parent != index - 1:
                data["parent"] = frame.parent
        if frame.depth:
            data["depth"] = frame.depth
        if frame.move:
            named = {"seat": frame.seat, "cards": card_names(frame.move.cards)}
            if frame.kind == "refuse":
                data["refused"] = named
            elif verb_of(variant, frame.move).keeps_cards:
                data["showing"] = named
        yield data


def _changes(before: Data, after: Data) -> Data:
    return {key: value for key, value in after.items() if before[key] != value}


def view_data(view: View, variant: Variant) -> Data:
    cards = {}
    for zone in variant.zones:
        for seat in range(len(view.hands)) if zone.per_seat else [None]:
            cards[_zone_key(zone, seat)] = card_names(view.cards(zone, seat))
    return {
        "cards": cards,
        "turned": _turned(view, variant.zones),
        "bout": is_bout(view),
        "beats": [{"on": beat.on, "cards": card_names(beat.cards)} for beat in view.beats],
        "trump": view.trump,
        **({"lowTrump": view.low_trump} if view.low_trump else {}),
        "trumps": view.trumps,
        "turn": view.turn,
        "attacker": view.attacker,
        "defender": view.defender,
        "taking": view.taking,
        "direction": view.direction,
        "out": view.out,
        "result": view.result and _result_data(view.result, variant),
    }


def _result_data(result: Result, variant: Variant) -> Data:
    """Where one side wins and all the others merely do not, there is no durak to point at."""
    durak = result.losers if set(result.losers) in map(set, variant.sides) else ()
    return {"winners": result.winners, "losers": durak, "epaulettes": result.epaulettes}


def _zone_key(zone: Zone, seat: int | None) -> str:
    return zone.name if seat is None else f"{zone.name}-{seat}"


def _turned(view: View, zones: Sequence[Zone]) -> dict[str, str]:
    """The cards that lie face up under the common stack, and under each seat's first."""
    turned = {}
    if view.turned:
        stack = next(zone for zone, area in common_zones(zones).items() if area == STACK_AREA)
        turned[_zone_key(stack, None)] = view.turned.name
    for seat, card in enumerate(view.own_turned):
        if card:
            stack = next(zone for zone in zones if zone.per_seat and zone.look == "stack")
            turned[_zone_key(stack, seat)] = card.name
    return turned


def card_names(cards: Iterable[Card | None]) -> list[str | None]:
    return [None if card is None else card.name for card in cards]
