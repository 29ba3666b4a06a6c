"""YAML as a tree of strings that remember their lines.

The tree is built from PyYAML's event stream rather than by its loader, which would turn a seat called `NO`
into `False`, let a repeated key overwrite the first, expand aliases, and forget where anything stood.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import TypeVar

import yaml

from durak.errors import DurakError
from durak.replays.model import ReplayError
from durak.text import Text

MAX_DEPTH = 64

T = TypeVar("T")


@dataclass(slots=True)
class Node:
    """`key_line` is the line of the key that the node is the value of; `braced` marks a `{…}` map."""

    line: int
    value: "str | list[Node] | dict[str, Node]"
    quoted: bool = False
    braced: bool = False
    key_line: int = 0

    def fault(self, en: str, ru: str) -> ReplayError:
        return ReplayError(Text(en, ru), self.line)

    @property
    def is_null(self) -> bool:
        return not self.quoted and self.value in ("", "~", "null", "Null", "NULL")

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.fault(
                "Plain text is expected here, not a list or a map; text with “: ” in it needs quotes.",
                "Здесь нужен простой текст, а не список или словарь; текст с «: » берите в кавычки.",
            )
        return self.value

    def items(self) -> list["Node"]:
        if not isinstance(self.value, list):
            raise self.fault(
                "A list is expected here: [a, b], or a line for each item that starts with “- ”.",
                "Здесь нужен список: [a, b] или по строке на элемент, с «- » в начале.",
            )
        return self.value

    def texts(self) -> list["Node"]:
        """The items of a list, or the one string that stands for it."""
        return self.value if isinstance(self.value, list) else [self]

    def entries(self, known: Collection[str] | None = None) -> dict[str, "Node"]:
        """A map's entries; with `known`, any other key is an error."""
        if not isinstance(self.value, dict):
            raise self.fault(
                "Keys and values (“key: value”) are expected here.", "Здесь нужны пары «ключ: значение»."
            )
        for key, node in self.value.items():
            if known is not None and key not in known:
                keys = ", ".join(known)
                raise self.stray(
                    node,
                    Text(
                        f"The key “{key}” has no meaning here; the keys are: {keys}.",
                        f"Ключ «{key}» здесь не используется; допустимы: {keys}.",
                    ),
                )
        return self.value

    def stray(self, entry: "Node", fault: Text) -> ReplayError:
        """An error for an entry of this map whose key should not be there."""
        if self.braced and entry.is_null:
            fault += Text(
                "Inside {…} a comma starts a new key: put text that has commas in quotes.",
                "Внутри {…} запятая начинает новый ключ: текст с запятыми берите в кавычки.",
            )
        return ReplayError(fault, entry.key_line)

    def read(self, parser: Callable[[str], T]) -> T:
        """The node's text as `parser` reads it, any complaint placed at the node's line."""
        try:
            return parser(self.text())
        except DurakError as error:
            raise ReplayError(error.text, self.line) from None

    def choice(self, values: Collection[str]) -> str:
        value = self.text().lower()
        if value not in values:
            allowed = ", ".join(values)
            raise self.fault(
                f"“{self.value}” is not one of: {allowed}.",
                f"«{self.value}» не подходит; допустимы: {allowed}.",
            )
        return value

    def flag(self) -> bool:
        return self.choice(("true", "false")) == "true"


def read_tree(text: str) -> Node:
    events = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    try:
        roots = [_node(event, events, 0) for event in events if isinstance(event, yaml.NodeEvent)]
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        problem = " ".join(filter(None, (error.context, error.problem)))
        fault = Text(f"This is not valid YAML: {problem}.", f"Ошибка в записи YAML: {problem}.")
        raise ReplayError(fault, mark.line + 1 if mark else 1) from None
    except (yaml.YAMLError, ValueError) as error:
        if isinstance(error, ReplayError):
            raise
        place = yaml.reader.Reader.NON_PRINTABLE.search(text)
        fault = Text("The file holds a character that is not text.", "В файле есть нетекстовый символ.")
        raise ReplayError(fault, text.count("\n", 0, place.start() if place else 0) + 1) from None
    if not roots:
        raise ReplayError(Text("The file is empty.", "Файл пуст."))
    if len(roots) > 1:
        raise roots[1].fault(
            "A file holds one replay; a second begins here.", "В файле может быть только одна запись."
        )
    return roots[0]


def _node(event: yaml.Event, events: Iterator[yaml.Event], depth: int) -> Node:
    node = Node(event.start_mark.line + 1 if event.start_mark else 1, "")
    if isinstance(event, yaml.AliasEvent):
        raise node.fault(
            "YAML aliases (*name) are not allowed; write the value out.",
            "Ссылки YAML (*имя) не допускаются; выпишите значение целиком.",
        )
    if getattr(event, "tag", None) or getattr(event, "anchor", None):
        raise node.fault(
            "YAML tags (!name) and anchors (&name) for aliases are not allowed; text that starts so needs quotes.",
            "Теги (!имя) и якоря (&имя) YAML не допускаются; текст, который так начинается, берите в кавычки.",
        )
    if depth > MAX_DEPTH:
        raise node.fault(
            f"The nesting is deeper than {MAX_DEPTH} levels.", f"Вложенность глубже {MAX_DEPTH} уровней."
        )
    if isinstance(event, yaml.ScalarEvent):
        node.value, node.quoted = event.value, bool(event.style)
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
        name = key.text()
        if name in entries:
            first = entries[name].key_line
            raise key.fault(
                f"Duplicate key “{name}”: it already stands on line {first}.",
                f"Ключ «{name}» повторяется: он уже есть в строке {first}.",
            )
        value.key_line = key.line
        if value.value == "":
            value.line = key.line
        entries[name] = value
    return entries
