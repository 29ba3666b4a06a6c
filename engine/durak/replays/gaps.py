"""Finding where a replay leaves cards open, as books do: `J J 6`, `?`, or a number of cards."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from durak.games import ZONES
from durak.games.core.zones import PILE
from durak.language.notation import parse_cards, parse_move
from durak.language.notation.cards import open_words
from durak.model import limits
from durak.model.errors import DurakError
from durak.model.names import find_name
from durak.replays.keys import STEP, TOP
from durak.replays.nodes import Node
from durak.replays.table import parse_table

#: To YAML a lone `?` begins a key, so it is read as this character, which Unicode leaves for private use.
UNKNOWN = "\ue03f"
_LONE_MARK = re.compile(r"(?<=[\s,;\[\"'])\?(?=[\s,;\]}\"']|\Z)")
_ZONE_KEYS = sorted({zone.key for zone in (*ZONES.values(), PILE) if zone.key})
_SEAT = re.compile(r"\s*[^\s:]+(?:\s*[-–—:]\s+|:|\s+)")

#: The keys and indices that lead from the root to a value.
Path = tuple[str | int, ...]


class Gap(NamedTuple):
    """A value that leaves cards open. It is `body`, after any `seat`; a number is spelt out as unknown cards."""

    kind: Literal["cards", "table", "move"]
    path: Path
    node: Node
    seat: str
    body: str

    @property
    def words(self) -> list[str]:
        return [found.typed for found in open_words(self.body, UNKNOWN)]

    @property
    def is_sound(self) -> bool:
        """Whether nothing else is wrong with the value."""
        return _readable(self.kind, self.with_stand_ins("A", "♠"))

    def filled(self, card_for: Callable[[str], str]) -> str:
        """The body with each open word replaced, in the order written."""
        parts, done = [], 0
        for found in open_words(self.body, UNKNOWN):
            parts += [self.body[done : found.start], card_for(found.typed)]
            done = found.end
        return "".join(parts) + self.body[done:]

    def with_stand_ins(self, rank: str, suit: str) -> str:
        """Every open suit is `suit`, and every open rank is `rank`."""
        return self.filled(lambda word: f"{rank if word == UNKNOWN else word.rstrip('.!')}{suit}")


def hide_marks(text: str) -> str:
    return _LONE_MARK.sub(UNKNOWN, text)


def show_marks(text: str) -> str:
    return text.replace(UNKNOWN, "?")


def show_marks_in(node: Node) -> Node:
    """Bring back every question mark of a tree, in place."""
    if isinstance(node.value, str):
        node.value = show_marks(node.value)
    for _, child in _children(node):
        show_marks_in(child)
    return node


def find_gaps(root: Node) -> list[Gap]:
    """Those of the start and of the moves played, in reading order. The tree is of a text with its marks hidden."""
    gaps: list[Gap] = []
    for key, node in _children(root):
        match find_name(str(key), TOP):
            case "deck":
                gaps += _in_cards("cards", (key,), node)
            case "position":
                gaps += _in_position((key,), node)
            case "steps":
                gaps += _in_steps((key,), node)
    return gaps


def _children(node: Node) -> Sequence[tuple[str | int, Node]]:
    if isinstance(node.value, str):
        return ()
    return list(node.value.items()) if isinstance(node.value, dict) else list(enumerate(node.value))


def _in_position(path: Path, position: Node) -> Iterator[Gap]:
    for key, node in _children(position):
        if find_name(str(key), ("table",)):
            yield from _in_cards("table", (*path, key), node)
        elif find_name(str(key), _ZONE_KEYS):
            yield from _in_zone((*path, key), node)


def _in_zone(path: Path, node: Node) -> Iterator[Gap]:
    if isinstance(node.value, dict):
        for seat, own in node.value.items():
            yield from _in_zone((*path, seat), own)
    elif isinstance(node.value, str) and re.fullmatch("[0-9]{1,6}", node.value.strip()):
        node.within(limits.CARDS, int(node.value))
        yield Gap("cards", path, node, "", " ".join(UNKNOWN * int(node.value)))
    else:
        yield from _in_cards("cards", path, node)


def _in_cards(kind: Literal["cards", "table"], path: Path, node: Node) -> Iterator[Gap]:
    if isinstance(node.value, str):
        yield from _if_open(Gap(kind, path, node, "", node.value))
    elif isinstance(node.value, list):
        for index, item in enumerate(node.value):
            yield from _in_cards(kind, (*path, index), item)


def _in_steps(path: Path, steps: Node) -> Iterator[Gap]:
    for index, step in _children(steps):
        yield from _in_move((*path, index), step, seated=True)
        for key, node in _children(step):
            name = find_name(str(key), STEP)
            if name == "try":
                yield from _in_steps((*path, index, key), node)
            elif name in ("move", None):
                yield from _in_move((*path, index, key), node, seated=bool(name))


def _in_move(path: Path, node: Node, seated: bool) -> Iterator[Gap]:
    if isinstance(node.value, str):
        seat = found[0] if seated and (found := _SEAT.match(node.value)) else ""
        yield from _if_open(Gap("move", path, node, seat, node.value[len(seat) :]))


def _if_open(gap: Gap) -> Iterator[Gap]:
    """What can be read as it stands has no gap."""
    with suppress(DurakError):
        if not _readable(gap.kind, gap.body) and gap.words:
            yield gap


def _readable(kind: str, text: str) -> bool:
    try:
        {"cards": parse_cards, "table": parse_table, "move": parse_move}[kind](text)
    except DurakError:
        return False
    return True
