"""From a variant, a layout and steps to a replay's text in canonical spelling, and from text to a file."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import cast

from durak.games.core.layout import Layout
from durak.games.core.options import spell_value
from durak.games.core.variant import Variant
from durak.model.cards import Cards, spell
from durak.model.errors import DurakError
from durak.model.moves import Moves
from durak.model.text import LANGUAGES, Message, Text
from durak.replays.files import cause_of, is_special
from durak.replays.keys import position_zones
from durak.replays.model import FORMAT, Claim, Expected, Played, Prose, Refused, Step, Tried
from durak.replays.table import spell_laid
from durak.replays.yaml_text import OneLine, Value, block_lines, braces, inline, scalar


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
    played_by: Sequence[int] = (),
) -> str:
    """A whole replay file. It names only the options that differ from their defaults; steps' `line`s are unused."""
    lines = [f"format: {FORMAT}", f"game: {variant.game.id}"]
    if options := variant.changed_settings():
        lines.append(f"options: {braces({name: spell_value(value) for name, value in options.items()})}")
    for key, words in (("title", title), ("note", note), ("source", source)):
        lines += _prose(key, words)
    if origin:
        lines.append(f"origin: {origin}")
    if implied_passes:
        lines.append("passes: implied")
    lines.append(f"seats: [{', '.join(map(inline, layout.seats))}]")
    if played_by:
        lines.append(f"played_by: [{', '.join(inline(layout.seats[seat]) for seat in played_by)}]")
    start = start_entries(variant, layout)
    lines += block_lines(start if "deck" in start else {"position": start})
    lines += _steps("steps", steps, layout.seats)
    return "\n".join(lines) + "\n"


def start_entries(variant: Variant, layout: Layout) -> dict[str, Value]:
    """The `deck` with the keys beside it, or the keys of the `position`. Those that say nothing are left out."""
    entries: dict[str, Value] = {
        "deck": spell(layout.deck or ()),
        "trump": layout.trump or "",
        "trumps": OneLine({layout.seats[seat]: suit for seat, suit in sorted(layout.trumps.items())}),
        "lead": "" if layout.lead is None else layout.seats[layout.lead],
        "opening": layout.opening,
    }
    for key, zone in position_zones(variant).items():
        if zone.per_seat:
            rows = zip(layout.seats, layout.each(zone), strict=True)
            entries[key] = {name: spell(cards) for name, cards in rows if cards}
        else:
            entries[key] = spell(layout.cards(zone))
    if layout.table:
        entries |= {"table": ", ".join(map(spell_laid, layout.table)), "taking": layout.taking}
    return {key: value for key, value in entries.items() if value}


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
        entries[claim.key] = braces(each) if each else _claimed(claim)
    return braces(entries)


def _claimed(claim: Claim) -> str:
    value = claim.value
    if value is None:
        return "null"
    if claim.key in ("legal", "out", "losers"):
        return f"[{', '.join(inline(str(item)) for item in cast(Moves, value))}]"
    if isinstance(value, tuple):
        return scalar(spell(cast(Cards, value)))
    return inline(value if isinstance(value, int) else str(value))
