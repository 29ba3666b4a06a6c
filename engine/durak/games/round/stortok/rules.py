"""The rules of Stortok, in Lindskog's book of 1847 and Öberg's of 1858."""

from dataclasses import replace

from durak.games.core import rules as common
from durak.model.rules import Rule, only_if
from durak.model.text import Message

LINDSKOG, OBERG = 1847, 1858

DEAL = Rule("stortok.deal", wording=Message("rule-stortok-deal", book=LINDSKOG))

TRUMPS = Rule("stortok.trumps")

DRAW = only_if(Rule("stortok.draw"), book=LINDSKOG)

ROUND = only_if(Rule("stortok.round"), book=LINDSKOG)

TAKE = Rule("stortok.take", wording=Message("rule-stortok-take", book=LINDSKOG))

OUT = replace(common.OUT, wording=Message("rule-stortok-out", book=LINDSKOG))
