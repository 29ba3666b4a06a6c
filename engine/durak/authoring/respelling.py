"""A replay's text in canonical spelling. Only keys and values are replaced, so all around them stays as it is."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass

import yaml

from durak.games.core.game import Variant
from durak.language.notation import parse_cards, parse_move, parse_rank, parse_suit
from durak.model.cards import spell
from durak.model.errors import DurakError
from durak.model.names import find_name
from durak.model.text import Message
from durak.replays.encoding import plain_layout
from durak.replays.keys import CLAIMS, POSITION, STEP, TOP, Key, Kind
from durak.replays.model import Expected, Played, Prose, Refused, Replay, ReplayError, Step, Tried
from durak.replays.nodes import Node
from durak.replays.reader import FORMAT, parse
from durak.replays.seats import find_seat
from durak.replays.values import read_count, says_nothing
from durak.replays.writer import scalar

_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")
_SLASHES = re.compile(r"(?<![^\r\n])//")
_HIDDEN_SLASHES = re.compile(r"(?<![^\r\n])#//")
_LITERAL = re.compile(r"true|false|null|0|[1-9][0-9]*")


def respell(text: str, path: str = "<text>") -> str:
    """The replay need only be readable, not true. The result is read back and must mean the same."""
    replay = parse(text, path)
    # Odd spaces in the layout go, unless they turn out to be part of somebody's words.
    plain = plain_layout(text)
    if plain == text or not _means(plain, replay):
        respelt = _Respelling(text, replay).result()
    else:
        # `plain_layout` drops `//` comments, so they go through it as YAML's own.
        plain = plain_layout(_SLASHES.sub("#//", text))
        if not _means(plain, replay):
            raise ReplayError(Message("authoring-cannot-respell"), 1, path)
        respelling = _Respelling(plain, replay)
        respelt = _HIDDEN_SLASHES.sub("//" if respelling.json else "#", respelling.result())
    if respelt != text and not _means(respelt, replay):
        raise ReplayError(Message("authoring-cannot-respell"), 1, path)
    return respelt


def _means(text: str, replay: Replay) -> bool:
    try:
        return meaning(parse(text)) == meaning(replay)
    except ReplayError:
        return False


def meaning(part: object) -> object:
    """A replay, or a part of one, without the places where it is written."""
    if is_dataclass(part) and not isinstance(part, Variant):
        names = [field.name for field in fields(part)]
    elif isinstance(part, tuple) and hasattr(part, "_fields"):
        names = list(part._fields)
    else:
        return tuple(map(meaning, part)) if isinstance(part, tuple) else part
    return type(part), [meaning(getattr(part, name)) for name in names if name not in ("line", "path")]


def _cards(text: str) -> str:
    return spell(parse_cards(text))


class _Respelling:
    """Walks the YAML of a text that the reader has accepted, collecting replacements."""

    def __init__(self, text: str, replay: Replay) -> None:
        self._text = text.removeprefix("\ufeff")
        self._replay = replay
        self._seats = replay.layout.seats
        self._line_starts = [0, *(found.end() for found in _BREAK.finditer(self._text)), len(self._text)]
        self._edits: list[tuple[int, int, str]] = []
        documents = yaml.compose_all(self._text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        self._root = next(root for root in documents if isinstance(root, yaml.MappingNode))
        self.json = bool(self._root.flow_style and self._root.value[0][0].style == '"')

    def result(self) -> str:
        for name, node in self._entries(self._root, TOP):
            self._top(name, node)
        parts, done = [], 0
        for start, end, new in sorted(self._edits):
            parts += [self._text[done:start], new]
            done = end
        return "".join(parts) + self._text[done:]

    def _top(self, name: str, node: yaml.Node) -> None:
        replay = self._replay
        words = {"game": replay.variant.game.id, "origin": replay.origin, "passes": "implied"}
        if name in words:
            self._put(node, words[name])
        elif name == "format":
            self._put(node, str(FORMAT), literal=True)
        elif name == "options":
            for option, value in self._entries(node, replay.options):
                self._put(value, replay.options[option], literal=True)
        elif name == "seats":
            if isinstance(node, yaml.ScalarNode):
                self._as_list(node, self._seats)
        elif name == "position":
            for key, value in self._entries(node, POSITION):
                self._keyed(value, POSITION[key])
        elif name == "steps":
            self._steps(node, replay.steps)
        else:
            self._keyed(node, TOP[name])

    def _steps(self, node: yaml.Node, steps: Sequence[Step]) -> None:
        for item, step in zip(node.value, steps, strict=True):
            move = f"{self._seats[step.seat]} {step.move}" if isinstance(step, Played | Refused) else ""
            if isinstance(item, yaml.ScalarNode):
                self._put(item, move)
                continue
            for key, value in item.value:
                name = find_name(key.value, STEP)
                if name and (key.value in STEP or key.value not in self._seats):
                    self._put_key(key, name)
                    self._of_step(name, value, step, move)
                elif (
                    len(item.value) == 1
                    and not item.flow_style
                    and key.start_mark.line == value.end_mark.line
                ):
                    # `- N: beats 8c`, which is a map to YAML.
                    self._edits.append((self._span(key)[0], self._span(value)[1], self._written(move)))
                else:
                    self._put_key(key, "move")
                    self._put(value, move)

    def _of_step(self, name: str, node: yaml.Node, step: Step, move: str) -> None:
        match name, step:
            case "move" | "refuse", _:
                self._put(node, move)
            case "rule", Refused(rule=str(rule)):
                self._put(node, rule)
            case "try", Tried():
                self._steps(node, step.steps)
            case "expect", Expected():
                for key, value in self._entries(node, CLAIMS):
                    self._keyed(value, CLAIMS[key], claimed=True)
            case "ask", Played() if not isinstance(step.ask, Prose):
                self._value(node, "flag")
            case _:
                self._value(node, "prose")

    def _keyed(self, node: yaml.Node, key: Key, claimed: bool = False) -> None:
        if not key.by_seat:
            self._value(node, key.kind, claimed)
            return
        for seat, value in node.value:
            self._put_key(seat, self._seat(seat.value))
            self._value(value, key.kind, claimed)

    def _value(self, node: yaml.Node, kind: Kind, claimed: bool = False) -> None:
        spellers: dict[Kind, Callable[[str], str]] = {
            "cards": _cards,
            "suit": parse_suit,
            "rank": parse_rank,
            "seat": self._seat,
            "names": lambda text: " ".join(map(self._seat, text.replace(",", " ").split())),
            "moves": lambda text: str(parse_move(text)),
        }
        if kind == "prose":
            for lang, _ in node.value if isinstance(node, yaml.MappingNode) else ():
                self._put_key(lang, lang.value[:2].lower() + lang.value[2:])
            return
        if isinstance(node, yaml.SequenceNode):
            for item in node.value:
                self._put(item, spellers[kind](item.value))
            return
        assert isinstance(node, yaml.ScalarNode)
        read = Node(1, node.value, bool(node.style))
        nothing = says_nothing(read, self._seats if kind in ("seat", "names") else ())
        if not node.value:
            return
        if kind == "flag":
            self._put(node, str(read.flag()).lower(), literal=True)
        elif kind == "count":
            self._put(node, str(read_count(read)), literal=True)
        elif nothing and (kind in ("cards", "moves") or (kind == "names" and node.value not in self._seats)):
            self._as_list(node, ())
        elif nothing and claimed and kind != "names":
            self._put(node, "null", literal=True)
        else:
            self._put(node, spellers[kind](node.value), by_line=spellers[kind] if kind == "cards" else None)

    def _seat(self, name: str) -> str:
        return self._seats[find_seat(self._seats, name)]

    def _entries(self, node: yaml.Node, known: Mapping[str, object]) -> Iterator[tuple[str, yaml.Node]]:
        for key, value in node.value:
            name = find_name(key.value, known) or key.value
            self._put_key(key, name)
            yield name, value

    def _put_key(self, node: yaml.ScalarNode, name: str) -> None:
        """A quoted key may touch its value, so it stays quoted."""
        if node.value != name:
            written = json.dumps(name, ensure_ascii=False) if node.style else self._written(name)
            self._edits.append((*self._span(node), written))

    def _as_list(self, node: yaml.ScalarNode, items: Sequence[str]) -> None:
        if node.style not in ("|", ">"):
            self._edits.append((*self._span(node), f"[{', '.join(map(self._written, items))}]"))

    def _put(
        self, node: yaml.Node, new: str, literal: bool = False, by_line: Callable[[str], str] | None = None
    ) -> None:
        """A `literal` may be a number, a boolean or null. With `by_line`, a value keeps its line breaks."""
        assert isinstance(node, yaml.ScalarNode)
        if node.value.strip("\n").replace("\n", " ") == new:
            return
        start, end = self._span(node)
        raw, block = self._text[start:end], node.style in ("|", ">")
        # A block's first line may hold a comment, and its span takes in the blank lines after it.
        lines = [found.span() for found in _LINE.finditer(self._text, start, end)][block:]
        if block:
            lines = [span for span in lines if self._text[span[0]] != "#"]
            if not lines:
                return
            start, end = lines[0][0], lines[-1][1]
        elif node.style and len(lines) > 1:
            lines = [found.span() for found in _LINE.finditer(self._text, start + 1, end - 1)]
        if by_line and _BREAK.search(raw):
            with suppress(DurakError):  # A card's name may run over the end of a line.
                edits = [(begin, stop, by_line(self._text[begin:stop])) for begin, stop in lines]
                if " ".join(edit[2] for edit in edits) == new:
                    self._edits += edits
                    return
        bare = block or (literal and _LITERAL.fullmatch(new))
        self._edits.append((start, end, new if bare else self._written(new)))

    def _written(self, text: str) -> str:
        return json.dumps(text, ensure_ascii=False) if self.json else scalar(text, braced=True)

    def _span(self, node: yaml.Node) -> tuple[int, int]:
        """By line and column, since builds of libyaml differ in what a mark's `index` counts."""
        start, end = (self._line_starts[mark.line] + mark.column for mark in (node.start_mark, node.end_mark))
        return start, end
