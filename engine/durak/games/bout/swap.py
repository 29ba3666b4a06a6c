"""Exchanging the lowest trump for the card under the stock."""

from dataclasses import dataclass

from durak.games.bout.position import BoutPosition
from durak.games.core import swapping
from durak.games.core.listing import singles
from durak.games.core.parts import Parts
from durak.model.cards import CARDS, RANK_NAMES, Card, Cards
from durak.model.events import Event, EventKind, Log
from durak.model.hands import holds
from durak.model.moves import Move, Moves
from durak.model.rules import Rule, only_if
from durak.model.text import Message

RULE = only_if(Rule("bout.swap", wording=Message("rule-bout-swap", pack=36)), trump_card="swap")

_LOWEST_IS_TURNED = EventKind("bout-swap-lowest-is-turned")
_WAS_PICKED_UP = EventKind("bout-swap-was-picked-up")


@dataclass(frozen=True, eq=False)
class Swap:
    """Open to a player about to lead, and to the defender. `rank` is the lowest in the pack."""

    rank: int

    def moves(self, at: BoutPosition) -> Moves:
        lowest, turned = self._lowest(at), at.play.supply.turned_card(at)
        if turned not in (None, lowest) and not at.swap_barred and holds(at.hands[at.turn], lowest):
            return (singles("swap")[lowest],)
        return ()

    def is_made_for(self, at: BoutPosition, cards: Cards) -> bool:
        """Whether this is the lowest trump, while there is a card to swap it for."""
        return at.play.supply.turned_card(at) is not None and cards == (self._lowest(at),)

    def refusal(self, at: BoutPosition, move: Move) -> Event:
        lowest, turned = self._lowest(at), at.play.supply.turned_card(at)
        if turned is None:
            return Event(swapping.NOTHING_TURNED, RULE)
        if move.cards != (lowest,):
            return Event(swapping.NOT_THE_LOWEST, RULE, cards=move.cards, targets=(lowest,))
        return Event(_LOWEST_IS_TURNED if turned == lowest else _WAS_PICKED_UP, RULE, cards=move.cards)

    def apply(self, at: BoutPosition, move: Move, log: Log) -> None:
        swapping.swap_for_turned(at, move.cards, RULE, log)

    def picked_up(self, at: BoutPosition, cards: Cards) -> None:
        """Once a lowest trump has been taken from the table, nobody swaps."""
        at.swap_barred = at.swap_barred or self._lowest(at) in cards

    def _lowest(self, at: BoutPosition) -> Card:
        return CARDS[f"{RANK_NAMES[self.rank]}{at.trump}"]


def allowed(parts: Parts) -> Parts:
    """For a house rule: the parts with swapping."""
    return parts.with_play(swap=Swap(min(parts.pack).rank))
