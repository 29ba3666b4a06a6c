"""Whole tables that fit a dispute: ordinary ones, deliberately extreme ones, and a few seeded at random."""

from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import Any, Literal, NamedTuple

from durak.games.core.layout import Layout, place_of
from durak.model.cards import SUITS, Card, Suit, without
from durak.model.errors import SetupError
from durak.model.text import Message
from durak.session.referee.dispute import (
    Dispute,
    Spot,
    first_stage,
    has_bouts,
    spots,
    table_zone,
    trump_owners,
)


class Unknown(NamedTuple):
    """Something that the players have not said. `of` is a spot, or the owner of a trump."""

    what: Literal["trump", "cards", "size", "first-bout"]
    of: Any = None


#: A value for each unknown. That of `cards` is the order in which a spot picks from those that are left.
Guess = Mapping[Unknown, Any]

FIRST_BOUT = Unknown("first-bout")

#: Of a hand, and of any other spot.
_USUAL_SIZES = ((6, 3), (12, 3), (3, 3), (6, 0), (3, 0), (1, 1), (1, 0), (0, 0))
_SIZES = (0, 1, 2, 3, 4, 6, 12)
_ORDERS = ("low", "high", "trumps", "matching", "unmatched", *SUITS)
_RANDOM_GUESSES = 12


