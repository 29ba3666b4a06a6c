"""Mudak's own rules."""

from durak.model.rules import Reading, Rule
from durak.model.text import Message

DEAL = Rule("mudak.deal", readings=(Reading(Message("reading-mudak-deal")),))

SWAP = Rule("mudak.swap", readings=(Reading(Message("reading-mudak-swap")),))

OPEN = Rule("mudak.open")

FOLLOW = Rule("mudak.follow", readings=(Reading(Message("reading-mudak-follow")),))

FLIP = Rule("mudak.flip")

FAIL = Rule("mudak.fail")

TEN = Rule("mudak.ten")

REFILL = Rule("mudak.refill", readings=(Reading(Message("reading-mudak-refill")),))

DEALER = Rule("mudak.dealer", custom=True)

CAP = Rule("mudak.cap", custom=True)

OWN = (DEAL, SWAP, OPEN, FOLLOW, FLIP, FAIL, TEN, REFILL, DEALER, CAP)
