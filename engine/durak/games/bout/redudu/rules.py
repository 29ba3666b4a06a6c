"""Redudu's rules."""

from dataclasses import replace

from durak.games.bout import modern_rules, rules
from durak.games.core import rules as common
from durak.model.rules import Gist, Reading, Rule, attributed
from durak.model.text import Message

HAND = 7
CAP = 7
PLAYERS_FOR_A_PACK = 3
#: How many more ordinary cards than they hold a player may be transferred: the red joker would beat three.
ALLOWANCE = 2

DEAL = Rule(
    "redudu.deal",
    readings=(
        Reading(Message("reading-redudu-deal")),
        Reading(Message("reading-redudu-deal-2")),
        modern_rules.JOKER_NOT_TURNED,
    ),
    wording=Message("rule-redudu-deal", players_for_a_pack=PLAYERS_FOR_A_PACK, hand=HAND),
)

BEAT = replace(
    common.BEAT,
    wording=Message("rule-redudu-beat"),
    readings=(
        Reading(Message("reading-redudu-beat")),
        modern_rules.TWINS,
    ),
)

OWN_TRUMP = Rule("redudu.own-trump")

JOKERS = Rule("redudu.jokers", readings=(Reading(Message("reading-redudu-jokers")),))

TRANSFER = Rule("redudu.transfer", readings=(Reading(Message("reading-redudu-transfer")),))

JOKER_TRANSFER = Rule("redudu.joker-transfer", readings=(Reading(Message("reading-redudu-joker-transfer")),))

TRANSFER_LIMIT = Rule(
    "redudu.transfer-limit",
    readings=(Reading(Message("reading-redudu-transfer-limit")),),
    wording=Message("rule-redudu-transfer-limit", allowance=ALLOWANCE, cap=CAP),
)

REFILL = Rule(
    "redudu.refill",
    readings=(rules.REFILL_ORDER,),
    wording=Message("rule-redudu-refill", hand=HAND),
)

LIMIT = replace(
    modern_rules.LIMIT,
    readings=(Reading(Message("reading-redudu-limit", cap=CAP)),),
    wording=Message("rule-redudu-limit", cap=CAP),
)

_AS_PEREVODNOY = Reading(Message("reading-redudu-as-perevodnoy"))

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
    *attributed(_BORROWED, "reading", _AS_PEREVODNOY),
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
