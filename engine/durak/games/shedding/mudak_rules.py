"""Mudak's own rules."""

from durak.games.shedding import rules
from durak.games.shedding.setup import PACK, ROW
from durak.model.rules import Gist, Rule, only_if
from durak.model.text import Message

#: How many face-down cards a player keeps.
HIDDEN = 2 * ROW

DEAL = Rule("mudak.deal", wording=Message("rule-mudak-deal", row=ROW))

SWAP = Rule("mudak.swap")

OPEN = Rule("mudak.open", wording=Message("rule-mudak-open", eights=False, jokers=False))

FOLLOW = Rule("mudak.follow", wording=Message("rule-mudak-follow", sevens=False, jokers=False))

FLIP = Rule("mudak.flip")

FAIL = Rule("mudak.fail")

TEN = Rule("mudak.ten")

REFILL = Rule("mudak.refill", wording=Message("rule-mudak-refill", up=ROW, down=HIDDEN))

DEALER = Rule("mudak.dealer", custom=True)

CAP = only_if(Rule("mudak.cap", custom=True), first_out_wins=False)

OWN = (DEAL, SWAP, OPEN, FOLLOW, FLIP, FAIL, TEN, REFILL, DEALER, CAP)

MINUTE = (
    Gist(DEAL.id, Message("minute-mudak-deal", packs=1, size=len(PACK), up=ROW, down=HIDDEN)),
    Gist(OPEN.id, Message("minute-mudak-open", eights=False, jokers=False)),
    Gist(FOLLOW.id, Message("minute-mudak-follow", sevens=False)),
    Gist(FAIL.id, Message("minute-mudak-fail")),
    Gist(REFILL.id, Message("minute-mudak-refill")),
    Gist(TEN.id, Message("minute-mudak-ten")),
    Gist(rules.FOUR.id, Message("minute-mudak-four")),
    *rules.ENDING_GISTS,
)
