"""Shithead's own rules."""

from durak.games.shedding import rules
from durak.games.shedding.setup import PACK, ROW
from durak.model.rules import Gist, Reading, Rule, attributed
from durak.model.text import Message

DEAL, EXPOSE, PLAY, DRAW, TAKE, TEN, FACE_UP, FACE_DOWN = attributed(
    (
        Rule("shithead.deal", wording=Message("rule-shithead-deal", row=ROW)),
        Rule("shithead.expose", wording=Message("rule-shithead-expose", row=ROW)),
        Rule("shithead.play", wording=Message("rule-shithead-play", sevens=False)),
        Rule("shithead.draw", wording=Message("rule-shithead-draw", row=ROW)),
        Rule("shithead.take"),
        Rule("shithead.ten"),
        Rule("shithead.face-up"),
        Rule("shithead.face-down"),
    ),
    "outside",
)

FIRST = Rule(
    "shithead.first",
    "reading",
    (Reading(Message("reading-shithead-first")),),
    wording=Message("rule-shithead-first", eights=False, jokers=False),
)

OWN = (DEAL, EXPOSE, FIRST, PLAY, DRAW, TAKE, TEN, FACE_UP, FACE_DOWN)

MINUTE = (
    Gist(DEAL.id, Message("minute-shithead-deal", packs=1, size=len(PACK), row=ROW)),
    Gist(FIRST.id, Message("minute-shithead-first", eights=False, jokers=False)),
    Gist(PLAY.id, Message("minute-shithead-play", sevens=False, row=ROW)),
    Gist(TAKE.id, Message("minute-shithead-take")),
    Gist(TEN.id, Message("minute-shithead-ten")),
    Gist(FACE_UP.id, Message("minute-shithead-face-up")),
    *rules.ENDING_GISTS,
)
