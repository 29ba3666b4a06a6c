"""The rules that the pile games share."""

from durak.games.core import rules as common
from durak.model.rules import Gist, Rule
from durak.model.text import Message

PACK_SIZE = 36

LEAD = Rule("pile.lead")

ANSWER = Rule("pile.answer")

ADD = Rule("pile.add")

#: What beats what where each player has their own trumps.
OWN_BEAT = Rule("svoi-kozyri.beat")

LAST_CARD = Rule("pile.last-card", wording=Message("rule-pile-last-card", after_last_beat="face"))

AFTER_TAKE = Rule("pile.after-take", wording=Message("rule-pile-after-take", take="all"))

DUTY = Rule("pile.must-beat", wording=Message("rule-pile-must-beat", must_beat=False))

TAKE = Rule("navalka.take", wording=Message("rule-navalka-take", take="all"))

SHARED = (LEAD, ANSWER, ADD, LAST_CARD, AFTER_TAKE, DUTY, common.OUT, common.LAST_ANSWER)

LEAD_GIST = Gist(LEAD.id, Message("minute-pile-lead"))
BEAT_GIST = Gist(common.BEAT.id, Message("minute-pile-beat"))
ADD_GIST = Gist(ADD.id, Message("minute-pile-add"))
TAKE_GIST = Gist(TAKE.id, Message("minute-navalka-take", take="all", must_beat=False))
OVER_GIST = Gist(common.OVER.id, Message("minute-pile-over", last_answer=False, after_last_beat="face"))
