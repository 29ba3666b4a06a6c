"""Redudu's rules."""

from dataclasses import replace

from durak.games.bout import modern_rules, rules
from durak.games.core import rules as common
from durak.model.rules import Gist, Rule
from durak.model.text import Message

HAND = 7
CAP = 7
PLAYERS_FOR_A_PACK = 3
#: How many more ordinary cards than they hold a player may be transferred: the red joker would beat three.
ALLOWANCE = 2

DEAL = Rule(
    "redudu.deal", wording=Message("rule-redudu-deal", players_for_a_pack=PLAYERS_FOR_A_PACK, hand=HAND)
)

BEAT = replace(common.BEAT, wording=Message("rule-redudu-beat"))

OWN_TRUMP = Rule("redudu.own-trump")

JOKERS = Rule("redudu.jokers")

TRANSFER = Rule("redudu.transfer")

JOKER_TRANSFER = Rule("redudu.joker-transfer")

TRANSFER_LIMIT = Rule(
    "redudu.transfer-limit", wording=Message("rule-redudu-transfer-limit", allowance=ALLOWANCE, cap=CAP)
)

REFILL = Rule("redudu.refill", wording=Message("rule-redudu-refill", hand=HAND, refill="leader"))

LIMIT = replace(modern_rules.LIMIT, wording=Message("rule-redudu-limit", cap=CAP))

_BORROWED = (
    modern_rules.LEAD,
    replace(rules.DEFEND, wording=Message("rule-redudu-defend")),
    rules.TAKE,
    modern_rules.ADD,
    modern_rules.THROWERS,
    modern_rules.AFTER_TAKE,
    LIMIT,
    modern_rules.EPAULETTES,
)

NAMES = Rule("redudu.names", custom=True)

RULES = (
    DEAL,
    BEAT,
    OWN_TRUMP,
    JOKERS,
    *_BORROWED,
    TRANSFER,
    JOKER_TRANSFER,
    TRANSFER_LIMIT,
    REFILL,
    rules.OUT,
    rules.DRAW,
    common.OVER,
    *common.MANNERS,
    NAMES,
)

MINUTE = (
    Gist("common.over", Message("minute-redudu-aim")),
    Gist("redudu.deal", Message("minute-redudu-deal", hand=HAND, players_for_a_pack=PLAYERS_FOR_A_PACK)),
    Gist("bout.lead", Message("minute-redudu-lead", cap=CAP)),
    Gist("common.beat", Message("minute-redudu-beat")),
    Gist("redudu.jokers", Message("minute-redudu-jokers")),
    Gist("redudu.transfer", Message("minute-redudu-transfer")),
    Gist("bout.take", Message("minute-redudu-take")),
    Gist("redudu.refill", Message("minute-redudu-refill", hand=HAND)),
)
