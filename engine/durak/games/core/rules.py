"""Rules that games of several families share."""

from dataclasses import replace

from durak.model.rules import Reading, Rule, only_if
from durak.model.text import Message


def whole_pack_rule(pack: int | str, *readings: Reading) -> Rule:
    """`pack` is the number of cards, or `BY_PLAYERS` where another rule chooses it."""
    return Rule("common.deal-all", readings=readings, wording=Message("rule-common-deal-all", pack=pack))


WHOLE_PACK = whole_pack_rule(36, Reading(Message("reading-common-deal-all")))

BEAT = Rule("common.beat")

LAST_ANSWER = only_if(
    Rule("common.last-answer", "reading", (Reading(Message("reading-common-last-answer")),)), last_answer=True
)

OUT = Rule("common.out", wording=Message("rule-common-out", first_out_wins=False))

OVER = only_if(
    Rule("common.over", wording=Message("rule-common-over", last_answer=False)), first_out_wins=False
)

#: The same ending, for a game whose own description is not known to name a winner.
OVER_BY_ANALOGY = replace(OVER, readings=(Reading(Message("reading-common-over")),))

TURN = Rule("common.turn")

WORD = Rule("common.word")

HELD = Rule("common.held")

#: What goes without saying at any table. Every game cites these.
MANNERS = (TURN, WORD, HELD)

LOSER_DEALS = Rule("common.loser-deals", custom=True)
