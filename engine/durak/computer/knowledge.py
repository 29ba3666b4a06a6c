"""A seat's knowledge: the table as it sees it, what it remembers, and ways to deal the cards that it has not seen."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from random import Random

from durak.computer.memory import Memory, Place, hidden_places
from durak.games.core.position import Position
from durak.games.core.variant import Variant
from durak.games.core.view import Seen, View, on_table
from durak.games.core.zones import DISCARD, HANDS, TABLE
from durak.model.cards import Card, Cards
from durak.model.moves import Move
from durak.model.zones import Zone
from durak.state import State, position_of, variant_of, view_from


class Knowledge:
    """It keeps no card that is hidden from its seat, so nothing that is given one can peek."""

    def __init__(self, state: State, memory: Memory) -> None:
        self._variant = variant = variant_of(state)
        self._seat = memory.seat
        self._view = view_from(state, memory.seat)
        self._legal = state.legal_moves() if state.turn == memory.seat else ()
        # What is left of the position is public: the open cards, the roles at the table, and whose turn it is.
        self._at = position_of(state).copy()
        self._hidden = tuple(hidden_places(self._at.play.zones, variant.players, memory.seat))
        for zone, owner in self._hidden:
            self._at.put(zone, owner, ())
        self._at.play.refresh(self._at)
        remembered = memory.places
        self._places: Mapping[Place, Seen] = {
            (zone.name, owner): _in_order(remembered[zone.name, owner], zone) for zone, owner in self._hidden
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Knowledge) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[object, ...]:
        return self._variant, self._seat, self._view, self._at.play.key(self._at), *self._places.values()

    @property
    def seat(self) -> int | None:
        return self._seat

    @property
    def view(self) -> View:
        return self._view

    def legal_moves(self) -> Sequence[Move]:
        """The seat's moves; none unless it is its turn."""
        return self._legal

    def held_by(self, seat: int) -> Cards:
        """The cards that are known to be in a seat's hand."""
        cards = self._places.get((HANDS.name, seat), self._view.hands[seat])
        return tuple(filter(None, cards))

    @property
    def gone(self) -> Cards:
        """The cards that are known to be in the discard, sorted."""
        return tuple(sorted(filter(None, self._places.get((DISCARD.name, None), self._view.discard))))

    @cached_property
    def unseen(self) -> Cards:
        """The cards of the pack whose place is not known, sorted."""
        return tuple(sorted((Counter(self._variant.pack) - Counter(self._placed())).elements()))

    def sample(self, rng: Random) -> State:
        """A state that the seat could be in, with the unseen cards dealt at random."""
        return State(self._variant, sampled_position(self, rng))

    def _placed(self) -> Iterator[Card]:
        yield from on_table(self._view)
        for zone in (each for each in self._at.play.zones if each.name != TABLE.name):
            for owner in range(self._variant.players) if zone.per_seat else (None,):
                yield from filter(None, self._places.get((zone.name, owner), self._view.cards(zone, owner)))


def _order_is_known(zone: Zone) -> bool:
    """Events tell which cards join a row, but not where in it."""
    return zone.look in ("stack", "heap", "ring")


def _in_order(cards: Seen, zone: Zone) -> Seen:
    return cards if _order_is_known(zone) else (*sorted(filter(None, cards)), *(None,) * cards.count(None))


# The functions below serve the rest of the package; they are not methods so that `Knowledge` stays small.


def variant_known(knowledge: Knowledge) -> Variant:
    return knowledge._variant


def sampled_position(knowledge: Knowledge, rng: Random) -> Position:
    free = list(knowledge.unseen)
    rng.shuffle(free)
    at = knowledge._at.copy()
    for (zone, owner), cards in zip(knowledge._hidden, knowledge._places.values(), strict=True):
        dealt = [card or free.pop() for card in cards]
        if zone.ordered and not _order_is_known(zone):
            rng.shuffle(dealt)
        at.put(zone, owner, tuple(dealt))
    at.play.refresh(at)
    return at


def nothing_hidden(knowledge: Knowledge) -> bool:
    """Whether every sample is the same: the unseen cards, if there are any, can only be in one hand."""
    hidden = [(zone, knowledge._places[zone.name, owner]) for zone, owner in knowledge._hidden]
    if any(zone.ordered and not _order_is_known(zone) and len(cards) > 1 for zone, cards in hidden):
        return False
    gaps = [(zone, cards.count(None)) for zone, cards in hidden if None in cards]
    if sum(count for _, count in gaps) != len(knowledge.unseen):
        return all(zone == DISCARD for zone, _ in gaps)
    return len(set(knowledge.unseen)) < 2 or (len(gaps) == 1 and not gaps[0][0].ordered)