class Guesses:
    def __init__(self, dispute: Dispute) -> None:
        self.dispute, self.play = dispute, first_stage(dispute.variant)
        self._spots = spots(self.play, len(dispute.names))
        self._owners = sorted(
            trump_owners(self.play, len(dispute.names)), key=lambda seat: seat != dispute.seat
        )
        self._unnamed = without(dispute.variant.pack, dispute.named_cards())
        self._ranks = {card.rank for laid in dispute.table for card in laid.attack + laid.cover}
        #: The values to try for each unknown, in the order in which the players are asked about them.
        self.values = dict(self._unknowns())

    def _unknowns(self) -> Iterator[tuple[Unknown, tuple[Any, ...]]]:
        dispute = self.dispute
        for owner in self._owners:
            if owner not in dispute.trumps and owner not in dispute.without_trumps:
                yield Unknown("trump", owner), (*SUITS, None) if self.play.trumps_optional else SUITS
        for spot in self._spots:
            if dispute.sizes.get(spot) != self._named(spot):
                yield Unknown("cards", spot), _ORDERS
        for spot in self._spots:
            if spot not in dispute.sizes:
                yield Unknown("size", spot), tuple(self._named(spot) + more for more in _SIZES)
        if dispute.first_bout is None:
            yield FIRST_BOUT, (False, True)

    def _named(self, spot: Spot) -> int:
        return len(self.dispute.cards.get(spot, ()))

    def ordinary(self) -> Iterator[Guess]:
        """Guesses with cards to spare everywhere, and trumps that play no part if there are such."""
        in_play = [card.suit for card in self.dispute.named_cards()]
        for sizes in _USUAL_SIZES:
            for suit in sorted(SUITS, key=in_play.count):
                yield {unknown: self._usual(unknown, sizes, suit) for unknown in self.values}

    def _usual(self, unknown: Unknown, sizes: tuple[int, int], suit: Suit) -> Any:
        if unknown.what == "size":
            in_hand, elsewhere = sizes
            return max(in_hand if unknown.of.zone.look == "hand" else elsewhere, self._named(unknown.of))
        if unknown.what == "trump":
            return suit if unknown.of in (None, self.dispute.seat) else None
        return self.values[unknown][0]

    def around(self, usual: Guess) -> Iterator[Guess]:
        """Each unknown at its extremes, both in the usual guess and at the very end of a game; then all at random."""
        spent = {
            unknown: values[0]
            for unknown, values in self.values.items()
            if unknown.what == "size" and unknown.of.seat in (None, self.dispute.seat)
        }
        for start in (usual, {**usual, **spent}) if spent else (usual,):
            for unknown, values in self.values.items():
                # No rule looks at the face of another player's card, or of one in a stock. Chance tries those.
                if unknown.what != "cards" or unknown.of.seat == self.dispute.seat:
                    yield from ({**start, unknown: value} for value in values)
        rng = Random(0)
        for _ in range(_RANDOM_GUESSES):
            guess = {unknown: rng.choice(values) for unknown, values in self.values.items()}
            yield guess
            yield {**usual, **{unknown: rng.random() for unknown in guess if unknown.what == "cards"}}

    def layout(self, guess: Guess) -> Layout:
        """Raises a `SetupError` if the pack has too few cards for the guess."""
        dispute, trumps = self.dispute, self._trumps(guess)
        places = {place_of(*spot): cards for spot, cards in self._filled(guess, trumps).items()}
        if not has_bouts(self.play):
            places[place_of(table_zone(self.play))] = tuple(
                card for laid in dispute.table for card in laid.attack
            )
        return Layout(
            dispute.names,
            places=places,
            trump=trumps.get(None),
            trumps={seat: suit for seat, suit in trumps.items() if seat is not None},
            lead=0,
            opening=guess.get(FIRST_BOUT, dispute.first_bout),
            table=dispute.table if has_bouts(self.play) else (),
            taking=dispute.taking,
        )

    def _trumps(self, guess: Guess) -> dict[int | None, Suit]:
        """An owner for whom the guess has no suit gets one that is free, if the game needs one."""
        trumps = dict(self.dispute.trumps)
        trumps |= {unknown.of: suit for unknown, suit in guess.items() if unknown.what == "trump" and suit}
        for owner in () if self.play.trumps_optional else self._owners:
            trumps.setdefault(owner, min(SUITS, key=list(trumps.values()).count))
        return trumps

    def _filled(self, guess: Guess, trumps: Mapping[int | None, Suit]) -> dict[Spot, tuple[Card, ...]]:
        """The cards that show trumps are set aside, and then the player in dispute has the first pick."""
        dispute, left = self.dispute, list(self._unnamed)
        sizes = {spot: guess.get(Unknown("size", spot), dispute.sizes.get(spot)) for spot in self._spots}
        under = self.play.under_turned()
        turned: dict[Spot, Card] = {}
        for spot in self._spots:
            shown = [card for card in left if card.suit == trumps.get(spot.seat)]
            if shown and spot.zone.look == "stack" and sizes[spot] > under and spot not in dispute.cards:
                turned[spot] = shown[len(shown) // 2]
                left.remove(turned[spot])
        filled = {}
        for spot in sorted(self._spots, key=lambda spot: spot.seat != dispute.seat):
            count = sizes[spot] - self._named(spot) - (spot in turned)
            if count > len(left):
                raise SetupError(Message("referee-fault.no-table"))
            if count:
                left.sort(
                    key=self._key(guess[Unknown("cards", spot)], trumps.get(spot.seat) or trumps.get(None))
                )
            cards, left = [*dispute.cards.get(spot, ()), *left[:count]], left[count:]
            if spot in turned:
                cards.insert(len(cards) - under, turned[spot])
            filled[spot] = tuple(cards)
        return filled

    def _key(self, order: str | float, trump: Suit | None) -> Callable[[Card], Any]:
        """Sorts first the cards that a spot picks. A number is a seed."""
        match order:
            case "low":
                return lambda card: (card.suit == trump, card)
            case "high":
                return lambda card: -card
            case "trumps":
                return lambda card: (card.suit != trump, -card)
            case "matching":
                return lambda card: (card.rank not in self._ranks, card.suit == trump, card)
            case "unmatched":
                return lambda card: (card.rank in self._ranks, card.suit == trump, card)
            case str(suit):
                return lambda card: (card.suit != suit, card)
        rng = Random(order)
        return lambda card: rng.random()
