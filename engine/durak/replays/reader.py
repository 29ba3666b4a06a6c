"""From a replay's text to a `Replay`."""

from contextlib import suppress
from dataclasses import replace

from durak.games import find_game
from durak.games.core.options import spell_value
from durak.model import limits
from durak.model.errors import SetupError
from durak.model.names import clip, fold
from durak.model.text import Message
from durak.replays.encoding import plain_layout
from durak.replays.gaps import UNKNOWN, find_gaps, hide_marks, show_marks
from durak.replays.keys import BESIDE_DECK
from durak.replays.model import FORMAT, STRICT_FORMAT, Replay, ReplayError
from durak.replays.nodes import Node, read_tree
from durak.replays.slips import find_slips
from durak.replays.start import line_of, read_start
from durak.replays.steps import read_steps
from durak.replays.supplied import read_supplied
from durak.replays.values import read_prose, read_seat, says_nothing

ORIGINS = ("invented", "reconstructed", "recorded")
_REQUIRED = ("game", "seats", "steps")
_OPTIONAL = (
    "format",
    "options",
    "title",
    "note",
    "source",
    "origin",
    "supplied",
    "passes",
    "played_by",
    "deck",
    "position",
)
_KEYS = (*_REQUIRED, *_OPTIONAL, *BESIDE_DECK)


def parse(text: str, path: str = "<text>", *, unfinished: bool = False) -> Replay:
    """An `unfinished` replay may have only part of a start, or none."""
    try:
        return _as_typed(text, path, unfinished)
    except ReplayError as error:
        fault = error if unfinished or limits.exceeded(error) else _with_advice(error, text)
        raise ReplayError(fault.text, fault.line, path) from None


def _with_advice(error: ReplayError, text: str) -> ReplayError:
    """If the fault is a card left open, say what fills it in. A rank alone may be a slip, so its error stays."""
    with suppress(ReplayError):
        for gap in find_gaps(read_tree(hide_marks(plain_layout(text)))):
            if gap.node.line == error.line and gap.is_sound:
                advice = Message("replay-fill-gaps")
                if gap.words and UNKNOWN not in gap.words:
                    return ReplayError(error.text + advice, error.line)
                typed = clip(show_marks(gap.node.text()))
                return ReplayError(Message("replay-cards-left-open", typed=typed) + advice, error.line)
    return error


def _as_typed(text: str, path: str, unfinished: bool) -> Replay:
    """Layout is made plain only in a file that cannot be read as it stands, so no valid file's text changes."""
    if len(text) > limits.BYTES.most:
        raise ReplayError(limits.BYTES.fault)
    try:
        return read_replay(read_tree(text), text, path, unfinished)
    except ReplayError as error:
        if limits.exceeded(error) or (plain := plain_layout(text)) == text:
            raise
    return read_replay(read_tree(plain), plain, path, unfinished)


def read_replay(root: Node, text: str, path: str, unfinished: bool) -> Replay:
    """`root` is the tree of `text`."""
    written_in = _format(root)
    top = root.entries(_KEYS)
    for key in _REQUIRED:
        if key not in top:
            raise root.fault(Message("replay-missing-key", key=key))
    game = top["game"].read(find_game)
    seats = _seats(top["seats"])
    given = top["options"].respelt([option.name for option in game.options]) if "options" in top else {}
    try:
        named = {name: node.text() for name, node in given.items()}
        variant = game.variant(len(seats), {**game.old_defaults(written_in), **named})
    except SetupError as error:
        raise ReplayError(error.text, line_of(error, top, seats) or top["seats"].key_line) from None
    layout = read_start(replace(root, value=top), variant, seats, unfinished)
    replay = Replay(
        path=path,
        format=written_in,
        variant=variant,
        options={name: spell_value(variant.settings[name]) for name in given},
        layout=layout,
        steps=read_steps(top["steps"], game, seats),
        implied_passes="passes" in top and top["passes"].choice(("implied",)) == "implied",
        origin=top["origin"].choice(ORIGINS) if "origin" in top else ORIGINS[0],
        title=read_prose(top.get("title")),
        note=read_prose(top.get("note")),
        source=read_prose(top.get("source")),
        supplied=read_supplied(top.get("supplied"), None if unfinished else layout),
        played_by=_played_by(top.get("played_by"), seats),
    )
    slips = find_slips(replace(root, value=top), text, seats)
    if slips and written_in >= STRICT_FORMAT:
        raise ReplayError(slips[0].cause, slips[0].line)
    return replace(replay, slips=tuple(slips[: limits.WARNINGS]))


def _format(root: Node) -> int:
    node = root.respelt(_KEYS).get("format")
    if node is None:
        return 1
    known = {spelling: number for number in range(1, FORMAT + 1) for spelling in (f"{number}", f"{number}.0")}
    if fold(node.text()) not in known:
        raise node.fault(Message("replay-unknown-format", typed=clip(node.value), format=FORMAT))
    return known[fold(node.text())]


def _seats(node: Node) -> tuple[str, ...]:
    if isinstance(node.value, str):
        names = node.value.replace(",", " ").split()
    else:
        names = [item.text().strip() for item in node.items()]
    seen = set()
    for name in names:
        node.within(limits.NAME, len(name))
        if name.split() != [name]:
            raise node.fault(Message("replay-seat-not-one-word", typed=clip(name)))
        if name in seen:
            raise node.fault(Message("replay-seats-alike", name=name))
        seen.add(name)
    return tuple(names)


def _played_by(node: Node | None, seats: tuple[str, ...]) -> tuple[int, ...]:
    if node is None or says_nothing(node, seats):
        return ()
    return tuple(sorted({read_seat(item, seats) for item in node.texts()}))
