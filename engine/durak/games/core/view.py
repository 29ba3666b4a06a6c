"""What can be seen of a game."""

from dataclasses import dataclass
from typing import NamedTuple

from durak.games.core.records import amended
from durak.model.cards import Card, Cards, Suit

#: Cards in a view. One that the viewer may not see is `None`.
Seen = tuple[Card | None, ...]


class Result(NamedTuple):
    """How a game ended: who went `out`, in order, and the id of the `rule` that ended it."""

    out: tuple[int, ...]
    winner: int | None
    loser: int | None
    rule: str
    epaulettes: str | None = None


class Beat(NamedTuple):
    """`cards` lying `on` the attack cards at these places of the table."""

    on: tuple[int, ...]
    cards: Cards


@dataclass(frozen=True)
class View:
    """The table as one seat sees it. Fields that hold an entry for each seat are empty where a game lacks them."""

    turn: int | None
    hands: tuple[Seen, ...]
    table: Cards
    stock: Seen
    discard: Seen
    trump: Suit | None
    out: tuple[int, ...]
    result: Result | None
    turned: Card | None = None
    beats: tuple[Beat, ...] = ()
    attacker: int | None = None
    defender: int | None = None
    taking: bool = False
    trumps: tuple[Suit | None, ...] = ()
    stocks: tuple[Seen, ...] = ()
    own_turned: Seen = ()
    up: tuple[Cards, ...] = ()
    down: tuple[Seen, ...] = ()
    reserve: tuple[Seen, ...] = ()
    direction: int | None = None


EMPTY_VIEW = View(None, (), (), (), (), None, (), None)


def hide(view: View, seat: int) -> View:
    """An open view as `seat` sees it: their own hand, and whatever lies face up."""
    hands = _backs(view.hands)
    return amended(
        view,
        hands=(*hands[:seat], view.hands[seat], *hands[seat + 1 :]),
        stock=(None,) * len(view.stock),
        discard=(None,) * len(view.discard),
        stocks=view.stocks and _backs(view.stocks),
        down=view.down and _backs(view.down),
        reserve=view.reserve and _backs(view.reserve),
    )


def _backs(zone: tuple[Seen, ...]) -> tuple[Seen, ...]:
    return tuple([(None,) * len(cards) for cards in zone])


def on_table(view: View) -> Cards:
    """The pile, or all cards of the bout."""
    return view.table + tuple(card for beat in view.beats for card in beat.cards)
