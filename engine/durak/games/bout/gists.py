"""Sentences of "In a minute" that the old bout games share."""

from durak.games.bout import rules
from durak.model.rules import Gist
from durak.model.text import Message


def deal(hand: int) -> Gist:
    return Gist("bout.deal", Message("gist-deal", hand=hand, pack=36))


def refill(hand: int) -> Gist:
    return Gist("bout.refill", Message("gist-refill", hand=hand))


DEFEND = Gist(rules.DEFEND.id, Message("gist-defend"))
TAKE = Gist(rules.TAKE.id, Message("gist-take"))
