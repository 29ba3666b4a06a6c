"""A verified replay as plain data in one language: all that the viewer draws and says."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any, TypedDict

from durak.games.core import acts, rules
from durak.games.core import view as seen
from durak.games.core.options import spell_value
from durak.language.narration import sentence
from durak.model.cards import Card
from durak.model.events import Event, EventKind
from durak.model.moves import Move, form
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


# How each kind of move ends the sentence "South tries to…".
_ATTEMPTS = {
    "lead": Text("lead {cards}", "пойти {cards:ins}"),
    "beat": Text("beat with {cards}", "побить {cards:ins}"),
    "beat with": Text("beat {targets} with {cards}", "побить {targets:acc} {cards:ins}"),
    "add": Text("add {cards}", "подкинуть {cards:acc}"),
    "transfer": Text("transfer with {cards}", "перевести {cards:ins}"),
    "show": Text("transfer by showing {cards}", "перевести, показав {cards:acc}"),
    "take": Text("take", "взять"),
    "take all": Text("take the whole pile", "взять все карты со стола"),
    "take C": Text("take the pile together with {cards}", "взять стопку вместе с {cards:ins}"),
    "pass": Text("pass", "спасовать"),
    "draw": Text("draw a card", "вытянуть карту"),
    "decline": Text("decline the deal", "отказаться от игры"),
    "swap": Text("swap {cards}", "обменять {cards:acc}"),
    "expose": Text("lay {cards} face up", "выложить в открытую {cards:acc}"),
    "play": Text("play {cards}", "положить {cards:acc}"),
    "flip": Text("flip face-down card {figure}", "открыть закрытую карту № {figure}"),
}
# Cards are thrown in only in a bout.
_ADD_TO_PILE = Text("add {cards}", "положить сверху {cards:acc}")
_ARRANGES = EventKind(
    "start", Text("{seat} is the first to choose face-up cards.", "Открытые карты первым выбирает {seat}.")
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
    events = list(moment.events)
    if moment.kind == "refuse" and moment.move:
        events.insert(0, _attempt(moment.state, moment.move, moment.seat, events[0]))
    lines = [_line(event, names, lang) for event in events]
    if moment.kind == "start":
        arranging = moment.state.legal_moves()[0].word in ("swap", "expose")
        lines.append(
            _line(Event(_ARRANGES if arranging else acts.STARTS, rules.TURN, moment.state.turn), names, lang)
        )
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
    return {field.name: _plain(getattr(view, field.name)) for field in fields(view)}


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
    act = EventKind("offer", _deed(state, move))
    words = sentence(Event(act, rules.WORD, None, move.cards, move.targets, number=move.place or 0), (), lang)
    return words[0].upper() + words[1:]


def _deed(state: State, move: Move) -> Text:
    if move.word == "add" and variant_of(state).play.shape != "bout":
        return _ADD_TO_PILE
    return _ATTEMPTS["beat with" if move.targets else form(move)]


def _attempt(state: State, move: Move, seat: int | None, why: Event) -> Event:
    deed = _deed(state, move)
    act = EventKind("attempt", Text(f"{{seat}} tries to {deed.en}.", f"{{seat}} пробует {deed.ru}."))
    return Event(act, why.rule, seat, move.cards, move.targets, number=move.place or 0)


def _line(event: Event, names: Sequence[str], lang: str) -> Line:
    masked = event.kind.masked
    return {
        "text": sentence(event, names, lang),
        "rule": event.rule.id,
        "seat": event.seat,
        "masked": sentence(event, names, lang, masked) if masked else None,
    }


def _prose(prose: Prose | None, lang: str) -> str | None:
    return (prose.in_language(lang) or None) if prose else None


def no_such_step(step: object, last: int) -> Text:
    return Message("no-such-step", step=str(step), last=last)
