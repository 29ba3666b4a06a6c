"""Where trumps and fresh cards come from."""

from dataclasses import dataclass, replace
from typing import ClassVar

from durak.games.bout import acts
from durak.games.bout.position import BoutPosition
from durak.games.core import acts as common_acts
from durak.games.core.layout import Layout
from durak.model.cards import Cards, Suit
from durak.model.errors import SetupError
from durak.model.events import Event, Log
from durak.model.hands import COUNT
from durak.model.rules import Rule
from durak.model.text import Text


class Supply:
    """No stock: the hands are all there is."""

    keys: ClassVar[tuple[str, ...]] = ("hands", "trump")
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

    keys: ClassVar[tuple[str, ...]] = ("hands", "trump", "stock")

    rule: Rule
    hand: int
    fixed_trump: Suit | None = None

    def set_up(self, at: BoutPosition, layout: Layout) -> None:
        at.trump = self.trump(layout)
        at.turned = bool(layout.stock) and not layout.stock[-1].joker

    def trump(self, layout: Layout) -> Suit:
        if not self.fixed_trump:
            return shown_trump(layout.stock, layout.trump, "trump") or layout.named_trump()
        if layout.trump not in (None, self.fixed_trump):
            raise SetupError(
                Text(
                    f"With these options trumps are always {self.fixed_trump}; name that suit, or none.",
                    f"При таких настройках козырь всегда {self.fixed_trump}: укажите эту масть или никакую.",
                ),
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
                log(Event(common_acts.DRAWS, self.rule, seat, cards))


@dataclass(frozen=True, eq=False, kw_only=True)
class EndlessStock(Stock):
    """When a card must be drawn from an empty stock, the discard becomes the stock."""

    outlasts_stock = recycles = True

    recycle_rule: Rule

    def trump(self, layout: Layout) -> Suit:
        # A stock that was once the discard shows nothing, so a named suit need not agree with it.
        return super().trump(replace(layout, stock=()) if layout.trump else layout)

    def set_up(self, at: BoutPosition, layout: Layout) -> None:
        super().set_up(at, layout)
        at.turned = at.turned and (at.stock[-1].suit == at.trump or layout.opening)

    def can_draw(self, at: BoutPosition, seat: int) -> bool:
        return bool(at.stock or at.discard)

    def draw(self, at: BoutPosition, seat: int, log: Log) -> None:
        super().draw(at, seat, log)
        if at.hands[seat] & COUNT < self.hand and at.discard:
            at.stock, at.discard, at.turned = at.discard, (), False
            if log:
                log(Event(acts.RECYCLED, self.recycle_rule))
            super().draw(at, seat, log)


def shown_trump(stock: Cards, named: Suit | None, *where: str | int) -> Suit | None:
    """The suit that a stock's last card shows, which a `named` suit must agree with."""
    if not stock or stock[-1].joker:
        return named
    last = stock[-1]
    if named not in (None, last.suit):
        raise SetupError(
            Text(
                f"""The stock's last card, {last}, shows trumps, so they cannot be {named}. End the stock with a
                trump, or leave the suit out.""",
                f"""Козырь показывает последняя карта колоды, {last}, поэтому масть {named} козырной быть не
                может. Положите в конец колоды козыря или не указывайте масть.""",
            ),
            *where,
        )
    return last.suit
