"""YAML as a tree of strings that remember their lines.

The tree is built from PyYAML's event stream rather than by its loader, which would turn a seat called `NO`
into `False`, let a repeated key overwrite the first, expand aliases, and forget where anything stood.
"""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import yaml

from durak.model import limits
from durak.model.errors import DurakError
from durak.model.names import clip, did_you_mean, find_flag, find_name
from durak.model.text import Message, Text
from durak.replays.encoding import line_at
from durak.replays.model import ReplayError
from durak.replays.yaml_parser import Loader, with_either_parser

#: What YAML counts as the end of a line.
LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_TAG_DIRECTIVE = re.compile("(?<![^\r\n\x85\u2028\u2029])%TAG")
# The usual slips, by the words that either of PyYAML's parsers has for them.
_SLIPS = {
    "escape": "escape",
    "quoted scalar": "quote",
    "flow sequence": "brackets",
    "flow mapping": "braces",
    "flow node": "flow-value",
    "block (mapping|collection)": "indent",
    "simple key": "key",
    "mapping values": "colon",
    "sequence entries": "item",
    "cannot start any token": "first-character",
    "tab character": "tab",
}

T = TypeVar("T")


@dataclass(slots=True)
class Node:
    """`key_line` is the line of the key that the node is the value of; `braced` marks a `{…}` map."""

    line: int
    value: "str | list[Node] | dict[str, Node]"
    quoted: bool = False
    braced: bool = False
    key_line: int = 0
    #: The line on which a scalar ends, and how many characters of that line go before its end.
    end: tuple[int, int] = (0, 0)

    def fault(self, text: Text) -> ReplayError:
        return ReplayError(text, self.line)

    @property
    def is_null(self) -> bool:
        return not self.quoted and self.value in ("", "~", "null", "Null", "NULL")

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.fault(Message("yaml-text-expected"))
        return self.value

    def items(self) -> list["Node"]:
        if not isinstance(self.value, list):
            raise self.fault(Message("yaml-list-expected"))
        return self.value

    def texts(self) -> list["Node"]:
        """The items of a list, or the one string that stands for it."""
        return self.value if isinstance(self.value, list) else [self]

    def entries(self, known: Collection[str] | None = None) -> dict[str, "Node"]:
        """A map's entries. With `known`, keys come spelt as they are there, and any other key is an error."""
        if not isinstance(self.value, dict):
            raise self.fault(Message("yaml-map-expected"))
        if known is None:
            return self.value
        entries = self.respelt(known)
        for key, node in entries.items():
            if key not in known:
                fault = Message("yaml-unknown-key", typed=clip(key)) + did_you_mean(key, known)
                raise self.stray(node, fault + Message("yaml-known-keys", keys=", ".join(known)))
        return entries

    def respelt(self, known: Collection[str]) -> dict[str, "Node"]:
        """A map's entries, with those of its keys that are among `known` spelt as they are there."""
        entries: dict[str, Node] = {}
        for key, node in self.entries().items():
            # A key that starts with an odd space was meant to be indented, and belongs to another map.
            name = None if key[:1].isspace() and not self.braced else find_name(key, known)
            add_entry(entries, name or key, node)
        return entries

    def stray(self, entry: "Node", fault: Text) -> ReplayError:
        """An error for an entry of this map whose key should not be there."""
        if self.braced and entry.is_null:
            fault += Message("yaml-comma-in-braces")
        return ReplayError(fault, entry.key_line)

    def read(self, parser: Callable[[str], T]) -> T:
        """The node's text as `parser` reads it, any complaint placed at the node's line."""
        try:
            return parser(self.text())
        except DurakError as error:
            raise ReplayError(error.text, self.line) from None

    def choice(self, values: Collection[str]) -> str:
        value = find_name(self.text(), values)
        if value is None:
            typed, allowed = clip(self.value), ", ".join(values)
            fault = Message("yaml-not-one-of", typed=typed, allowed=allowed)
            raise ReplayError(fault + did_you_mean(typed, values), self.line)
        return value

    def flag(self) -> bool:
        flag = find_flag(self.text())
        return self.choice(("true", "false")) == "true" if flag is None else flag

    def within(self, limit: limits.Limit, amount: int) -> None:
        if amount > limit.most:
            raise ReplayError(limit.fault, self.line)


