"""The rules that the bout games share."""

from dataclasses import replace

from durak.model.rules import Rule
from durak.model.text import Message


def deal_rule(hand: int, *, runs_out: bool = False) -> Rule:
    return Rule("bout.deal", wording=Message("rule-bout-deal", hand=hand, pack=36, runs_out=runs_out))


def refill_rule(hand: int) -> Rule:
    return Rule("bout.refill", wording=Message("rule-bout-refill", hand=hand, endless=False))


DEFEND = Rule("bout.defend", wording=Message("rule-bout-defend", jokers="none"))

TAKE = Rule("bout.take", wording=Message("rule-bout-take", teams=False))

OUT = Rule("bout.out")
OUT_WITHOUT_STOCK = replace(OUT, wording=Message("rule-bout-out-without-stock"))

DRAW = Rule("bout.draw", wording=Message("rule-bout-draw", draws=True))

#: What every bout cites, besides the common rules.
PLAY = (DEFEND, TAKE, OUT, DRAW)
PLAY_WITHOUT_STOCK = (DEFEND, TAKE, OUT_WITHOUT_STOCK, DRAW)
