"""The rules that the round games share."""

from durak.games.core import rules as common
from durak.model.rules import Reading, Rule
from durak.model.text import Message

LEAD = Rule("round.lead")

ANSWER = Rule("round.answer")

DUTY = Rule("round.must-beat")

DISCARD = Rule("round.discard", readings=(Reading(Message("reading-round-discard")),))

SHARED = (
    common.WHOLE_PACK,
    LEAD,
    common.BEAT,
    ANSWER,
    DUTY,
    DISCARD,
    common.OUT,
    *common.MANNERS,
)
