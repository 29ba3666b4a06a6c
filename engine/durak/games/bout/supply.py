"""Where trumps and fresh cards come from."""

from dataclasses import dataclass
from typing import ClassVar

from durak.games.bout.position import BoutPosition
from durak.games.core import events as common_events
from durak.games.core.layout import Layout
from durak.games.core.zones import STOCK
from durak.model.cards import Card, Cards, Suit
from durak.model.errors import SetupError
from durak.model.events import Event, Log
from durak.model.hands import COUNT
from durak.model.rules import Rule
from durak.model.text import Message
from durak.model.zones import Zone


@dataclass(frozen=True, eq=False, kw_only=True)
class Supply:
    """No stock: the hands are all there is."""

    #: The zones that cards are drawn from.
    zones: ClassVar[tuple[Zone, ...]] = ()
    #: Whether there may be cards to draw once the common stock is empty.
    outlasts_stock = False
    #: Whether the discard comes back into play.
    recycles = False
    #: How many of the stock's cards lie face down under the turned one.
    under_turned = 0
    has_trumps: bool = True
    #: The suit that is trumps whatever card is turned.
    fixed_trump: Suit | None = None

    @property
    def trump_keys(self) -> tuple[str, ...]:
        return ("trump",) if self.has_trumps else ()

    def set_up(self, at: BoutPosition, layout: Layout) -> None:
        if self.fixed_trump and layout.trump not in (None, self.fixed_trump):
            raise SetupError(Message("bout-trump-is-fixed", fixed_trump=self.fixed_trump), "trump")
        if self.has_trumps:
            at.trump = self.fixed_trump or self.trump(layout)
            at.turned = bool(at.stock) and not at.stock[-1].joker

    def trump(self, layout: Layout) -> Suit:
        """The suit that a start names or shows."""
        return shown_trump(layout.cards(STOCK), layout.trump, "trump") or layout.named_trump()

    def turned_card(self, at: BoutPosition) -> Card | None:
        """The card that lies face up under the stock."""
        return at.stock[-1] if at.stock and at.turned else None

    def can_draw(self, at: BoutPosition, seat: int) -> bool:
        return False

    def refill(self, at: BoutPosition, seats: tuple[int, ...], log: Log) -> None:
        """Bring the hands of these seats up to size after a bout, in this order."""


@dataclass(frozen=True, eq=False)
class Stock(Supply):
    """One stock, lying on the card that shows trumps."""

    zones: ClassVar[tuple[Zone, ...]] = (STOCK,)

    rule: Rule
    hand: int

    def can_draw(self, at: BoutPosition, seat: int) -> bool:
        return bool(at.stock)

    def refill(self, at: BoutPosition, seats: tuple[int, ...], log: Log) -> None:
        for seat in seats:
            if at.hands[seat] & COUNT < self.hand:
                self.draw(at, seat, log)

    def draw(self, at: BoutPosition, seat: int, log: Log) -> None:
        """Fill one hand, as far as the cards go."""
        if cards := at.stock[: self.hand - (at.hands[seat] & COUNT)]:
            at.stock = at.stock[len(cards) :]
            at.receive(seat, cards)
            if log:
                log(Event(common_events.DRAWS, self.rule, seat, cards))


def shown_trump(stock: Cards, named: Suit | None, *where: str | int) -> Suit | None:
    """The suit that a stock's last card shows, which a `named` suit must agree with."""
    if not stock or stock[-1].joker:
        return named
    last = stock[-1]
    if named not in (None, last.suit):
        raise SetupError(
            Message("bout-trump-disagrees", last=last.name, named=named),
            *where,
        )
    return last.suit
