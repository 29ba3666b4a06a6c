"""The rules that the round games share."""

from dataclasses import replace

from durak.games.core import rules as common
from durak.model.rules import Gist, Rule
from durak.model.text import Message

LEAD = Rule("round.lead")

ANSWER = Rule("round.answer")

DUTY = Rule("round.must-beat", wording=Message("rule-round-must-beat", must_beat=True))

DISCARD = Rule("round.discard")

OUT = replace(common.OUT, wording=Message("rule-round-out"))

ANSWER_GIST = Gist(ANSWER.id, Message("minute-round-answer"))
DUTY_GIST = Gist(DUTY.id, Message("minute-round-must-beat", must_beat=True))
DISCARD_GIST = Gist(DISCARD.id, Message("minute-round-discard"))

SHARED = (
    common.WHOLE_PACK,
    LEAD,
    common.BEAT,
    ANSWER,
    DUTY,
    DISCARD,
    OUT,
    *common.MANNERS,
)
