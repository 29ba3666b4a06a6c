"""Slips that are valid YAML, but lose some of what the author wrote."""

import re
from collections.abc import Iterator, Sequence

from durak.language.notation import parse_move
from durak.model.errors import DurakError
from durak.model.names import clip, find_name
from durak.model.text import LANGUAGES, Message
from durak.replays.keys import CLAIMS
from durak.replays.model import Slip
from durak.replays.nodes import LINE_BREAK, Node
from durak.replays.seats import seats_meant
from durak.replays.steps import every_step

_PROSE_KEYS = ("title", "note", "source", "ask")
# A comment is set off by a space after its sign, or by two before it. A number after the sign is never one.
_CUT = re.compile(r"[ \t]#[^\s#].*|[ \t]+#[ \t]*\d.*")
_CUT_BELOW = re.compile(r"[ \t]+#\d.*")
_ITEM = re.compile(r"-\s+([^\s:]+):?\s*(.*)")
_STEP_KEY = re.compile(r"-\s+\{?(?i:move|refuse|expect|try|note):(\s|$)")
# A line of prose may well begin "rule: whoever…", so a key counts only with a value of its own kind.
_KEY = re.compile(
    r"(ask: +(true|false)|rule: +[\w-]+\.[\w-]+|passes: +implied|format: +\d|options:( *\{.*\})?"
    rf"|origin: +(invented|reconstructed|recorded)|({'|'.join(LANGUAGES)}):( .*)?)"
)


def find_slips(root: Node, text: str, seats: Sequence[str]) -> list[Slip]:
    """In order of lines. `root` is the tree of `text`, and has been read as a replay, with its keys respelt."""
    lines = LINE_BREAK.split(text.removeprefix("\ufeff"))
    steps = [step for step in every_step(root.entries()["steps"]) if isinstance(step.value, dict)]
    slips = [slip for step in steps for slip in _empty_claims(step)]
    for words in (words for holder in (root, *steps) for words in _prose_in(holder)):
        slips += filter(None, (_swallowed(words, lines, seats), _cut(words, lines)))
    return sorted(slips, key=lambda slip: slip.line)


def _values(holder: Node, keys: Sequence[str]) -> Iterator[Node]:
    return (node for key, node in holder.entries().items() if find_name(key, keys))


def _prose_in(holder: Node) -> Iterator[Node]:
    for node in _values(holder, _PROSE_KEYS):
        yield from node.value.values() if isinstance(node.value, dict) else (node,)


def _empty_claims(step: Node) -> Iterator[Slip]:
    for claims in _values(step, ("expect",)):
        for key, node in claims.respelt(CLAIMS).items() if isinstance(claims.value, dict) else ():
            if node.value == {}:
                yield Slip(node.key_line, Message("slip-empty-claim", key=key))


def _swallowed(words: Node, lines: Sequence[str], seats: Sequence[str]) -> Slip | None:
    """The first line of the text that is really a step or a key, indented too far."""
    last, column = words.end
    first = words.line if words.line > words.key_line and not words.quoted else words.line + 1
    for number in range(first, min(last, len(lines)) + 1):
        line = lines[number - 1][: column if number == last else None].strip()
        if _is_step(line, seats, surely_prose=words.quoted) or _KEY.fullmatch(line):
            return Slip(number, Message("slip-swallowed", typed=clip(line), line=words.key_line))
    return None


def _is_step(line: str, seats: Sequence[str], surely_prose: bool) -> bool:
    """Quotes or a block may hold a list of remarks about the players, so there the move has to be readable."""
    if _STEP_KEY.match(line):
        return True
    item = _ITEM.fullmatch(line.partition(" #")[0].replace('"', ""))
    if not item or not seats_meant(seats, item[1]):
        return False
    if item[1] in seats and not surely_prose:
        return True
    try:
        parse_move(item[2].lstrip("-–— "))
    except DurakError:
        return False
    return True


def _cut(words: Node, lines: Sequence[str]) -> Slip | None:
    """The rest of a text without quotes, which YAML has taken for a comment."""
    last, column = words.end
    if words.quoted or last > len(lines) or words.text().lower() in ("true", "false"):
        return None
    if rest := _CUT.fullmatch(lines[last - 1], column):
        return Slip(last, Message("slip-cut", typed=clip(rest[0].strip())))
    if column >= len(lines[last - 1].rstrip()) and last < len(lines) and _CUT_BELOW.fullmatch(lines[last]):
        return Slip(last + 1, Message("slip-cut", typed=clip(lines[last].strip())))
    return None
