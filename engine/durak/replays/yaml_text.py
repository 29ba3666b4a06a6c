"""Values as YAML text, in the style of a file typed by hand."""

import re
from collections.abc import Mapping

import yaml

Value = str | int | bool | Mapping[str, "Value"]

_PLAIN = re.compile(r"[\w♠♣♦♥][\w♠♣♦♥ .,'’«»“”()!?;—–-]*(?<! )")
_NOT_IN_BRACES = re.compile(r"[,?]")
_NOT_TEXT = ("null", "true", "false", "yes", "no", "on", "off")


class OneLine(dict[str, Value]):
    """A map that is written in braces even where others take a line for each entry."""


def scalar(text: str, braced: bool = False) -> str:
    """Any text as one line of YAML that reads back the same. `braced` is for a place inside […] or {…}."""
    plain = _PLAIN.fullmatch(text) and text.lower() not in _NOT_TEXT
    if plain and not (braced and _NOT_IN_BRACES.search(text)):
        return text
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=1 << 30).rstrip("\n")


def inline(value: Value) -> str:
    """The value on one line, fit to stand anywhere."""
    if isinstance(value, Mapping):
        return braces({key: inline(item) for key, item in value.items()})
    return scalar(value, braced=True) if isinstance(value, str) else str(value).lower()


def braces(entries: Mapping[str, str]) -> str:
    """A map on one line, from values that are YAML already."""
    return "{" + ", ".join(f"{inline(key)}: {value}" for key, value in entries.items()) + "}"


def block_lines(entries: Mapping[str, Value]) -> list[str]:
    """A map with a line for each entry."""
    lines = []
    for key, value in entries.items():
        if isinstance(value, Mapping) and not isinstance(value, OneLine):
            lines += [f"{scalar(key)}:", *(f"  {line}" for line in block_lines(value))]
        else:
            lines.append(f"{scalar(key)}: {scalar(value) if isinstance(value, str) else inline(value)}")
    return lines
