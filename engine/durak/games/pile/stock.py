"""A pile game with a stock to draw from."""

from dataclasses import dataclass

from durak.games.core import events
from durak.games.core.zones import STOCK
from durak.games.pile.play import Pile, PilePosition
from durak.model.events import Event, Log
from durak.model.rules import Rule
from durak.model.zones import Zone


@dataclass(frozen=True, eq=False, kw_only=True)
class Refilled(Pile):
    """At the end of a turn the player draws up to `hand` cards."""

    zones: tuple[Zone, ...] = (*Pile.zones, STOCK)

    hand: int
    draw_rule: Rule

    def refill(self, at: PilePosition, log: Log) -> None:
        lacking = self.hand - at.count(at.turn)
        if lacking > 0 and at.stock:
            drawn, at.stock = at.stock[:lacking], at.stock[lacking:]
            at.receive(at.turn, drawn)
            if log:
                log(Event(events.DRAWS, self.draw_rule, at.turn, drawn))
