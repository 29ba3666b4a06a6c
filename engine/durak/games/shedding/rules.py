"""The rules that the shedding games share."""

from dataclasses import replace

from durak.games.core import rules as common
from durak.games.core.game import BY_PLAYERS
from durak.games.shedding import setup
from durak.model.rules import Gist, Reading, Rule, only_if
from durak.model.text import Message

PACK = Rule(
    "shedding.pack",
    readings=(Reading(Message("reading-shedding-pack")),),
    wording=Message("rule-shedding-pack", size=len(setup.PACK), packs=1, jokers=False),
)

RANKS = Rule("shedding.ranks", wording=Message("rule-shedding-ranks", sevens=False))

TWO = Rule("shedding.two", readings=(Reading(Message("reading-shedding-two")),))

FOUR = Rule("shedding.four")

JOKERS = only_if(
    Rule(
        "shedding.jokers",
        readings=(
            Reading(Message("reading-shedding-jokers")),
            Reading(Message("reading-shedding-jokers-2")),
        ),
        wording=Message("rule-shedding-jokers", jokers=True, packs=1),
    ),
    jokers=(True, BY_PLAYERS),
)

SEVENS = only_if(
    Rule(
        "shedding.sevens",
        readings=(Reading(Message("reading-shedding-sevens")),),
        wording=Message("rule-shedding-sevens", jokers=False),
    ),
    sevens=True,
)

EIGHTS = only_if(
    Rule("shedding.eights", readings=(Reading(Message("reading-shedding-eights")),)), eights=True
)

OUT = replace(common.OUT, wording=Message("shedding-out", first_out_wins=False))

OVER = replace(common.OVER_BY_ANALOGY, wording=Message("shedding-over"))

FIRST_OUT = only_if(Rule("shedding.first-out"), first_out_wins=True)

BASIC = (RANKS, TWO, FOUR)
OPTIONAL = (PACK, JOKERS, SEVENS, EIGHTS, FIRST_OUT)

#: One of the two is in force.
ENDING_GISTS = (
    Gist(OVER.id, Message("minute-shedding-over")),
    Gist(FIRST_OUT.id, Message("minute-shedding-first-out")),
)
