"""YAML as a tree of strings that remember their lines.

The tree is built from PyYAML's event stream rather than by its loader, which would turn a seat called `NO`
into `False`, let a repeated key overwrite the first, expand aliases, and forget where anything stood.
"""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import TypeVar

import yaml

from durak.model import limits
from durak.model.errors import DurakError
from durak.model.names import clip, did_you_mean, find_flag, find_name
from durak.model.text import Text
from durak.replays.encoding import line_at
from durak.replays.model import ReplayError

_TAG_DIRECTIVE = re.compile("(?<![^\r\n\x85\u2028\u2029])%TAG")
# The usual slips, by the words that either of PyYAML's parsers has for them.
_PROBLEMS_RU = {
    "escape": "после «\\» в двойных кавычках стоит недопустимый знак",
    "quoted scalar": "не закрыта кавычка",
    "flow sequence": "в списке пропущена запятая или не закрыта скобка «]»",
    "flow mapping": "пропущена запятая или не закрыта скобка «}»",
    "flow node": "в скобках пропущено значение или они не закрыты",
    "block (mapping|collection)": "сбит отступ или в строке есть что-то лишнее",
    "simple key": "после ключа нет двоеточия с пробелом",
    "mapping values": "двоеточие здесь стоять не может",
    "sequence entries": "пункт списка здесь стоять не может",
    "cannot start any token": "с такого знака нельзя начинать ни ключ, ни значение",
    "tab character": "в отступе стоит табуляция",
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
        """A map's entries. With `known`, keys come spelt as they are there, and any other key is an error."""
        if not isinstance(self.value, dict):
            raise self.fault(
                "Keys and values (“key: value”) are expected here.", "Здесь нужны пары «ключ: значение»."
            )
        if known is None:
            return self.value
        entries = self.respelt(known)
        for key, node in entries.items():
            if key not in known:
                typed, keys = clip(key), ", ".join(known)
                fault = Text(
                    f"The key “{typed}” has no meaning here.", f"Ключ «{typed}» здесь не используется."
                )
                fault += did_you_mean(key, known) + Text(f"The keys are: {keys}.", f"Допустимы: {keys}.")
                raise self.stray(node, fault)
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
        value = find_name(self.text(), values)
        if value is None:
            typed, allowed = clip(self.value), ", ".join(values)
            fault = Text(
                f"“{typed}” is not one of: {allowed}.", f"«{typed}» не подходит; допустимы: {allowed}."
            )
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
        fault = Text(
            f"Duplicate key “{clip(key)}”: it already stands on line {first}.",
            f"Ключ «{clip(key)}» повторяется: он уже есть в строке {first}.",
        )
        raise ReplayError(fault, value.key_line)
    entries[key] = value


def read_tree(text: str) -> Node:
    Node(1, "").within(limits.DIRECTIVES, len(_TAG_DIRECTIVE.findall(text)))
    events = _events(text)
    try:
        roots = [_node(event, events, 0) for event in events if isinstance(event, yaml.NodeEvent)]
    except yaml.MarkedYAMLError as error:
        raise _not_yaml(error, text) from None
    except (yaml.YAMLError, ValueError) as error:
        if isinstance(error, ReplayError):
            raise
        place = yaml.reader.Reader.NON_PRINTABLE.search(text)
        fault = Text("The file holds a character that is not text.", "В файле есть нетекстовый символ.")
        raise ReplayError(fault, line_at(text, place.start() if place else 0)) from None
    roots = [root for root in roots if root.value != ""]
    if not roots:
        raise ReplayError(Text("The file is empty.", "Файл пуст."))
    if len(roots) > 1:
        raise roots[1].fault(
            "A file holds one replay; a second begins here.", "В файле может быть только одна запись."
        )
    return roots[0]


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def _events(text: str) -> Iterator[yaml.Event]:
    count = 0
    for event in yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        count += isinstance(event, yaml.NodeEvent)
        if count > limits.VALUES.most:
            raise ReplayError(limits.VALUES.fault, _line(event))
        yield event


def _not_yaml(error: yaml.MarkedYAMLError, text: str) -> ReplayError:
    mark = error.problem_mark or error.context_mark
    line = mark.line if mark else 0
    problem = " ".join(filter(None, (error.context, error.problem)))
    russian = next((said for sign, said in _PROBLEMS_RU.items() if re.search(sign, problem)), problem)
    fault = Text(f"This is not valid YAML: {problem}.", f"Ошибка в записи YAML: {russian}.")
    if any(re.match(" *\t", row) for row in text.splitlines()[line : line + 1]):
        fault += Text("Indent with spaces, not tabs.", "Делайте отступы пробелами, а не табуляцией.")
    elif "mapping values" in problem:
        fault += Text(
            "Check the indent; text with “: ” in it needs quotes.",
            "Проверьте отступ; текст с «: » берите в кавычки.",
        )
    return ReplayError(fault, line + 1)


def _node(event: yaml.Event, events: Iterator[yaml.Event], depth: int) -> Node:
    node = Node(_line(event), "")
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
    node.within(limits.DEPTH, depth)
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
        value.key_line = key.line
        if value.value == "":
            value.line = key.line
        add_entry(entries, key.text(), value)
    return entries
