"""What can be seen of a game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, cast

from durak.model.cards import Card, Cards, Suit
from durak.model.records import ReadsAsTuple
from durak.model.zones import Zone

#: Cards in a view. One that the viewer may not see is `None`.
Seen = tuple[Card | None, ...]
#: Seats that win or lose together.
Side = tuple[int, ...]


@dataclass(frozen=True)
class Result(ReadsAsTuple):
    """How a game ended: who went `out`, in order, and the id of the `rule` that ended it.

    `winners` and `losers` are whole sides. `winner` and `loser` name a seat only where one stands alone.
    """

    _fields = ("out", "winner", "loser", "rule", "epaulettes")

    out: tuple[int, ...]
    winner: int | None
    loser: int | None
    rule: str
    epaulettes: str | None = None
    winners: Side = ()
    losers: Side = ()

    @classmethod
    def between(cls, out: tuple[int, ...], rule: str, winners: Side = (), losers: Side = ()) -> "Result":
        winner, loser = (side[0] if len(side) == 1 else None for side in (winners, losers))
        return cls(out, winner, loser, rule, None, winners, losers)


class Beat(NamedTuple):
    """`cards` lying `on` the attack cards at these places of the table."""

    on: tuple[int, ...]
    cards: Cards


@dataclass(frozen=True)
class View:
    """The table as one seat sees it. Members that hold an entry for each seat are empty where a game lacks them."""

    turn: int | None
    #: The cards of each of the game's zones by its name: `Seen`, or one `Seen` for each seat.
    zones: Mapping[str, Any] = field(hash=False)
    trump: Suit | None
    out: tuple[int, ...]
    result: Result | None
    turned: Card | None = None
    beats: tuple[Beat, ...] = ()
    attacker: int | None = None
    defender: int | None = None
    taking: bool = False
    trumps: tuple[Suit | None, ...] = ()
    own_turned: Seen = ()
    direction: int | None = None
    #: A second trump suit, which beats the plain suits and yields to `trump`.
    low_trump: Suit | None = None

    def cards(self, zone: Zone, seat: int | None = None) -> Seen:
        """What lies in a zone; where each seat has one, in that of `seat`."""
        held = self.zones.get(zone.name, ())
        return cast(Seen, held[seat] if zone.per_seat and held else held)

    def _zone(self, name: str) -> Any:
        return self.zones.get(name, ())

    # The zones of the first release are public members. New ones are only in `zones`.
    @property
    def hands(self) -> tuple[Seen, ...]:
        return cast(tuple[Seen, ...], self.zones["hands"])

    @property
    def table(self) -> Cards:
        return cast(Cards, self._zone("table"))

    @property
    def stock(self) -> Seen:
        return cast(Seen, self._zone("stock"))

    @property
    def discard(self) -> Seen:
        return cast(Seen, self._zone("discard"))

    @property
    def stocks(self) -> tuple[Seen, ...]:
        return cast(tuple[Seen, ...], self._zone("stocks"))

    @property
    def up(self) -> tuple[Cards, ...]:
        return cast(tuple[Cards, ...], self._zone("up"))

    @property
    def down(self) -> tuple[Seen, ...]:
        return cast(tuple[Seen, ...], self._zone("down"))

    @property
    def reserve(self) -> tuple[Seen, ...]:
        return cast(tuple[Seen, ...], self._zone("reserve"))


def seen_in(zone: Zone, cards: Any, seat: int | None) -> Any:
    """A zone's cards as `seat` sees them. `None` is an onlooker."""
    if not zone.per_seat:
        return cards if zone.seen_by.includes(seat, None) else (None,) * len(cards)
    return tuple(
        [own if zone.seen_by.includes(seat, owner) else (None,) * len(own) for owner, own in enumerate(cards)]
    )


def on_table(view: View) -> Cards:
    """The pile, or all cards of the bout."""
    return view.table + tuple(card for beat in view.beats for card in beat.cards)


def unbeaten(view: View) -> Cards:
    """The cards on the table that nothing lies on."""
    beaten = {place for beat in view.beats for place in beat.on}
    return tuple([card for place, card in enumerate(view.table) if place not in beaten])


def to_answer(view: View) -> Cards:
    """What a player faces: the unbeaten cards of a bout, or the top card of a pile."""
    return view.table[-1:] if view.attacker is None else unbeaten(view)


def playable(view: View, zones: Iterable[Zone], seat: int) -> Cards:
    """The cards that a seat can name in a move, as far as the view shows them."""
    return tuple([card for zone in zones if zone.playable for card in view.cards(zone, seat) if card])
