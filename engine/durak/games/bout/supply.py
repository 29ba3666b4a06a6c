"""Where trumps and fresh cards come from."""

from dataclasses import dataclass
from typing import ClassVar

from durak.games.bout.position import BoutPosition
from durak.games.core import events as common_events
from durak.games.core.layout import Layout
from durak.games.core.parts import Parts
from durak.games.core.zones import STOCK
from durak.model.cards import Cards, Suit
from durak.model.errors import SetupError
from durak.model.events import Event, Log
from durak.model.hands import COUNT
from durak.model.rules import Rule
from durak.model.text import Message
from durak.model.zones import Zone


class Supply:
    """No stock: the hands are all there is."""

    #: The zones that cards are drawn from.
    zones: ClassVar[tuple[Zone, ...]] = ()
    trump_keys: ClassVar[tuple[str, ...]] = ("trump",)
    #: Whether there may be cards to draw once the common stock is empty.
    outlasts_stock = False
    #: Whether the discard comes back into play.
    recycles = False

    def set_up(self, at: BoutPosition, layout: Layout) -> None:
        at.trump = layout.named_trump()

    def can_draw(self, at: BoutPosition, seat: int) -> bool:
        return False

    def refill(self, at: BoutPosition, log: Log) -> None:
        """Bring the hands up to size after a bout."""


@dataclass(frozen=True, eq=False)
class Stock(Supply):
    """One stock, lying on the card that shows trumps."""

    zones: ClassVar[tuple[Zone, ...]] = (STOCK,)

    rule: Rule
    hand: int
    fixed_trump: Suit | None = None

    def set_up(self, at: BoutPosition, layout: Layout) -> None:
        at.trump = self.trump(layout)
        at.turned = bool(at.stock) and not at.stock[-1].joker

    def trump(self, layout: Layout) -> Suit:
        if not self.fixed_trump:
            return shown_trump(layout.cards(STOCK), layout.trump, "trump") or layout.named_trump()
        if layout.trump not in (None, self.fixed_trump):
            raise SetupError(
                Message("bout-trump-is-fixed", fixed_trump=self.fixed_trump),
                "trump",
            )
        return self.fixed_trump

    def can_draw(self, at: BoutPosition, seat: int) -> bool:
        return bool(at.stock)

    def refill(self, at: BoutPosition, log: Log) -> None:
        for seat in (*at.others, at.defender):
            if at.hands[seat] & COUNT < self.hand:
                self.draw(at, seat, log)

    def draw(self, at: BoutPosition, seat: int, log: Log) -> None:
        """Fill one hand, as far as the cards go."""
        if cards := at.stock[: self.hand - (at.hands[seat] & COUNT)]:
            at.stock = at.stock[len(cards) :]
            at.receive(seat, cards)
            if log:
                log(Event(common_events.DRAWS, self.rule, seat, cards))


def stock_of(parts: Parts) -> Stock:
    """For a house rule that changes the stock."""
    supply = getattr(parts.play, "supply", None)
    assert isinstance(supply, Stock)
    return supply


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
