"""Moving a replay to today's format without changing what happens in it."""

from dataclasses import replace

from durak.authoring.respelling import respell
from durak.authoring.splicer import Splicer, entries
from durak.games.core.options import Settings
from durak.model.errors import DurakError
from durak.model.text import Message
from durak.replays.keys import TOP
from durak.replays.model import FORMAT, Replay, ReplayError, Slip
from durak.replays.reader import parse
from durak.replays.verifier import verify
from durak.replays.yaml_text import OneLine
from durak.state import open_view

_AFTER_OPTIONS = tuple(TOP)[tuple(TOP).index("options") + 1 :]


def upgrade(text: str, path: str = "<text>") -> str:
    """The replay respelt, in today's format. It must be true, or nobody could tell what it depends on.

    A file with a slip is refused: only its author knows what was meant.
    """
    if slips := parse(text, path).slips:
        raise not_upgraded(slips[0], path)
    text = respell(text, path)
    replay = parse(text, path)
    if replay.format == FORMAT:
        return text
    course = _course(replay)
    upgraded = _with_format(text, _old_values_needed(replay, course))
    if _course(parse(upgraded, path)) != course:
        raise ReplayError(Message("authoring-cannot-respell"), 1, path)
    return upgraded


def not_upgraded(slip: Slip, path: str) -> ReplayError:
    return ReplayError(slip.cause + Message("slip-not-upgraded", format=FORMAT), slip.line, path)


def _course(replay: Replay) -> list[object]:
    """What a reader would see at each step: the move, where every card lies, whose turn it is, and the result."""
    return [(each.kind, each.seat, each.move, open_view(each.state)) for each in verify(replay).moments]


def _old_values_needed(replay: Replay, course: list[object]) -> Settings:
    def same_with(old: Settings) -> bool:
        variant = replay.variant
        try:
            other = variant.game.variant(variant.players, {**replay.options, **old})
            return _course(replace(replay, variant=other, format=FORMAT)) == course
        except DurakError:
            return False

    needed = {} if same_with({}) else dict(replay.old_defaults)
    for name in tuple(needed):
        fewer = {other: value for other, value in needed.items() if other != name}
        if same_with(fewer):
            needed = fewer
    return needed


def _with_format(text: str, options: Settings) -> str:
    splicer = Splicer(text)
    top = entries(splicer.root, TOP)
    if "format" in top:
        splicer.reword(top["format"], str(FORMAT), literal=True)
    else:
        splicer.add(splicer.root, {"format": FORMAT}, before=TOP)
    if "options" in top:
        splicer.add(top["options"], options)
    elif options:
        splicer.add(splicer.root, {"options": OneLine(options)}, before=_AFTER_OPTIONS)
    return splicer.result()
