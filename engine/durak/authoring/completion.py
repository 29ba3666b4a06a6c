"""Writing a reconstructed start into an author's own text, leaving every other character as it was."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, replace

import yaml

from durak.authoring.reconstruct import EFFORT, reconstruct
from durak.authoring.sketch import UNORDERED
from durak.games.core.layout import SEAT_ZONES, TABLE_ZONES, Layout
from durak.model.cards import Cards, spell, without
from durak.model.errors import DurakError
from durak.model.names import find_name
from durak.model.text import Message
from durak.replays.encoding import plain_layout
from durak.replays.model import Replay, ReplayError
from durak.replays.nodes import Node
from durak.replays.reader import parse
from durak.replays.seats import find_seat
from durak.replays.values import read_cards
from durak.replays.verifier import verify
from durak.replays.writer import scalar

Value = str | bool | Mapping[str, "Value"]

_KEYS = ("origin", "position", *(field.name for field in fields(Layout)))
_BLOCK_STYLES = ("|", ">")
_BLOCK_COMMENT = re.compile(r"[|>]\S*( +#[^\r\n]*)")
_LINE_END = re.compile(r"\r\n|\n|\r")


def complete(text: str, path: str = "<text>", seed: int = 0, effort: int = EFFORT) -> str:
    """A replay's text with its start filled in and marked as reconstructed. A true replay comes back as it is."""
    replay = parse(text, path, unfinished=True)
    try:
        verify(parse(text, path))
    except DurakError:
        pass
    else:
        return text
    layout = None
    # Odd spaces and tabs are made plain only if the start cannot be written among them.
    for typed in dict.fromkeys((text, plain_layout(text))):
        try:
            splicer = _Splicer(typed, replay)
        except yaml.YAMLError:
            continue
        layout = layout or reconstruct(replay, splicer.position_keys(), seed, effort)
        with suppress(DurakError, LookupError):
            completed = splicer.write(layout)
            verify(parse(completed, path))
            return completed
    fault = Message("authoring-start-does-not-fit")
    raise ReplayError(fault, 1, path)


