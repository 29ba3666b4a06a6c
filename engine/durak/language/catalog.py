"""The messages of each language, read from the Fluent files under `locales/<language>/`."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

from babel import Locale
from fluent.runtime import FluentBundle
from fluent.runtime.types import FluentType, fluent_number
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from durak.language import grammar
from durak.model.text import LOCALES, Text

_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=", re.MULTILINE)
_LINE_BREAK = re.compile(r" *\n[ \n]*")
#: Fluent refuses a string of more than 2,500 characters, so one that may be too long is wrapped.
_LONG_STRING = 1000
#: Babel cannot format a number of more than 28 digits, so a huge one is shown as it is.
_HUGE_NUMBER = 10**20


class MessageError(LookupError):
    """A message is missing or cannot be filled in. The site's build finds these before a reader can."""


class _Wrapped(FluentType):
    """A value that Fluent has no type for. A function gets it as it is; a placeholder shows its `str`."""

    def __init__(self, value: object) -> None:
        self.value = value

    def format(self, locale: Locale) -> str:
        return str(self.value)


class _Preparer(Visitor):
    """Folds a file's line breaks into spaces, and collects the ids of the entries that it refers to."""

    def __init__(self) -> None:
        self.references: set[str] = set()

    def visit_TextElement(self, node: ast.TextElement) -> None:
        node.value = _LINE_BREAK.sub(" ", node.value)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.references.add(node.id.name)

    def visit_TermReference(self, node: ast.TermReference) -> None:
        self.references.add(f"-{node.id.name}")


@lru_cache(maxsize=512)  # After an edit under `serve`, only the edited file is parsed again.
def parse(source: str) -> tuple[ast.Resource, set[str]]:
    """A file's entries, without their places in it, and the ids that they refer to."""
    resource = FluentParser(with_spans=False).parse(source)
    preparer = _Preparer()
    preparer.visit(resource)
    return resource, preparer.references


class Catalog:
    """One language. A file is parsed when one of its messages is first wanted: all would take a second."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self._files = {name: path for path in message_files(lang) for name in _ENTRY.findall(_source(path))}
        self._plain: dict[str, str] = {}  # The words of messages that were given no values.
        self._parsed: dict[Path, ast.Resource] = {}
        functions: dict[str, Any] = {name: partial(self._call, name) for name in grammar.FUNCTIONS}
        self._bundle = FluentBundle([lang, "en"], functions=functions, use_isolating=False)

    def format(self, message_id: str, arguments: Mapping[str, object]) -> str:
        if arguments:
            return self._fill_in(message_id, arguments)
        if message_id not in self._plain:
            self._plain[message_id] = self._fill_in(message_id, {})
        return self._plain[message_id]

    def _fill_in(self, message_id: str, arguments: Mapping[str, object]) -> str:
        name, _, attribute = message_id.partition(".")
        self._load(name)
        message = self._bundle.get_message(name)
        pattern = message.attributes.get(attribute) if attribute else message.value
        if pattern is None:
            raise MessageError(f"{self._files[name]}: {message_id} is missing")
        values = {variable: self._fluent_value(value) for variable, value in arguments.items()}
        words, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise MessageError(f"{self._files[name]}: {message_id}: {errors[0]}")
        return str(words)

    def has(self, message_id: str) -> bool:
        name, _, attribute = message_id.partition(".")
        return name in self._files and (not attribute or attribute in self.attributes(name))

    def attributes(self, name: str) -> list[str]:
        """The names of a message's attributes, in the order written."""
        self._load(name)
        return list(self._bundle.get_message(name).attributes)

    def _load(self, name: str) -> None:
        if name not in self._files:
            raise MessageError(f"{LOCALES / self.lang}: {name} is missing")
        path = self._files[name]
        if path not in self._parsed:
            resource, references = parse(_source(path))
            self._parsed[path] = resource
            self._bundle.add_resource(resource)
            for reference in references:
                self._load(reference)
        if not name.startswith("-") and not self._bundle.has_message(name):
            raise MessageError(f"{path}: {name} is not valid Fluent")

    def _fluent_value(self, value: object) -> object:
        if isinstance(value, bool):
            return str(value).lower()
        if type(value) is int and abs(value) < _HUGE_NUMBER:
            return _number(value)
        if isinstance(value, Text):
            value = value[self.lang]
        if isinstance(value, float) or (isinstance(value, str) and len(value) < _LONG_STRING):
            return value
        return _Wrapped(value)

    def _call(self, function: str, value: object, **options: str) -> str:
        plain = value.value if isinstance(value, _Wrapped) else value
        return grammar.FUNCTIONS[function](plain, self.lang, **options)


@lru_cache(maxsize=256)
def _number(value: int) -> object:
    return fluent_number(value, useGrouping=False)


def _source(path: Path) -> str:
    """A file in another encoding must not silence the build's check, which reports it."""
    return path.read_text("utf-8-sig", errors="replace")


def message_files(lang: str) -> list[Path]:
    return sorted((LOCALES / lang).rglob("[!.]*.ftl"))


@cache
def catalog(lang: str) -> Catalog:
    """Clear this cache to read edited files again."""
    return Catalog(lang)
