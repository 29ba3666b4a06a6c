"""A position in a bout game."""

from dataclasses import dataclass, replace

from durak.cards import Card, Cards, Suit
from durak.games.core.position import Position
from durak.games.core.view import Beat, View
from durak.moves import Moves


@dataclass(kw_only=True)
class BoutPosition(Position):
    """`table` holds the attack cards in the order laid; it is empty when a lead is due."""

    attacker: int = 0
    defender: int = 0
    unbeaten: Cards = ()
    beats: Moves = ()
    taking: bool = False
    asking: tuple[int, ...] = ()  # who is yet to be asked to throw in, the player to move first
    emptied: tuple[int, ...] = ()  # who has laid their last card in this bout, in order
    first_bout: bool = False
    just_beat: bool = False  # whether the last card laid was the defender's answer
    shown: Cards = ()  # the trumps that have been shown to transfer
    turned: bool = False  # whether the stock's last card lies face up
    stocks: tuple[Cards, ...] = ()
    trumps: tuple[Suit | None, ...] = ()

    def spend(self, seat: int, cards: Cards) -> None:
        super().spend(seat, cards)
        if not self.hands[seat]:
            self.emptied += (seat,)

    def attack_with(self, cards: Cards) -> None:
        self.spend(self.turn, cards)
        self.table += cards
        self.unbeaten += cards
        self.just_beat = False

    def defence(self) -> Cards:
        return tuple([card for beat in self.beats for card in beat.cards])

    def clockwise_from(self, seat: int) -> list[int]:
        """The seats in the game, beginning with `seat`."""
        return [other for other in (*range(seat, len(self.hands)), *range(seat)) if other not in self.out]

    def placed_beats(self) -> list[Beat]:
        """Each beat with the places of its targets. Of identical attack cards, the earliest is beaten first."""
        waiting: list[Card | None] = list(self.table)
        placed = []
        for beat in self.beats:
            places = []
            for target in beat.targets:
                places.append(waiting.index(target))
                waiting[places[-1]] = None
            placed.append(Beat(tuple(sorted(places)), beat.cards))
        return placed

    def beaten_pairs(self) -> Cards:
        """Each beaten attack card followed by what beat it; a joker follows the earliest of its cards."""
        covers: dict[int, Cards] = {}
        for on, cards in self.placed_beats():
            covers |= dict.fromkeys(on, ())
            covers[on[0]] = cards
        return tuple([card for place in sorted(covers) for card in (self.table[place], *covers[place])])

    def view(self) -> View:
        return replace(
            super().view(),
            turned=self.stock[-1] if self.stock and self.turned else None,
            beats=tuple(self.placed_beats()),
            attacker=None if self.result else self.attacker,
            defender=None if self.result else self.defender,
            taking=self.taking,
            trumps=self.trumps,
            stocks=self.stocks,
            own_turned=tuple(stock[-1] if stock and not stock[-1].joker else None for stock in self.stocks),
        )
