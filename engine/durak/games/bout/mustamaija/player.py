"""Sensible leads in Mustamaija: a whole suit at a time, the Black Maria first and trumps last."""

from collections.abc import Sequence
from random import Random

from durak.games.bout.mustamaija.rules import BLACK_MARIA
from durak.games.core.view import View
from durak.games.core.worth import Worth, own_hand
from durak.model.cards import ACE, SUITS, Card
from durak.model.moves import Move

# How often the suit is picked at random. Fixed habits can hand the same cards round for ever.
_WHIM = 0.05


def lead(view: View, worth: Worth, rng: Random) -> Move:
    hand = sorted(own_hand(view), key=worth.__getitem__)
    room = len(hand) if view.stock or view.defender is None else len(view.hands[view.defender])
    suits = [cards[:room] for suit in SUITS if (cards := [card for card in hand if card.suit == suit])]
    plain = [cards for cards in suits if cards[0].suit != view.trump]
    if rng.random() < _WHIM:
        cards = rng.choice(plain if view.stock and plain else suits)
    else:
        cards = max(plain or suits, key=lambda cards: _relief(cards, worth))
    if view.stock and cards[0].suit == view.trump:
        cards = cards[:1]  # Whatever is drawn will be worse than a trump.
    return Move("lead", tuple(sorted(cards)))


def _relief(cards: Sequence[Card], worth: Worth) -> int:
    """How glad a player is to be rid of these cards: the more and the weaker, the gladder."""
    return sum(3 * ACE if card == BLACK_MARIA else ACE - worth[card] for card in cards)
