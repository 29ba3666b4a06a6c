"""The parts of a bout that Mustamaija has its own way: the deal, the lead, its limit, the defence and the stock."""

from functools import lru_cache

from durak.games.bout.attack import MORE_THAN_ANY_HAND, Leads, Limit
from durak.games.bout.defence import Defence
from durak.games.bout.mustamaija import rules
from durak.games.bout.mustamaija.rules import BLACK_MARIA, HAND
from durak.games.bout.position import BoutPosition
from durak.games.bout.supply import Stock
from durak.games.core.dealing import WithStock
from durak.games.core.layout import Layout
from durak.games.core.listing import subsets
from durak.games.core.zones import STOCK
from durak.model.cards import SPADES, SUITS, Card, Cards, Suit
from durak.model.errors import SetupError
from durak.model.events import Event, EventKind, Log
from durak.model.hands import Hand, cards_in, only_suit
from durak.model.moves import Moves
from durak.model.rules import Rule
from durak.model.text import Message, Text

_MIXED_SUITS = EventKind("mustamaija-mixed-suits")
_QUEEN_BEATS_NOTHING = EventKind("mustamaija-queen-beats-nothing")
_NOTHING_BEATS_QUEEN = EventKind("mustamaija-nothing-beats-queen")


class NoSpadeTurned(WithStock):
    """A spade that would be turned changes places with the first card after it that is not one."""

    trump_fact = Message("fact-trump-never-spades")

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        cards, place = list(deck), self.hand * len(layout.seats)
        other = next(i for i in range(place, len(cards)) if cards[i].suit != SPADES)
        cards[place], cards[other] = cards[other], cards[place]
        return super().lay_out(tuple(cards), layout, log)


class NoSpadeTrumps(Stock):
    def trump(self, layout: Layout) -> Suit:
        suit = super().trump(layout)
        if suit == SPADES:
            raise SetupError(
                Message("mustamaija-spades-as-trumps"), STOCK.name if layout.cards(STOCK) else "trump"
            )
        return suit


class OneSuit(Leads):
    def moves(self, hand: Hand, room: int) -> Moves:
        leads: Moves = ()
        for suit in SUITS:
            cards = cards_in(hand & only_suit(suit))
            leads += _leads_from(cards, min(room, len(cards)))
        return leads

    def misshapen(self, cards: Cards) -> Event:
        stray = next(card for card in cards if card.suit != cards[0].suit)
        return Event(_MIXED_SUITS, self.rule, cards=cards[:1], targets=(stray,))

    def trait(self) -> Text:
        return Message("trait-lead-one-suit")


@lru_cache(maxsize=1 << 12)
def _leads_from(suit: Cards, most: int) -> Moves:
    return subsets("lead", suit, most)


class LimitOnceStockIsGone(Limit):
    def room(self, at: BoutPosition, defender: int) -> int:
        return MORE_THAN_ANY_HAND if at.stock else super().room(at, defender)

    def could_face(self, at: BoutPosition, attacker: int, defender: int) -> bool:
        """The stock may have run out only as the attacker drew for this lead.

        Then the attacker holds its last card, a trump, and the defender began the bout with a full hand.
        """
        drew_last = at.count(attacker) <= HAND and at.hands[attacker] & only_suit(at.trump)
        was_full = at.count(defender) + len(at.beats) >= HAND
        return super().could_face(at, attacker, defender) or bool(drew_last and was_full)

    def trait(self) -> Text:
        return Message("trait-limit-after-stock")


class QueenApart(Defence):
    def judge(self, card: Card, target: Card, trump: Suit | None) -> tuple[bool, Rule]:
        if BLACK_MARIA in (card, target):
            return False, rules.QUEEN
        return super().judge(card, target, trump)

    def too_weak(self, card: Card, target: Card, trump: Suit | None) -> EventKind:
        if BLACK_MARIA in (card, target):
            return _QUEEN_BEATS_NOTHING if card == BLACK_MARIA else _NOTHING_BEATS_QUEEN
        return super().too_weak(card, target, trump)
