"""The rules of Mustamaija, and the two things that they keep coming back to."""

from dataclasses import replace

from durak.games.bout import rules as bout
from durak.model.cards import CARDS
from durak.model.rules import Rule
from durak.model.text import Message

HAND = 5
BLACK_MARIA = CARDS["Q♠"]

DEAL = Rule("mustamaija.deal")

LEAD = Rule("mustamaija.lead")

LIMIT = Rule("mustamaija.limit")

QUEEN = Rule("mustamaija.queen")

REFILL = Rule("mustamaija.refill")

LAST_BOUT = replace(bout.DRAW, wording=Message("rule-mustamaija-last-bout", draws=False))
