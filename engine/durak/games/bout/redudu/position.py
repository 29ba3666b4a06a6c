"""What a position in Redudu has besides those of other bouts."""

from collections.abc import Hashable
from typing import Any

from durak.games.bout.position import BoutPosition
from durak.games.core.position import position
from durak.model.cards import Cards, Suit


@position
class ReduduPosition(BoutPosition):
    stocks: tuple[Cards, ...] = ()
    trumps: tuple[Suit | None, ...] = ()

    def extras(self) -> Hashable:
        return self.stocks

    def facts(self) -> dict[str, Any]:
        turned = tuple([cards[-1] if cards and not cards[-1].joker else None for cards in self.stocks])
        return BoutPosition.facts(self) | {"trumps": self.trumps, "own_turned": turned}


def in_redudu(at: BoutPosition) -> ReduduPosition:
    """For the parts that a bout hands its position to."""
    assert isinstance(at, ReduduPosition)
    return at
