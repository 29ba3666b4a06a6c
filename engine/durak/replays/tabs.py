"""Indents of tabs, which YAML does not allow, as spaces."""

import re

from durak.model.names import find_name
from durak.replays.keys import STEP

TAB = "    "
_LINE = re.compile(r"(?<![^\r\n])(\t*)([^\r\n]+)")
_DASH = re.compile(r"-[ \t]+(?=[^\s#])")
_KEY = re.compile(r"(\w+):(?!\S)")
_OPENS_BLOCK = re.compile(r":\s+[|>][-+\d]*\s*(#.*)?$")


def align_step_keys(text: str) -> str:
    """Put a step's further keys under its first, where they are typed one tab deeper than the step's dash.

    No width of a tab would do: the dash takes two columns, and whatever else is one tab deeper belongs to
    the first key's value.
    """
    columns: dict[int, int] = {}  # By the tabs before the dash of each open step, where its first key stands.

    def aligned(line: re.Match[str]) -> str:
        tabs, rest = len(line[1]), line[2]
        if not rest.strip() or rest.startswith("#"):
            return line[0]
        if not rest.startswith(" "):
            for ended in [depth for depth in columns if depth >= tabs]:
                del columns[ended]
        if (key := _KEY.match(rest)) and tabs - 1 in columns and find_name(key[1], STEP):
            return " " * columns[tabs - 1] + rest
        if _OPENS_BLOCK.search(rest):
            columns.pop(tabs, None)  # One tab deeper is now the block's own text.
        elif dash := _DASH.match(rest):
            columns[tabs] = len((line[1] + dash[0]).replace("\t", TAB))
        return line[0]

    return _LINE.sub(aligned, text)
