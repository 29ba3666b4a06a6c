"""The kinds of value that recur in a replay file."""

import re
from collections.abc import Sequence
from functools import partial

from durak.language.notation import parse_cards
from durak.model import limits
from durak.model.cards import Card, Cards
from durak.model.errors import DurakError
from durak.model.names import clip, fold
from durak.model.text import LANGUAGES, Text
from durak.replays.model import Prose, ReplayError
from durak.replays.nodes import Node, add_entry
from durak.replays.seats import find_seat, seats_meant

_NOTHING = ("none", "nobody", "нет", "никто", "-", "–", "—")


def says_nothing(node: Node, seats: Sequence[str] = ()) -> bool:
    """Whether the value is `null`, or a word for it that is not a seat's name."""
    if node.is_null or not isinstance(node.value, str):
        return node.is_null
    return fold(node.value) in _NOTHING and not seats_meant(seats, node.value)


def read_cards(node: Node) -> Cards:
    cards: list[Card] = []
    for item in () if says_nothing(node) else node.texts():
        cards += item.read(parse_cards)
        node.within(limits.CARDS, len(cards))
    return tuple(cards)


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
    if not re.fullmatch(r"[0-9]{1,6}", fold(node.text())):
        raise node.fault(
            f"“{clip(node.value)}” is not a number of cards.", f"«{clip(node.value)}» — не число карт."
        )
    return int(fold(node.text()))


def read_prose(node: Node | None) -> Prose | None:
    if node is None:
        return None
    if not isinstance(node.value, dict):
        return Prose({"": node.text().strip()}, node.line)
    entries: dict[str, Node] = {}
    for typed, entry in node.value.items():
        lang = typed.strip()[:2].lower() + typed.strip()[2:]
        if lang in LANGUAGES and node.braced and entry.is_null:
            raise node.stray(entry, Text(f"“{lang}” has no text.", f"После «{lang}» нет текста."))
        if not re.fullmatch(r"[a-z]{2}(-[A-Za-z]{2,4})?", lang) or (node.braced and entry.is_null):
            raise node.stray(
                entry,
                Text(
                    f"“{clip(typed)}” is not a language code, such as en or ru, followed by its text.",
                    f"«{clip(typed)}» — не код языка (например, en или ru) с текстом на этом языке.",
                ),
            )
        add_entry(entries, lang, entry)
    return Prose({lang: entry.text().strip() for lang, entry in entries.items()} or {"": ""}, node.key_line)
