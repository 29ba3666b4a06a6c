"""Reading a replay's start: a `deck` or a `position`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from durak.games.core.layout import SEAT_ZONES, Layout
from durak.games.core.variant import Variant
from durak.language.notation import parse_suit
from durak.model.errors import SetupError
from durak.model.text import Message, Text
from durak.replays.model import ReplayError
from durak.replays.nodes import Node
from durak.replays.values import by_seat, read_cards, read_seat

BESIDE_DECK = ("trump", "trumps", "lead")
_IN_ANY_POSITION = ("lead", "discard", "opening")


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
        entries = start.entries((*variant.play.keys, *_IN_ANY_POSITION))
    layout = Layout(seats, **{key: _value(key, node, seats) for key, node in entries.items()})
    try:
        if unfinished:
            named = replace(layout, deck=None, discard=layout.deck or layout.discard)
            named.check_cards(variant.pack, variant.remedy)
        else:
            variant.start(layout)
    except SetupError as error:
        dealt = unfinished or entries.keys() & {"deck", *SEAT_ZONES}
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


def _value(key: str, node: Node, seats: Sequence[str]) -> Any:
    if key in SEAT_ZONES:
        return {seat: read_cards(cards) for seat, cards in by_seat(node, seats).items()}
    match key:
        case "trump":
            return node.read(parse_suit)
        case "trumps":
            return {seat: suit.read(parse_suit) for seat, suit in by_seat(node, seats).items()}
        case "lead":
            return read_seat(node, seats)
        case "opening":
            return node.flag()
    return read_cards(node)


def _misplaced(key: str, variant: Variant, with_deck: bool) -> Text:
    if with_deck:
        return Message("replay-not-beside-deck", game=variant.game.id, key=key)
    return Message("replay-not-beside-position", key=key)
