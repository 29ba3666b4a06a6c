"""The kinds of value that recur in a replay file."""

import re
from collections.abc import Sequence
from functools import partial

from durak.language.notation import parse_cards
from durak.model import limits
from durak.model.cards import Card, Cards
from durak.model.errors import DurakError
from durak.model.names import Vocabulary, clip, fold
from durak.model.text import LANGUAGES, Message, Verbatim
from durak.replays.model import Prose, ReplayError
from durak.replays.nodes import Node, add_entry
from durak.replays.seats import find_seat, seats_meant

NOTHING = Vocabulary({True: Message("spelling-nothing") + Verbatim("- – —")})


def says_nothing(node: Node, seats: Sequence[str] = ()) -> bool:
    """Whether the value is `null`, or a word for it that is not a seat's name."""
    if node.is_null or not isinstance(node.value, str):
        return node.is_null
    return fold(node.value) in NOTHING.folded and not seats_meant(seats, node.value)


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
            fault = Message("replay-seat-twice", name=seats[seat])
            raise ReplayError(fault, entry.key_line)
        entries[seat] = entry
    return entries


def read_count(node: Node) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", fold(node.text())):
        raise node.fault(Message("replay-not-a-count", typed=clip(node.value)))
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
            raise node.stray(entry, Message("replay-no-text", code=lang))
        if not re.fullmatch(r"[a-z]{2}(-[A-Za-z]{2,4})?", lang) or (node.braced and entry.is_null):
            raise node.stray(
                entry,
                Message("replay-not-a-language", typed=clip(typed)),
            )
        add_entry(entries, lang, entry)
    return Prose({lang: entry.text().strip() for lang, entry in entries.items()} or {"": ""}, node.key_line)
