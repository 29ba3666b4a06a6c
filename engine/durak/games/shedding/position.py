"""A position with rows of cards in front of each player."""

from typing import Any

from durak.games.core.position import Position, position
from durak.model.cards import Card, Cards

Rows = tuple[Cards, ...]


def with_row(rows: Rows, seat: int, cards: Cards) -> Rows:
    return (*rows[:seat], cards, *rows[seat + 1 :])


def to_match(pile: Cards) -> Card | None:
    """The top card that is not a joker."""
    for card in reversed(pile):
        if not card.joker:
            return card
    return None


@position
class SheddingPosition(Position):
    up: Rows  # each sorted, unless a game gives its cards places
    down: Rows
    reserve: Rows = ()  # each top first; empty in a game without reserves
    direction: int = 1
    #: The seats that have yet to make their opening move, and who starts after them if that is settled.
    openers: tuple[int, ...] = ()
    lead: int | None = None

    def facts(self) -> dict[str, Any]:
        return {"direction": self.direction}

    def to_match(self) -> Card | None:
        return to_match(self.table)

    def four_on_top(self) -> bool:
        rank = self.table[-1].rank
        return (
            len(self.table) >= 4
            and not self.table[-1].joker
            and self.table[-2].rank == self.table[-3].rank == self.table[-4].rank == rank
        )

    def set_up(self, cards: Cards) -> None:
        """Replace the face-up cards of the player to move."""
        self.up = with_row(self.up, self.turn, tuple(sorted(cards)))

    def set_down(self, cards: Cards) -> None:
        self.down = with_row(self.down, self.turn, cards)

    def off_stock(self, count: int) -> Cards:
        drawn, self.stock = self.stock[:count], self.stock[count:]
        return drawn
