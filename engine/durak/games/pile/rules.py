"""The rules that the pile games share."""

from durak.games.core import rules as common
from durak.model.rules import Reading, Rule
from durak.model.text import Message

LEAD = Rule("pile.lead")

ANSWER = Rule("pile.answer")

ADD = Rule("pile.add")

LAST_CARD = Rule(
    "pile.last-card",
    "reading",
    (Reading(Message("reading-pile-last-card")),),
)

AFTER_TAKE = Rule(
    "pile.after-take",
    "reading",
    (Reading(Message("reading-pile-after-take")),),
)

DUTY = Rule(
    "pile.must-beat",
    "reading",
    (Reading(Message("reading-pile-must-beat")),),
)

TAKE = Rule("navalka.take", readings=(Reading(Message("reading-navalka-take")),))


SHARED = (LEAD, ANSWER, ADD, LAST_CARD, AFTER_TAKE, DUTY, common.OUT, common.LAST_ANSWER)
