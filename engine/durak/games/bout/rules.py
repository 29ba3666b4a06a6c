"""The rules that the bout games share."""

from dataclasses import replace

from durak.model.rules import Reading, Rule
from durak.model.text import Message


def deal_rule(hand: int, *readings: Reading) -> Rule:
    return Rule(
        "bout.deal",
        readings=readings,
        wording=Message("rule-bout-deal", hand=hand, pack=36, runs_out=NO_CARD_LEFT in readings),
    )


def refill_rule(hand: int) -> Rule:
    return Rule(
        "bout.refill",
        readings=(REFILL_ORDER,),
        wording=Message("rule-bout-refill", hand=hand, endless=False),
    )


REFILL_ORDER = Reading(Message("reading-bout-refill-order"))

NO_CARD_LEFT = Reading(Message("reading-bout-no-card-left"))

DEFEND = Rule("bout.defend", wording=Message("rule-bout-defend", jokers="none"))

TAKE = Rule("bout.take", readings=(Reading(Message("reading-bout-take")),))

OUT = Rule("bout.out")
OUT_WITHOUT_STOCK = replace(OUT, wording=Message("rule-bout-out-without-stock"))

DRAW = Rule(
    "bout.draw",
    "reading",
    (Reading(Message("reading-bout-draw")),),
)

#: What every bout cites, besides the common rules.
PLAY = (DEFEND, TAKE, OUT, DRAW)
PLAY_WITHOUT_STOCK = (DEFEND, TAKE, OUT_WITHOUT_STOCK, DRAW)
