"""From deal to deal at one table: who deals next, who leads, and how often each seat has lost."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal, Self, TypeVar

from durak.games.core.variant import Variant
from durak.games.core.view import Result
from durak.session.session import Session

#: The player on the dealer's left leads, or the one on the dealer's right leads to the dealer.
FirstLead = Literal["from-under", "to-the-fool"]
T = TypeVar("T")


@dataclass(frozen=True)
class Series:
    """The deals before the one on the table. That one is never stored here, so no undo can count it twice."""

    #: By seat: the deals lost, and those of them lost with epaulettes.
    losses: tuple[int, ...]
    epaulettes: tuple[int, ...]
    #: The number of the deal on the table.
    deal: int = 1
    #: How its leader was chosen, if not by the game's own rule.
    first_lead: FirstLead | None = None

    @classmethod
    def begin(cls, players: int) -> Self:
        return cls((0,) * players, (0,) * players)

    @classmethod
    def from_record(cls, kept: Mapping[str, Any]) -> Self:
        return cls(tuple(kept["losses"]), tuple(kept["epaulettes"]), kept["deal"], kept["firstLead"])

    def record(self) -> dict[str, Any]:
        counts = {"losses": self.losses, "epaulettes": self.epaulettes}
        return counts | {"deal": self.deal, "firstLead": self.first_lead}

    def counting(self, result: Result | None) -> Self:
        """The counts with the deal on the table, if it is over. Partners share a loss and its epaulettes."""
        if result is None:
            return self
        decorated = result.losers if result.epaulettes else ()
        return replace(
            self,
            losses=tuple(count + (seat in result.losers) for seat, count in enumerate(self.losses)),
            epaulettes=tuple(count + (seat in decorated) for seat, count in enumerate(self.epaulettes)),
        )

    def next_deal(self, session: Session, first_lead: FirstLead, rng: Random) -> tuple[Session, Self]:
        """The same players in the same order, with today's defaults. Seats are numbered from the dealer's left."""
        variant = session.variant.game.variant(session.variant.players, session.chosen)
        dealer, leader = next_dealer(session), leaders(variant).get(first_lead)
        layout = variant.shuffle(rng, _ending_with(dealer, session.layout.seats))
        counted = self.counting(session.state.result)
        return Session(variant, layout if leader is None else replace(layout, lead=leader)), replace(
            self,
            losses=_ending_with(dealer, counted.losses),
            epaulettes=_ending_with(dealer, counted.epaulettes),
            deal=self.deal + session.state.over,
            first_lead=None if leader is None else first_lead,
        )


def next_dealer(session: Session) -> int:
    """The loser, or of several the first to the dealer's left. If nobody has lost, the same dealer."""
    result = session.state.result
    return result.losers[0] if result and result.losers else session.variant.players - 1


def leaders(variant: Variant) -> dict[FirstLead, int]:
    """The seat that leads a later deal in each way; none, unless a replay of the game may name its leader."""
    return {"from-under": 0, "to-the-fool": variant.players - 2} if "lead" in variant.deal.keys else {}


def _ending_with(seat: int, by_seat: tuple[T, ...]) -> tuple[T, ...]:
    return by_seat[seat + 1 :] + by_seat[: seat + 1]
