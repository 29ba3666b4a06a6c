"""What a card is worth to the player who holds it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import cast

from durak.games.bout.play import Bout
from durak.games.core.beating import beats
from durak.games.core.game import Variant
from durak.games.core.view import View
from durak.games.shedding.play import WILD
from durak.model.cards import ACE, Card, Cards, Suit

Worth = Mapping[Card, int]

#: In a game of beating, only trumps and strong jokers are worth this much; in a shedding game, only wild cards.
PRECIOUS = 16


def mover(view: View) -> int:
    return cast(int, view.turn)


def hand_of(view: View) -> Cards:
    """The hand of the player to move, who sees all of it."""
    return cast(Cards, view.hands[mover(view)])


def worth_to(variant: Variant, view: View, seat: int) -> Worth:
    if view.down:
        return _by_rank(variant)
    return _by_victims(variant, view.trump, view.trumps[seat] if view.trumps else None)


@lru_cache(maxsize=64)
def _by_rank(variant: Variant) -> Worth:
    return {card: card.rank + PRECIOUS * (card.rank in WILD) for card in variant.pack}


@lru_cache(maxsize=1024)
def _by_victims(variant: Variant, trump: Suit | None, own: Suit | None) -> Worth:
    """How many different cards each card beats, by the game's own rule, with a premium for ruffing."""
    play, cards = variant.play, set(variant.pack)

    def wins(card: Card, target: Card) -> bool:
        if isinstance(play, Bout):
            return play.defence.with_own(own).judge(card, target, trump)[0]
        return beats(card, target, own or trump)

    victims = {card: [target for target in cards if wins(card, target)] for card in cards}
    return {
        card: len(beaten) + PRECIOUS * any(t.suit != card.suit and t.rank < ACE for t in beaten)
        for card, beaten in victims.items()
    }