def add_entry(entries: dict[str, Node], key: str, value: Node) -> None:
    if key in entries:
        first = entries[key].key_line
        fault = Message("yaml-duplicate-key", key=clip(key), line=first)
        raise ReplayError(fault, value.key_line)
    entries[key] = value


def read_tree(text: str) -> Node:
    Node(1, "").within(limits.DIRECTIVES, len(_TAG_DIRECTIVE.findall(text)))
    try:
        roots = with_either_parser(partial(_roots, text))
    except yaml.MarkedYAMLError as error:
        raise _not_yaml(error, text) from None
    except (yaml.YAMLError, ValueError) as error:
        if isinstance(error, ReplayError):
            raise
        place = yaml.reader.Reader.NON_PRINTABLE.search(text)
        fault = Message("yaml-not-text")
        raise ReplayError(fault, line_at(text, place.start() if place else 0)) from None
    roots = [root for root in roots if root.value != ""]
    if not roots:
        raise ReplayError(Message("yaml-empty"))
    if len(roots) > 1:
        raise roots[1].fault(Message("yaml-second-document"))
    return roots[0]


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def _roots(text: str, loader: Loader) -> list[Node]:
    events = _events(text, loader)
    return [_node(event, events, 0) for event in events if isinstance(event, yaml.NodeEvent)]


def _events(text: str, loader: Loader) -> Iterator[yaml.Event]:
    count = 0
    for event in yaml.parse(text, loader):
        count += isinstance(event, yaml.NodeEvent)
        if count > limits.VALUES.most:
            raise ReplayError(limits.VALUES.fault, _line(event))
        yield event


def _not_yaml(error: yaml.MarkedYAMLError, text: str) -> ReplayError:
    mark = error.problem_mark or error.context_mark
    line = mark.line if mark else 0
    problem = " ".join(filter(None, (error.context, error.problem)))
    slip = next((slip for sign, slip in _SLIPS.items() if re.search(sign, problem)), "other")
    fault: Text = Message("yaml-invalid", problem=Message("yaml-problem", slip=slip, said=problem))
    if any(re.match(" *\t", row) for row in text.splitlines()[line : line + 1]):
        fault += Message("yaml-no-tabs")
    elif "mapping values" in problem:
        fault += Message("yaml-check-indent")
    return ReplayError(fault, line + 1)


def _node(event: yaml.Event, events: Iterator[yaml.Event], depth: int) -> Node:
    node = Node(_line(event), "")
    if isinstance(event, yaml.AliasEvent):
        raise node.fault(Message("yaml-no-aliases"))
    if getattr(event, "tag", None) or getattr(event, "anchor", None):
        raise node.fault(Message("yaml-no-tags"))
    node.within(limits.DEPTH, depth)
    if isinstance(event, yaml.ScalarEvent):
        node.value, node.quoted = event.value, bool(event.style)
        if event.end_mark:
            node.end = event.end_mark.line + 1, event.end_mark.column
        return node
    children = []
    while not isinstance(child := next(events), yaml.CollectionEndEvent):
        children.append(_node(child, events, depth + 1))
    if isinstance(event, yaml.MappingStartEvent):
        node.value, node.braced = _entries(children), bool(event.flow_style)
    else:
        node.value = children
    return node


def _entries(children: list[Node]) -> dict[str, Node]:
    entries: dict[str, Node] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        value.key_line = key.line
        if value.value == "":
            value.line = key.line
        add_entry(entries, key.text(), value)
    return entries
