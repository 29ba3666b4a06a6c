"""The bout in which everyone must throw in, the defender too."""

from durak.games.bout.attack import NoLimit, OneRank
from durak.games.bout.modern_rules import LEAD
from durak.games.bout.play import Bout
from durak.games.bout.supply import Supply
from durak.games.bout.throwing import Compulsory
from durak.model.rules import Gist, Rule
from durak.model.text import Message

ADD = Rule("forced-throw-in.add")

TRUMP = Rule("forced-throw-in.trump")

LEAD_GIST = Gist(LEAD.id, Message("minute-forced-throw-in-lead"))
ADD_GIST = Gist(ADD.id, Message("minute-forced-throw-in-add"))


def compulsory_bout(supply: Supply) -> Bout:
    return Bout(leads=OneRank(LEAD), limit=NoLimit(ADD), supply=supply, throwing=Compulsory(ADD, TRUMP))
