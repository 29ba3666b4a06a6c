"""Reading a replay's start: a `deck` or a `position`."""

from collections.abc import Mapping, Sequence
from typing import Any

from durak.games.core.layout import ImpossibleTable, Layout
from durak.games.core.variant import Variant
from durak.games.core.zones import DISCARD
from durak.language.narration import Sentence
from durak.language.notation import parse_suit
from durak.model.errors import SetupError
from durak.model.text import Message, Text
from durak.model.zones import Zone
from durak.replays.keys import BESIDE_DECK, position_keys, position_zones
from durak.replays.model import ReplayError
from durak.replays.nodes import Node
from durak.replays.table import read_table
from durak.replays.values import by_seat, read_cards, read_seat


def read_start(root: Node, variant: Variant, seats: tuple[str, ...], unfinished: bool = False) -> Layout:
    """The layout that the file describes, checked by starting the game from it unless it is `unfinished`."""
    top = root.entries()
    if unfinished and "deck" not in top:
        written = top.get("position")
        top = top | {"position": written if written and not written.is_null else Node(root.line, {})}
    if ("deck" in top) == ("position" in top):
        fault: Text = Message("replay-one-start")
        if "position" in top:
            raise ReplayError(fault, top["position"].key_line)
        raise ReplayError(fault + Message("replay-try-reconstruct"), root.line)
    start = top.get("position") or top["deck"]
    beside = variant.deal.keys if "deck" in top else ()
    for key in BESIDE_DECK:
        if key in top and key not in beside:
            raise ReplayError(_misplaced(key, variant, "deck" in top), top[key].key_line)
    if "deck" in top:
        entries = {key: top[key] for key in ("deck", *beside) if key in top}
    else:
        entries = start.entries(position_keys(variant))
    zones = position_zones(variant)
    values = {key: _value(key, node, seats, zones.get(key)) for key, node in entries.items()}
    cards = {zone: values.pop(key) for key, zone in zones.items() if key in values}
    layout = Layout(seats, **values).with_cards(cards)
    try:
        if unfinished:
            # Part of a deck is checked like any other cards.
            named = layout.with_cards({DISCARD: layout.deck} if layout.deck else {}, deck=None)
            named.check_cards(variant.pack, variant.remedy)
        else:
            variant.start(layout)
    except ImpossibleTable as error:
        raise ReplayError(error.text + Sentence(error.why, seats), entries["table"].key_line) from None
    except SetupError as error:
        dealt = unfinished or "deck" in entries or any(zone.per_seat for zone in cards)
        fault = error.text if dealt else error.text + Message("replay-try-reconstruct")
        raise ReplayError(fault, line_of(error, entries, seats) or start.key_line) from None
    return layout


def line_of(error: SetupError, entries: Mapping[str, Node], seats: Sequence[str]) -> int | None:
    """The line of the value that a set-up error is about, or of the nearest thing that holds it."""
    if not error.where or error.where[0] not in entries:
        return None
    node = entries[str(error.where[0])]
    for key in error.where[1:]:
        node = (
            by_seat(node, seats).get(key, node)
            if isinstance(key, int)
            else node.respelt((key,)).get(key, node)
        )
    return node.key_line


def _value(key: str, node: Node, seats: Sequence[str], zone: Zone | None) -> Any:
    if zone and zone.per_seat:
        return {seat: read_cards(cards) for seat, cards in by_seat(node, seats).items()}
    if zone:
        return read_cards(node)
    match key:
        case "trump":
            return node.read(parse_suit)
        case "trumps":
            return {seat: suit.read(parse_suit) for seat, suit in by_seat(node, seats).items()}
        case "lead":
            return read_seat(node, seats)
        case "table":
            return read_table(node)
        case "opening" | "taking":
            return node.flag()
    return read_cards(node)


def _misplaced(key: str, variant: Variant, with_deck: bool) -> Text:
    if with_deck:
        return Message("replay-not-beside-deck", game=variant.game.id, key=key)
    return Message("replay-not-beside-position", key=key)
