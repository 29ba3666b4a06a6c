"""Printing that is safe for a terminal, whoever wrote the text."""

import json
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable
from pathlib import Path

from durak.model.errors import DurakError
from durak.replays import Replay, ReplayError, load
from durak.replays.model import Slip

# Controls, and the marks that reorder or break a line.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")
_NARROWEST, _WIDEST = 30, 110


def visible(text: str) -> str:
    """The text with each control character but the line feed written as its JSON escape."""
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def error_words(error: DurakError, lang: str) -> str:
    """An error's cause, after its file and line if it has them."""
    return visible(error.message(lang) if isinstance(error, ReplayError) else error.text[lang])


def warn(slips: Iterable[Slip], path: str, lang: str) -> None:
    for slip in slips:
        print(error_words(ReplayError(slip.warning, slip.line, path), lang), file=sys.stderr)


def load_and_warn(path: Path, lang: str) -> Replay:
    replay = load(path)
    warn(replay.slips, replay.path, lang)
    return replay


def say(text: str, lead: str = "") -> None:
    """Print a paragraph after `lead`, wrapped to the terminal and indented to the lead's width."""
    width = max(min(shutil.get_terminal_size((_WIDEST, 0)).columns, _WIDEST) - len(lead), _NARROWEST)
    for part in visible(text.replace("\t", " ")).split("\n"):
        for line in textwrap.wrap(part, width, break_long_words=False, break_on_hyphens=False):
            print(lead + line)
            lead = " " * len(lead)


def say_json(data: object) -> None:
    """ASCII with escapes, unless the stream is UTF-8: no other encoding is JSON."""
    utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    print(visible(json.dumps(data, ensure_ascii=not utf8, indent=2)))
