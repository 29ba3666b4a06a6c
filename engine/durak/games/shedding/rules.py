"""The rules that the shedding games share."""

from durak.model.rules import Reading, Rule
from durak.model.text import Message

PACK = Rule("shedding.pack", readings=(Reading(Message("reading-shedding-pack")),))

RANKS = Rule("shedding.ranks")

TWO = Rule("shedding.two", readings=(Reading(Message("reading-shedding-two")),))

FOUR = Rule("shedding.four")

JOKERS = Rule(
    "shedding.jokers",
    readings=(
        Reading(Message("reading-shedding-jokers")),
        Reading(Message("reading-shedding-jokers-2")),
    ),
)

SEVENS = Rule("shedding.sevens", readings=(Reading(Message("reading-shedding-sevens")),))

EIGHTS = Rule("shedding.eights", readings=(Reading(Message("reading-shedding-eights")),))

FIRST_OUT = Rule("shedding.first-out")

BASIC = (RANKS, TWO, FOUR)
OPTIONAL = (PACK, JOKERS, SEVENS, EIGHTS, FIRST_OUT)
