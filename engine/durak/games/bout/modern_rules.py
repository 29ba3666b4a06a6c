"""The rules of the modern games, but for those that a house rule brings."""

from dataclasses import replace

from durak.games.bout import rules
from durak.games.core import rules as common
from durak.model.rules import Reading, Rule
from durak.model.text import Message

HAND = 6
CAP = 6
MOST_PLAYERS = 12
PLAYERS_FOR_A_PACK = {24: 4, 36: 6, 52: 6}

JOKER_NOT_TURNED = Reading(Message("reading-modern-joker-not-turned"))

TWINS = Reading(Message("reading-modern-twins"))

DEAL = rules.deal_rule(HAND, rules.NO_CARD_LEFT, JOKER_NOT_TURNED)
REFILL = rules.refill_rule(HAND)
BEAT = replace(common.BEAT, readings=(TWINS,))

FIRST_LEAD = Rule("durak.first-lead", readings=(Reading(Message("reading-durak-first-lead")),))

LEAD = Rule("bout.lead")

ADD = Rule(
    "durak.throw-in",
    readings=(Reading(Message("reading-durak-throw-in")),),
    wording=Message("rule-durak-throw-in", add_ranks="table"),
)
PACKS = Rule(
    "durak.packs",
    readings=(Reading(Message("reading-durak-packs")),),
    wording=Message(
        "rule-durak-packs",
        seats_36=PLAYERS_FOR_A_PACK[36],
        seats_24=PLAYERS_FOR_A_PACK[24],
        most_players=MOST_PLAYERS,
    ),
)
THROWERS = Rule("durak.throwers", wording=Message("rule-durak-throwers", throwers="all"))
AFTER_TAKE = Rule(
    "durak.after-take", wording=Message("rule-durak-after-take", after_take="limit", throwers="all")
)


def limit_rule(cap: int, reading: Reading) -> Rule:
    return Rule(
        "durak.limit",
        readings=(reading,),
        wording=Message("rule-durak-limit", cap=cap, after_take="limit"),
    )


LIMIT = limit_rule(
    CAP,
    Reading(Message("reading-durak-limit")),
)

EPAULETTES = Rule("durak.epaulettes", readings=(Reading(Message("reading-durak-epaulettes")),))

CUSTOMS = (
    Rule("durak.dealing", custom=True),
    Rule("durak.fool", custom=True),
    Rule("durak.rising-epaulettes", custom=True),
)
