"""The kinds of value that recur in a replay file."""

import re
from collections.abc import Sequence
from functools import partial

from durak.cards import Cards
from durak.errors import DurakError
from durak.notation import parse_cards
from durak.replays.model import Prose, ReplayError
from durak.replays.nodes import Node
from durak.replays.seats import find_seat
from durak.text import Text


def read_cards(node: Node) -> Cards:
    return tuple(card for item in node.texts() for card in item.read(parse_cards))


def read_seat(node: Node, seats: Sequence[str]) -> int:
    return node.read(partial(find_seat, seats))


def by_seat(node: Node, seats: Sequence[str]) -> dict[int, Node]:
    """A map whose keys are seats."""
    entries: dict[int, Node] = {}
    for name, entry in node.entries().items():
        try:
            seat = find_seat(seats, name)
        except DurakError as error:
            raise node.stray(entry, error.text) from None
        if seat in entries:
            fault = Text(f"The seat {seats[seat]} is named twice.", f"Игрок {seats[seat]} назван дважды.")
            raise ReplayError(fault, entry.key_line)
        entries[seat] = entry
    return entries


def read_count(node: Node) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", node.text()):
        raise node.fault(f"“{node.value}” is not a number of cards.", f"«{node.value}» — не число карт.")
    return int(node.text())


def read_prose(node: Node | None) -> Prose | None:
    if node is None:
        return None
    if not isinstance(node.value, dict):
        return Prose({"": node.text().strip()}, node.line)
    for lang, entry in node.value.items():
        if not re.fullmatch(r"[a-z]{2}(-[A-Za-z]{2,4})?", lang) or (node.braced and entry.is_null):
            raise node.stray(
                entry,
                Text(
                    f"“{lang}” is not a language code, such as en or ru, followed by its text.",
                    f"«{lang}» — не код языка (например, en или ru) с текстом на этом языке.",
                ),
            )
    return Prose(
        {lang: entry.text().strip() for lang, entry in node.value.items()} or {"": ""}, node.key_line
    )
