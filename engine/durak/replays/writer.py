"""From a variant, a layout and steps to a replay's text in canonical spelling, and from text to a file."""

import errno
import os
import re
import secrets
import shutil
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import cast

import yaml

from durak.games.core.game import Variant
from durak.games.core.layout import SEAT_ZONES, TABLE_ZONES, Layout
from durak.games.core.options import spell_value
from durak.model.cards import Cards, spell
from durak.model.errors import DurakError
from durak.model.moves import Moves
from durak.model.text import LANGUAGES, Message, Text
from durak.replays.files import cause_of, is_special
from durak.replays.model import Claim, Expected, Played, Prose, Refused, Step, Tried
from durak.replays.reader import FORMAT

_PLAIN = re.compile(r"[\w♠♣♦♥][\w♠♣♦♥ .,'’«»“”()!?;—–-]*(?<! )")
_NOT_IN_BRACES = re.compile(r"[,?]")
_NOT_TEXT = ("null", "true", "false", "yes", "no", "on", "off")


def replay_text(
    variant: Variant,
    layout: Layout,
    steps: Sequence[Step],
    *,
    title: Text | Prose | None = None,
    note: Text | Prose | None = None,
    source: Text | Prose | None = None,
    origin: str | None = None,
    implied_passes: bool = False,
) -> str:
    """A whole replay file. It names only the options that differ from their defaults; steps' `line`s are unused."""
    lines = [f"format: {FORMAT}", f"game: {variant.game.id}"]
    if options := variant.changed_settings():
        lines.append(f"options: {_braces({name: spell_value(value) for name, value in options.items()})}")
    for key, words in (("title", title), ("note", note), ("source", source)):
        lines += _prose(key, words)
    if origin:
        lines.append(f"origin: {origin}")
    if implied_passes:
        lines.append("passes: implied")
    lines.append(f"seats: [{', '.join(scalar(seat, braced=True) for seat in layout.seats)}]")
    lines += start_lines(layout)
    lines += _steps("steps", steps, layout.seats)
    return "\n".join(lines) + "\n"


def start_lines(layout: Layout) -> list[str]:
    """The `deck` with the keys beside it, or the `position`."""
    names = [scalar(seat) for seat in layout.seats]
    lines = [f"trump: {layout.trump}"] if layout.trump else []
    if layout.trumps:
        suits = {layout.seats[seat]: suit for seat, suit in sorted(layout.trumps.items())}
        lines.append(f"trumps: {_braces(suits)}")
    if layout.lead is not None:
        lines.append(f"lead: {names[layout.lead]}")
    if layout.deck is not None:
        return [f"deck: {spell(layout.deck)}", *lines]
    if layout.opening:
        lines.append("opening: true")
    for zone in SEAT_ZONES:
        if held := [(seat, cards) for seat, cards in sorted(getattr(layout, zone).items()) if cards]:
            lines += [f"{zone}:", *(f"  {names[seat]}: {spell(cards)}" for seat, cards in held)]
    lines += [f"{zone}: {spell(getattr(layout, zone))}" for zone in TABLE_ZONES if getattr(layout, zone)]
    return ["position:", *_indented(lines)]


def scalar(text: str, braced: bool = False) -> str:
    """Any text as one line of YAML that reads back the same. `braced` is for a place inside […] or {…}."""
    plain = _PLAIN.fullmatch(text) and text.lower() not in _NOT_TEXT
    if plain and not (braced and _NOT_IN_BRACES.search(text)):
        return text
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=1 << 30).rstrip("\n")


def write_file(path: Path, text: str) -> None:
    """Put `text` in the file as UTF-8, whole or not at all. An existing file keeps its permissions and links."""
    try:
        if is_special(path) or path.is_dir():
            path.write_bytes(text.encode())
            return
        target = Path(os.path.realpath(path))
        # Renaming asks only the folder's permission, and would replace a read-only file.
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        draft = target.parent / f".{secrets.token_hex(8)}.tmp"
        try:
            with draft.open("xb") as file:
                file.write(text.encode())
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise DurakError(Message("file-unwritable", path=str(path), cause=cause_of(error))) from None


def _indented(lines: Sequence[str]) -> list[str]:
    return [f"  {line}" for line in lines]


def _braces(entries: Mapping[str, str]) -> str:
    return "{" + ", ".join(f"{scalar(key, braced=True)}: {value}" for key, value in entries.items()) + "}"


def _prose(key: str, words: Text | Prose | None) -> list[str]:
    if words is None:
        return []
    texts = {lang: words[lang] for lang in LANGUAGES} if isinstance(words, Text) else words.texts
    if "" in texts:
        return [f"{key}: {scalar(texts[''])}"]
    return [f"{key}:", *(f"  {lang}: {scalar(text)}" for lang, text in texts.items())]


def _steps(key: str, steps: Sequence[Step], seats: Sequence[str]) -> list[str]:
    lines = [f"{key}:" if steps else f"{key}: []"]
    for step in steps:
        first, *rest = (*_step(step, seats), *_prose("note", step.note))
        lines += [f"  - {first}", *(f"    {line}" for line in rest)]
    return lines


def _step(step: Step, seats: Sequence[str]) -> Iterator[str]:
    match step:
        case Played():
            move = scalar(f"{seats[step.seat]} {step.move}")
            yield f"move: {move}" if step.note or step.ask else move
            if isinstance(step.ask, Prose):
                yield from _prose("ask", step.ask)
            elif step.ask:
                yield "ask: true"
        case Refused():
            yield f"refuse: {scalar(f'{seats[step.seat]} {step.move}')}"
            if step.rule:
                yield f"rule: {step.rule}"
        case Expected():
            yield f"expect: {_claims(step.claims, seats)}"
        case Tried():
            yield from _steps("try", step.steps, seats)


def _claims(claims: Sequence[Claim], seats: Sequence[str]) -> str:
    entries = {}
    for claim in claims:
        each = {seats[c.seat]: _claimed(c) for c in claims if c.key == claim.key and c.seat is not None}
        entries[claim.key] = _braces(each) if each else _claimed(claim)
    return _braces(entries)


def _claimed(claim: Claim) -> str:
    value = claim.value
    if value is None:
        return "null"
    if claim.key in ("legal", "out"):
        return f"[{', '.join(scalar(str(item), braced=True) for item in cast(Moves, value))}]"
    if isinstance(value, tuple):
        return scalar(spell(cast(Cards, value)))
    return scalar(value, braced=True) if isinstance(value, str) else spell_value(value)
