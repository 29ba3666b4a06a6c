"""Each key of a replay file, by where it stands: the kind of its value, and what it means."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from durak.games import ZONES
from durak.games.core.variant import Variant
from durak.games.core.zones import DISCARD
from durak.model.text import Message, Text
from durak.model.zones import Look, Zone

#: `names` is several seats, `moves` are moves without their seat, and a `move` has one.
Kind = Literal[
    "format", "game", "options", "origin", "passes", "position", "steps", "claims", "prose", "ask",
    "seats", "seat", "names", "cards", "suit", "rank", "count", "flag", "move", "moves", "rule", "table",
    "supplied",
]  # fmt: skip


class Key(NamedTuple):
    """With `by_seat`, the value is a map from seats to values of this kind."""

    kind: Kind
    meaning: Text
    by_seat: bool = False


def _in_order(zones: Iterable[Zone]) -> list[Zone]:
    """As a file lists them: the seats' own zones first."""
    return sorted(zones, key=lambda zone: (not zone.per_seat, get_args(Look).index(zone.look)))


def _zone_key(zone: Zone, claimed: bool) -> Key:
    about = {"zone": zone.name, "label": zone.label, "per_seat": zone.per_seat}
    if not claimed:
        return Key("cards", Message("key-zone-cards", **about), zone.per_seat)
    if zone.counted:
        return Key("count", Message("key-zone-counted", **about), zone.per_seat)
    return Key("cards", Message("key-zone-claimed", **about), zone.per_seat)


def _zone_claims(per_seat: bool) -> dict[str, Key]:
    zones = sorted(_in_order(ZONES.values()), key=lambda zone: zone.counted)
    return {zone.name: _zone_key(zone, claimed=True) for zone in zones if zone.per_seat == per_seat}


def position_zones(variant: Variant) -> dict[str, Zone]:
    """The zones that a game's `position` may fill, by key, in the order that a file lists them."""
    return {zone.key: zone for zone in _in_order(variant.play.zones) if zone.key}


def position_keys(variant: Variant) -> dict[str, Key]:
    """The keys of a game's `position`."""
    zones = {key: _zone_key(zone, claimed=False) for key, zone in position_zones(variant).items()}
    known = BESIDE_DECK | _ONLY_IN_POSITION | zones
    return {key: known[key] for key in (*variant.play.keys, "lead", DISCARD.name, "opening") if key in known}


#: The keys of a `position` that some games also take beside a `deck`.
BESIDE_DECK = {
    "trump": Key("suit", Message("key-position.trump")),
    "trumps": Key("suit", Message("key-position.trumps"), by_seat=True),
    "lead": Key("seat", Message("key-position.lead")),
}

_ONLY_IN_POSITION = {
    "table": Key("table", Message("key-position.table")),
    "taking": Key("flag", Message("key-position.taking")),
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
    "supplied": Key("supplied", Message("key-top.supplied")),
    "passes": Key("passes", Message("key-top.passes")),
    "seats": Key("seats", Message("key-top.seats")),
    "played_by": Key("names", Message("key-top.played_by")),
    "deck": Key("cards", Message("key-top.deck")),
    "position": Key("position", Message("key-top.position")),
    "steps": Key("steps", Message("key-top.steps")),
    **BESIDE_DECK,
}

SUPPLIED = {
    "cards": Key("cards", Message("key-supplied.cards")),
    "suits": Key("cards", Message("key-supplied.suits")),
    "trump": Key("flag", Message("key-supplied.trump")),
}

STEP = {
    "move": Key("move", Message("key-step.move")),
    "refuse": Key("move", Message("key-step.refuse")),
    "expect": Key("claims", Message("key-step.expect")),
    "try": Key("steps", Message("key-step.try")),
    "rule": Key("rule", Message("key-step.rule")),
    "ask": Key("ask", Message("key-step.ask")),
    "note": Key("prose", Message("key-step.note")),
}

#: Any game's zone may be claimed in any game: one that the game lacks is empty.
CLAIMS = {
    "turn": Key("seat", Message("key-claim.turn")),
    "legal": Key("moves", Message("key-claim.legal")),
    **_zone_claims(per_seat=True),
    "trumps": BESIDE_DECK["trumps"],
    **_zone_claims(per_seat=False),
    "trump": BESIDE_DECK["trump"],
    "over": Key("flag", Message("key-claim.over")),
    "out": Key("names", Message("key-claim.out")),
    "winner": Key("seat", Message("key-claim.winner")),
    "loser": Key("seat", Message("key-claim.loser")),
    "losers": Key("names", Message("key-claim.losers")),
    "epaulettes": Key("rank", Message("key-claim.epaulettes")),
    "wins": Key("seat", Message("key-claim.wins")),
    "only_win": Key("moves", Message("key-claim.only_win")),
}
