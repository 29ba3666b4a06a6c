"""A timeline as `durak show --json` prints it. Programs read this, so a key may be added but never changed."""

from typing import Any

from durak.frames.timeline import Frame, Timeline
from durak.games.core.options import spell_value
from durak.games.core.view import Beat, Result, View
from durak.model.cards import Card

#: Every view has these members of the public `View`. A zone that is not among them adds a key of its own.
_VIEW_KEYS = (
    *("turn", "hands", "table", "stock", "discard", "trump", "out", "result", "turned", "beats", "attacker"),
    *("defender", "taking", "trumps", "stocks", "own_turned", "up", "down", "reserve", "direction"),
)


def as_json(timeline: Timeline) -> dict[str, Any]:
    variant = timeline.variant
    return {
        "game": variant.game.id,
        "lang": timeline.lang,
        "shape": variant.play.shape,
        "title": timeline.title,
        "note": timeline.note,
        "source": timeline.source,
        "origin": timeline.origin,
        "supplied": {key: _plain(value) for key, value in timeline.supplied._asdict().items()},
        "options": {name: spell_value(value) for name, value in timeline.chosen.items()},
        "seats": timeline.seats,
        "frames": [_frame(frame) for frame in timeline.frames],
    }


def _frame(frame: Frame) -> dict[str, Any]:
    return {
        "kind": frame.kind,
        "parent": frame.parent,
        "depth": frame.depth,
        "seat": frame.seat,
        "move": str(frame.move) if frame.move else None,
        "cards": _plain(frame.move.cards) if frame.move else [],
        "lines": [
            {
                "text": line.text,
                "rule": line.rule,
                "seat": line.seat,
                "masked": line.instead.get(None) or None,
            }
            for line in frame.lines
        ],
        "note": frame.note,
        "view": _view(frame.view),
    }


def _view(view: View) -> dict[str, object]:
    members = {key: getattr(view, key) for key in _VIEW_KEYS} | dict(view.zones)
    if view.low_trump:
        members["low_trump"] = view.low_trump
    return {key: _plain(value) for key, value in members.items()}


def _plain(value: object) -> object:
    if isinstance(value, Card):
        return value.name
    if isinstance(value, Result):
        return {
            "winner": value.winner,
            "loser": value.loser,
            "losers": list(value.losers),
            "epaulettes": value.epaulettes,
        }
    if isinstance(value, Beat):
        return {"on": list(value.on), "cards": _plain(value.cards)}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
