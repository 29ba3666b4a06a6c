"""Shithead's own rules."""

from durak.games.shedding import rules
from durak.games.shedding.setup import PACK, ROW
from durak.model.rules import Gist, Rule
from durak.model.text import Message

DEAL = Rule("shithead.deal", wording=Message("rule-shithead-deal", row=ROW))
EXPOSE = Rule("shithead.expose", wording=Message("rule-shithead-expose", row=ROW))
PLAY = Rule("shithead.play", wording=Message("rule-shithead-play", sevens=False))
DRAW = Rule("shithead.draw", wording=Message("rule-shithead-draw", row=ROW))
TAKE = Rule("shithead.take")
TEN = Rule("shithead.ten")
FACE_UP = Rule("shithead.face-up")
FACE_DOWN = Rule("shithead.face-down")

FIRST = Rule("shithead.first", wording=Message("rule-shithead-first", eights=False, jokers=False))

OWN = (DEAL, EXPOSE, FIRST, PLAY, DRAW, TAKE, TEN, FACE_UP, FACE_DOWN)

PLAY_GIST = Gist(PLAY.id, Message("minute-shithead-play", sevens=False, row=ROW))
TAKE_GIST = Gist(TAKE.id, Message("minute-shithead-take"))
TEN_GIST = Gist(TEN.id, Message("minute-shithead-ten"))

MINUTE = (
    Gist(DEAL.id, Message("minute-shithead-deal", packs=1, size=len(PACK), row=ROW)),
    Gist(FIRST.id, Message("minute-shithead-first", eights=False, jokers=False)),
    PLAY_GIST,
    TAKE_GIST,
    TEN_GIST,
    Gist(FACE_UP.id, Message("minute-shithead-face-up")),
    *rules.ENDING_GISTS,
)
