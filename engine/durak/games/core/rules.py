"""Rules that games of several families share."""

from durak.model.rules import Rule, only_if
from durak.model.text import Message


def whole_pack_rule(pack: int | str) -> Rule:
    """`pack` is the number of cards, or `BY_PLAYERS` where another rule chooses it."""
    return Rule("common.deal-all", wording=Message("rule-common-deal-all", pack=pack))


WHOLE_PACK = whole_pack_rule(36)

BEAT = Rule("common.beat")

LAST_ANSWER = only_if(
    Rule("common.last-answer", wording=Message("rule-common-last-answer", after_last_beat="face")),
    last_answer=True,
)

OUT = Rule("common.out", wording=Message("rule-common-out", first_out_wins=False))

OVER = only_if(
    Rule("common.over", wording=Message("rule-common-over", last_answer=False)), first_out_wins=False
)


TURN = Rule("common.turn")

WORD = Rule("common.word")

HELD = Rule("common.held")

#: What goes without saying at any table. Every game cites these.
MANNERS = (TURN, WORD, HELD)

LOSER_DEALS = Rule("common.loser-deals", custom=True)
