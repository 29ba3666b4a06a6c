"""Rules that games of several families share."""

from dataclasses import replace

from durak.model.rules import Reading, Rule
from durak.model.text import Message

WHOLE_PACK = Rule("common.deal-all", readings=(Reading(Message("reading-common-deal-all")),))

BEAT = Rule("common.beat")

LAST_ANSWER = Rule(
    "common.last-answer",
    "reading",
    (Reading(Message("reading-common-last-answer")),),
)

OUT = Rule("common.out")

OVER = Rule("common.over")

#: The same ending, for a game whose own description is not known to name a winner.
OVER_BY_ANALOGY = replace(OVER, readings=(Reading(Message("reading-common-over")),))

TURN = Rule("common.turn")

WORD = Rule("common.word")

HELD = Rule("common.held")

#: What goes without saying at any table. Every game cites these.
MANNERS = (TURN, WORD, HELD)

LOSER_DEALS = Rule("common.loser-deals", custom=True)
