"""Sentences of "In a minute" that games of several families share."""

from durak.games.core import rules
from durak.model.rules import Gist
from durak.model.text import Message


def deal_all(pack: int | str) -> Gist:
    """`pack` is the number of cards, or `BY_PLAYERS` where another sentence chooses it."""
    return Gist(rules.WHOLE_PACK.id, Message("gist-deal-all", pack=pack))


BEAT = Gist(rules.BEAT.id, Message("gist-beat"))
AIM = Gist(rules.OVER.id, Message("gist-aim"))
