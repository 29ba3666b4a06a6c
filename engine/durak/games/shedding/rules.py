"""The rules that the shedding games share."""

from dataclasses import replace

from durak.games.core import rules as common
from durak.games.core.game import BY_PLAYERS
from durak.games.shedding import setup
from durak.model.rules import Gist, Rule, only_if
from durak.model.text import Message

PACK = Rule(
    "shedding.pack", wording=Message("rule-shedding-pack", size=len(setup.PACK), packs=1, jokers=False)
)

RANKS = Rule("shedding.ranks", wording=Message("rule-shedding-ranks", sevens=False))

TWO = Rule("shedding.two")

FOUR = Rule("shedding.four")

JOKERS = only_if(
    Rule("shedding.jokers", wording=Message("rule-shedding-jokers", jokers=True, packs=1)),
    jokers=(True, BY_PLAYERS),
)

SEVENS = only_if(
    Rule("shedding.sevens", wording=Message("rule-shedding-sevens", jokers=False)),
    sevens=True,
)

EIGHTS = only_if(Rule("shedding.eights"), eights=True)

OUT = replace(common.OUT, wording=Message("shedding-out", first_out_wins=False))

OVER = replace(common.OVER, wording=Message("shedding-over"))

FIRST_OUT = only_if(Rule("shedding.first-out"), first_out_wins=True)

BASIC = (RANKS, TWO, FOUR)
OPTIONAL = (PACK, JOKERS, SEVENS, EIGHTS, FIRST_OUT)

OVER_GIST = Gist(OVER.id, Message("minute-shedding-over"))
#: One of the two is in force.
ENDING_GISTS = (
    OVER_GIST,
    Gist(FIRST_OUT.id, Message("minute-shedding-first-out")),
)
