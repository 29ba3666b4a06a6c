"""A verified replay as plain data in one language: all that the viewer draws and says."""

from collections.abc import Sequence
from typing import Any, TypedDict

from durak.games import VERBS
from durak.games.core import events as kinds
from durak.games.core import rules
from durak.games.core import view as seen
from durak.games.core.options import spell_value
from durak.games.core.variant import Variant
from durak.language.narration import capitalised, sentence
from durak.model.cards import Card
from durak.model.events import Event, told
from durak.model.moves import Move
from durak.model.text import Message, Text
from durak.replays.model import Prose
from durak.replays.seats import SeatLabel, labels
from durak.replays.verifier import Kind, Moment, Verified
from durak.state import State, open_view, variant_of

#: The fields of the engine's `View`, with cards as their names.
View = dict[str, Any]


class Line(TypedDict):
    """A sentence and its rule. Where `masked` is set, every seat but `seat` is told that instead."""

    text: str
    rule: str | None
    seat: int | None
    masked: str | None


class Frame(TypedDict):
    """A `Moment`, in words."""

    kind: Kind
    parent: int | None
    depth: int
    seat: int | None
    move: str | None
    cards: list[str]
    lines: list[Line]
    note: str | None
    view: View


class Timeline(TypedDict):
    game: str
    lang: str
    shape: str
    title: str | None
    note: str | None
    source: str | None
    origin: str
    options: dict[str, str]
    seats: list[SeatLabel]
    frames: list[Frame]


_VIEW_MEMBERS = (
    *("turn", "hands", "table", "stock", "discard", "trump", "out", "result", "turned", "beats", "attacker"),
    *("defender", "taking", "trumps", "stocks", "own_turned", "up", "down", "reserve", "direction"),
)


def timeline(verified: Verified, lang: str) -> Timeline:
    replay = verified.replay
    seats = labels(replay.layout.seats, lang)
    names = [seat["long"] for seat in seats]
    return {
        "game": replay.variant.game.id,
        "lang": lang,
        "shape": replay.variant.play.shape,
        "title": _prose(replay.title, lang),
        "note": _prose(replay.note, lang),
        "source": _prose(replay.source, lang),
        "origin": replay.origin,
        "options": {name: spell_value(value) for name, value in replay.variant.changed_settings().items()},
        "seats": seats,
        "frames": [frame(moment, names, lang) for moment in verified.moments],
    }


def frame(moment: Moment, names: Sequence[str], lang: str) -> Frame:
    variant = variant_of(moment.state)
    lines = [_line(event, variant, names, lang) for event in told(moment.events)]
    if moment.kind == "refuse" and moment.move:
        tried = Message("move-attempt", seat=names[moment.seat or 0], deed=_deed(moment.state, moment.move))
        lines.insert(0, {"text": tried[lang], "rule": lines[0]["rule"], "seat": moment.seat, "masked": None})
    if moment.kind == "start":
        opens = variant.verbs[moment.state.legal_moves()[0].word].opens
        lines.append(_line(Event(opens or kinds.STARTS, rules.TURN, moment.state.turn), variant, names, lang))
        lines[-1]["rule"] = None  # Saying whose move it is teaches no rule.
    return {
        "kind": moment.kind,
        "parent": moment.parent,
        "depth": moment.depth,
        "seat": moment.seat,
        "move": str(moment.move) if moment.move else None,
        "cards": [card.name for card in moment.move.cards] if moment.move else [],
        "lines": lines,
        "note": _prose(moment.note, lang),
        "view": view_data(open_view(moment.state)),
    }


def view_data(view: seen.View) -> View:
    return {name: _plain(getattr(view, name)) for name in _VIEW_MEMBERS}


def _plain(value: object) -> object:
    if isinstance(value, Card):
        return value.name
    if isinstance(value, seen.Result):
        return {"winner": value.winner, "loser": value.loser, "epaulettes": value.epaulettes}
    if isinstance(value, seen.Beat):
        return {"on": list(value.on), "cards": _plain(value.cards)}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


def offer(state: State, move: Move, lang: str) -> str:
    """A move as a button names it: "Beat 6♣ with 8♣"."""
    return capitalised(_deed(state, move)[lang])


def _deed(state: State, move: Move) -> Text:
    return (variant_of(state).verbs.get(move.word) or VERBS[move.word]).deed(move)


def _line(event: Event, variant: Variant, names: Sequence[str], lang: str) -> Line:
    masked = next(variant.share([event], None)) if event.kind.masked else None
    return {
        "text": sentence(event, names, lang),
        "rule": event.rule.id,
        "seat": event.seat,
        "masked": sentence(masked, names, lang) if masked else None,
    }


def _prose(prose: Prose | None, lang: str) -> str | None:
    return (prose.in_language(lang) or None) if prose else None


def no_such_step(step: object, last: int) -> Text:
    return Message("no-such-step", step=str(step), last=last)
