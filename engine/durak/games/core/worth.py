"""What a card is worth to the player who holds it, for the computer's rules of thumb."""

from collections.abc import Callable, Mapping
from typing import cast

from durak.games.core.view import View
from durak.model.cards import ACE, Card, Cards

Worth = Mapping[Card, int]
#: In a game of beating, only trumps and strong jokers are worth this much; in a shedding game, only wild cards.
PRECIOUS = 16


def mover(view: View) -> int:
    return cast(int, view.turn)


def own_hand(view: View) -> Cards:
    """The hand of the player to move, who sees all of it."""
    return cast(Cards, view.hands[mover(view)])


def by_victims(pack: Cards, wins: Callable[[Card, Card], bool]) -> Worth:
    """How many different cards each card `wins` against, with a premium for beating another suit."""
    cards = set(pack)
    victims = {card: [target for target in cards if wins(card, target)] for card in cards}
    return {
        card: len(beaten)
        + PRECIOUS * any(target.suit != card.suit and target.rank < ACE for target in beaten)
        for card, beaten in victims.items()
    }
