"""Shithead's own rules."""

from durak.model.rules import Reading, Rule, attributed
from durak.model.text import Message

DEAL, EXPOSE, PLAY, DRAW, TAKE, TEN, FACE_UP, FACE_DOWN = attributed(
    (
        Rule("shithead.deal"),
        Rule("shithead.expose"),
        Rule("shithead.play"),
        Rule("shithead.draw"),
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
)

OWN = (DEAL, EXPOSE, FIRST, PLAY, DRAW, TAKE, TEN, FACE_UP, FACE_DOWN)
