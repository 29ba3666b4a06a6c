"""A position in a bout game."""

from collections.abc import Hashable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from durak.games.core.position import Position, position
from durak.games.core.view import Beat
from durak.model.cards import Card, Cards, without
from durak.model.hands import ranks_of
from durak.model.memo import Memo
from durak.model.moves import Move, Moves

if TYPE_CHECKING:
    from durak.games.bout.play import Bout


@position
class BoutPosition(Position):
    """`table` holds the attack cards in the order laid; it is empty when a lead is due."""

    play: "Bout"
    defender: int = 0
    leader: int = 0  # who led this bout, and was its attacker before any transfer
    others: tuple[int, ...] = ()  # everyone in the game but the defender, clockwise from the attacker
    unbeaten: Cards = ()
    beats: Moves = ()
    ranks: int = 0  # the mask that keeps the ranks on the table
    offers: Moves = ()  # what the player who is being asked could throw in
    taking: bool = False
    asking: tuple[int, ...] = ()  # who is yet to be asked to throw in, the player to move first
    throwers: tuple[int, ...] = ()  # everyone who was to be asked when the asking began
    just_beat: bool = False  # whether the last card laid was the defender's answer
    emptied: tuple[int, ...] = ()  # who has laid their last card in this bout, in order
    first_bout: bool = False
    shown: Cards = ()  # the trumps that have been shown to transfer
    turned: bool = False  # whether the stock's last card lies face up
    swap_barred: bool = False  # whether the lowest trump has been picked up from the table
    last_turns: tuple[int, ...] = ()  # between partnerships, who had each side's last turn

    def give_lead(self, seat: int) -> None:
        """Begin a bout led by this seat, or by the next one that is in the game."""
        self.turn, self.defender, self.others = _ROLES[len(self.hands), self.out, seat]
        self.leader = self.turn

    def set_roles(self, attacker: int, defender: int) -> None:
        self.defender = defender
        self.others = tuple([seat for seat in self.clockwise_from(attacker) if seat != defender])

    def lay(self, move: Move) -> None:
        """The player to move lays cards: on the move's targets, or if it has none, in attack."""
        self.hands[self.turn] = hand = self.hands[self.turn] - move._hand
        self.ranks |= move._ranks
        if not hand:
            self.emptied += (self.turn,)
        if move.targets:
            self.unbeaten = () if self.unbeaten == move.targets else without(self.unbeaten, move.targets)
            self.beats += (move,)
            self.just_beat = True
        else:
            self.table += move.cards
            self.unbeaten += move.cards
            self.just_beat = False

    def extras(self) -> Hashable:
        """Whatever a subclass adds that decides how play goes on."""
        return None

    @property
    def attacker(self) -> int:
        return self.others[0]

    @property
    def defence_ranks(self) -> int:
        return ranks_of(card for beat in self.beats for card in beat.cards)

    def clockwise_from(self, seat: int) -> tuple[int, ...]:
        """The seats in the game, beginning with `seat`."""
        return _clockwise(len(self.hands), self.out, seat)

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

    def beaten(self) -> Cards:
        """The cards of each beat in turn: its targets, then what beat them."""
        cards: Cards = ()
        for beat in self.beats:
            cards += beat.targets + beat.cards
        return cards

    def beaten_pairs(self) -> Cards:
        """Each beaten attack card followed by what beat it; a joker follows the earliest of its cards."""
        beaten = self.beaten()
        if len(beaten) == 2 * len(self.beats) and beaten[::2] == self.table:
            return beaten  # One on one and in the order laid, as nearly always.
        covers: dict[int, Cards] = {}
        for on, cards in self.placed_beats():
            covers |= dict.fromkeys(on, ())
            covers[on[0]] = cards
        return tuple([card for place in sorted(covers) for card in (self.table[place], *covers[place])])

    def facts(self) -> dict[str, Any]:
        return {
            "turned": self.play.supply.turned_card(self),
            "beats": tuple(self.placed_beats()),
            "attacker": None if self.result else self.attacker,
            "defender": None if self.result else self.defender,
            "taking": self.taking,
        }


@lru_cache(maxsize=1 << 12)
def _clockwise(players: int, out: tuple[int, ...], first: int) -> tuple[int, ...]:
    return tuple(seat for seat in (*range(first, players), *range(first)) if seat not in out)


def _roles(seating: tuple[int, tuple[int, ...], int]) -> tuple[int, int, tuple[int, ...]]:
    """The attacker, the defender, and everyone but the defender, for the players, who is out, and who leads."""
    players, out, first = seating
    attacker, defender, *rest = _clockwise(players, out, first % players)
    return attacker, defender, (attacker, *rest)


_ROLES = Memo(_roles)