class _Splicer:
    def __init__(self, text: str, replay: Replay) -> None:
        self.text, self.given = text, replay.layout
        documents = yaml.compose_all(text, yaml.BaseLoader)
        self.root = next(root for root in documents if isinstance(root, yaml.MappingNode))
        self.as_json = bool(self.root.flow_style) and all(key.style == '"' for key, _ in self.root.value)
        self.newline = next((end for end in ("\r\n", "\n", "\r") if end in text), "\n")
        self.edits: list[tuple[int, int, str]] = []

    def position_keys(self) -> list[str]:
        position = _entries(self.root).get("position")
        return list(_entries(position)) if isinstance(position, yaml.MappingNode) else []

    def write(self, layout: Layout) -> str:
        top = _entries(self.root)
        added: dict[str, Value] = {}
        if "origin" in top:
            self._replace(top["origin"], "reconstructed")
        else:
            added["origin"] = "reconstructed"
        if layout.deck is not None:
            self._extend(top["deck"], self.given.deck or (), layout.deck, "deck")
            added |= self._merge(self.root, replace(layout, deck=None))
        elif isinstance(top.get("position"), yaml.MappingNode):
            self._add(top["position"], self._merge(top["position"], layout))
        elif "position" in top:
            self._replace(top["position"], _keys(layout))
        else:
            added["position"] = _keys(layout)
        self._add(self.root, added, before=("position", "deck", "steps"))
        text = self.text
        self.edits.sort(key=lambda edit: edit[0])
        for start, end, new in reversed(self.edits):
            text = text[:start] + new + text[end:]
        return text

    def _merge(self, node: yaml.Node, layout: Layout) -> dict[str, Value]:
        """Extend the keys that a start has already, and give those that it lacks."""
        written, wanted = _entries(node), _keys(layout)
        for key in wanted.keys() & written.keys():
            value = wanted.pop(key)
            if key in TABLE_ZONES:
                self._extend(written[key], getattr(self.given, key), getattr(layout, key), key)
            elif isinstance(value, Mapping):
                seats = {find_seat(layout.seats, name.value): item for name, item in written[key].value}
                for seat, item in seats.items() if key in SEAT_ZONES else ():
                    self._extend(item, getattr(self.given, key)[seat], getattr(layout, key)[seat], key)
                self._add(
                    written[key],
                    {name: v for name, v in value.items() if layout.seats.index(name) not in seats},
                )
        return wanted

    def _extend(self, node: yaml.Node, old: Cards, new: Cards, zone: str) -> None:
        """Add cards around those written; only cards that go inside one string make it spell that afresh."""
        if zone in UNORDERED:
            new = old + without(new, old)
        if new == old:
            return
        if isinstance(node, yaml.SequenceNode):
            self._extend_list(node, new, zone)
            return
        at = next((i for i in range(len(new)) if new[i : i + len(old)] == old), None)
        if at is None or not old:
            self._replace(node, spell(new))
        else:
            self._pad(node, spell(new[:at]), spell(new[at + len(old) :]))

    def _extend_list(self, node: yaml.SequenceNode, new: Cards, zone: str) -> None:
        """Item by item, so that the comments between them stay. Each takes the new cards that go before it."""
        if not node.value:
            at = node.start_mark.index + 1
            self.edits.append((at, at, self._inline(spell(new))))
        for item in node.value:
            written, end = read_cards(Node(1, item.value)), 0
            for card in written:
                end = new.index(card, end) + 1
            end = len(new) if item is node.value[-1] else end
            self._extend(item, written, new[:end], zone)
            new = new[end:]

    def _pad(self, node: yaml.Node, before: str, after: str) -> None:
        style = getattr(node, "style", None)
        if style in _BLOCK_STYLES:
            self._replace(node, " ".join(f"{before} {node.value} {after}".split()))
            return
        start, end = node.start_mark.index + bool(style), node.end_mark.index - bool(style)
        self.edits += [(start, start, before and f"{before} "), (end, end, after and f" {after}")]

    def _replace(self, node: yaml.Node, value: Value) -> None:
        start = node.start_mark.index
        end = start + len(self.text[start : node.end_mark.index].rstrip())
        comment = _BLOCK_COMMENT.match(self.text, start, end)
        new = (" " if start == end else "") + self._inline(value) + (comment[1] if comment else "")
        self.edits.append((start, end, new))

    def _add(self, node: yaml.Node, entries: Mapping[str, Value], before: Sequence[str] = ()) -> None:
        """Put new entries in a map: before the first of the keys `before`, or else after its last entry."""
        if not entries:
            return
        assert isinstance(node, yaml.MappingNode)
        following = next((key for key, _ in node.value if find_name(key.value, before)), None)
        if node.flow_style:
            pairs = self._inline(entries)[1:-1]
            if following:
                at, new = following.start_mark.index, f"{pairs}, "
            elif node.value:
                at, new = node.value[-1][1].end_mark.index, f", {pairs}"
            else:
                at, new = node.start_mark.index + 1, pairs
        else:
            indent = " " * node.value[0][0].start_mark.column
            at = self._line_before(following) if following else self._line_after(node)
            new = "".join(f"{indent}{line}{self.newline}" for line in self._block(entries))
            if at and self.text[at - 1] not in "\r\n":
                new = self.newline + new
        self.edits.append((at, at, new))

    def _line_before(self, key: yaml.Node) -> int:
        """Where the key's line starts, or the comment that stands over it."""
        lines = self.text[: key.start_mark.index - key.start_mark.column].splitlines(keepends=True)
        while lines and lines[-1].startswith("#"):
            lines.pop()
        return sum(map(len, lines))

    def _line_after(self, node: yaml.Node) -> int:
        while isinstance(node, yaml.CollectionNode) and not node.flow_style:
            node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        found = _LINE_END.search(self.text, node.end_mark.index - 1)
        return found.end() if found else len(self.text)

    def _block(self, entries: Mapping[str, Value]) -> list[str]:
        lines = []
        for key, value in entries.items():
            if isinstance(value, Mapping) and key != "trumps":
                lines += [f"{scalar(key)}:", *(f"  {line}" for line in self._block(value))]
            else:
                lines.append(f"{scalar(key)}: {self._inline(value)}")
        return lines

    def _inline(self, value: Value) -> str:
        if self.as_json or isinstance(value, bool):
            return json.dumps(value, ensure_ascii=False)
        if isinstance(value, str):
            return scalar(value, braced=True)
        return (
            "{" + ", ".join(f"{self._inline(key)}: {self._inline(item)}" for key, item in value.items()) + "}"
        )


def _entries(node: yaml.Node) -> dict[str, yaml.Node]:
    """A map's entries, its keys spelt as the format spells them."""
    return {find_name(key.value, _KEYS) or key.value: value for key, value in node.value}


def _keys(layout: Layout) -> dict[str, Value]:
    """A position's keys, in the order that the writer gives them."""
    keys: dict[str, Value] = {
        "trump": layout.trump or "",
        "trumps": {layout.seats[seat]: suit for seat, suit in sorted(layout.trumps.items())},
        "lead": "" if layout.lead is None else layout.seats[layout.lead],
        "opening": layout.opening,
    }
    for zone in SEAT_ZONES:
        rows = zip(layout.seats, layout.each(getattr(layout, zone)), strict=True)
        keys[zone] = {name: spell(cards) for name, cards in rows if cards}
    keys |= {zone: spell(getattr(layout, zone)) for zone in TABLE_ZONES}
    return {key: value for key, value in keys.items() if value}
