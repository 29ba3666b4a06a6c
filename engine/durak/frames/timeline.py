"""A verified replay in one language: all that the viewer draws and says."""

from collections.abc import Sequence
from dataclasses import dataclass

from durak.frames.lines import Line, lines
from durak.games.core.options import Settings
from durak.games.core.variant import Variant
from durak.games.core.view import View
from durak.model.moves import Move
from durak.model.text import Message, Text
from durak.replays.model import NOTHING_SUPPLIED, Prose, Supplied
from durak.replays.seats import SeatLabel, labels
from durak.replays.verifier import Kind, Moment, Verified
from durak.state import open_view


@dataclass(frozen=True)
class Frame:
    """A `Moment`, in words. Its view shows every card."""

    kind: Kind
    parent: int | None
    depth: int
    seat: int | None
    move: Move | None
    lines: list[Line]
    note: str | None
    view: View


@dataclass(frozen=True)
class Timeline:
    variant: Variant
    lang: str
    title: str | None
    note: str | None
    source: str | None
    origin: str
    seats: list[SeatLabel]
    frames: list[Frame]
    #: The options that the replay has chosen: those that are not at the defaults of its format.
    chosen: Settings
    supplied: Supplied = NOTHING_SUPPLIED

    @property
    def names(self) -> list[str]:
        return [seat["long"] for seat in self.seats]


def timeline(verified: Verified, lang: str) -> Timeline:
    replay = verified.replay
    seats = labels(replay.layout.seats, lang)
    names = [seat["long"] for seat in seats]
    return Timeline(
        variant=replay.variant,
        lang=lang,
        title=_prose(replay.title, lang),
        note=_prose(replay.note, lang),
        source=_prose(replay.source, lang),
        origin=replay.origin,
        seats=seats,
        frames=[frame(moment, names, lang) for moment in verified.moments],
        chosen=replay.variant.changed_settings(replay.format),
        supplied=replay.supplied,
    )


def frame(moment: Moment, names: Sequence[str], lang: str) -> Frame:
    return Frame(
        kind=moment.kind,
        parent=moment.parent,
        depth=moment.depth,
        seat=moment.seat,
        move=moment.move,
        lines=lines(moment, names, lang),
        note=_prose(moment.note, lang),
        view=open_view(moment.state),
    )


def _prose(prose: Prose | None, lang: str) -> str | None:
    return (prose.in_language(lang) or None) if prose else None


def changed_options(variant: Variant, changed: Settings, lang: str) -> list[str]:
    """Some of a variant's settings, in the reader's words."""
    return [each.describe(changed[each.name], lang) for each in variant.game.options if each.name in changed]


def no_such_step(step: object, last: int) -> Text:
    return Message("no-such-step", step=str(step), last=last)
