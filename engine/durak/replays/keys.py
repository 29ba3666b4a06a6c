"""Each key of a replay file, by where it stands: the kind of its value, and what it means."""

from typing import Literal, NamedTuple

from durak.model.text import Message, Text

#: `names` is several seats, `moves` are moves without their seat, and a `move` has one.
Kind = Literal[
    "format", "game", "options", "origin", "passes", "position", "steps", "claims", "prose", "ask",
    "seats", "seat", "names", "cards", "suit", "rank", "count", "flag", "move", "moves", "rule",
]  # fmt: skip


class Key(NamedTuple):
    """With `by_seat`, the value is a map from seats to values of this kind."""

    kind: Kind
    meaning: Text
    by_seat: bool = False


POSITION = {
    "hands": Key("cards", Message("key-position.hands"), by_seat=True),
    "trump": Key("suit", Message("key-position.trump")),
    "trumps": Key("suit", Message("key-position.trumps"), by_seat=True),
    "stock": Key("cards", Message("key-position.stock")),
    "stocks": Key("cards", Message("key-position.stocks"), by_seat=True),
    "lead": Key("seat", Message("key-position.lead")),
    "pile": Key("cards", Message("key-position.pile")),
    "discard": Key("cards", Message("key-position.discard")),
    "up": Key("cards", Message("key-position.up"), by_seat=True),
    "down": Key("cards", Message("key-position.down"), by_seat=True),
    "reserve": Key("cards", Message("key-position.reserve"), by_seat=True),
    "opening": Key("flag", Message("key-position.opening")),
}

TOP = {
    "format": Key("format", Message("key-top.format")),
    "game": Key("game", Message("key-top.game")),
    "options": Key("options", Message("key-top.options")),
    "title": Key("prose", Message("key-top.title")),
    "note": Key("prose", Message("key-top.note")),
    "source": Key("prose", Message("key-top.source")),
    "origin": Key("origin", Message("key-top.origin")),
    "passes": Key("passes", Message("key-top.passes")),
    "seats": Key("seats", Message("key-top.seats")),
    "deck": Key("cards", Message("key-top.deck")),
    "position": Key("position", Message("key-top.position")),
    "steps": Key("steps", Message("key-top.steps")),
} | {key: POSITION[key] for key in ("trump", "trumps", "lead")}

STEP = {
    "move": Key("move", Message("key-step.move")),
    "refuse": Key("move", Message("key-step.refuse")),
    "expect": Key("claims", Message("key-step.expect")),
    "try": Key("steps", Message("key-step.try")),
    "rule": Key("rule", Message("key-step.rule")),
    "ask": Key("ask", Message("key-step.ask")),
    "note": Key("prose", Message("key-step.note")),
}

CLAIMS = {
    "turn": Key("seat", Message("key-claim.turn")),
    "legal": Key("moves", Message("key-claim.legal")),
    **{key: POSITION[key] for key in ("hands", "up", "down", "trump", "trumps")},
    "reserve": Key("cards", Message("key-claim.reserve"), by_seat=True),
    "stocks": Key("count", Message("key-claim.stocks"), by_seat=True),
    "table": Key("cards", Message("key-claim.table")),
    "discard": Key("cards", Message("key-claim.discard")),
    "stock": Key("count", Message("key-claim.stock")),
    "over": Key("flag", Message("key-claim.over")),
    "out": Key("names", Message("key-claim.out")),
    "winner": Key("seat", Message("key-claim.winner")),
    "loser": Key("seat", Message("key-claim.loser")),
    "epaulettes": Key("rank", Message("key-claim.epaulettes")),
    "wins": Key("seat", Message("key-claim.wins")),
    "only_win": Key("moves", Message("key-claim.only_win")),
}
