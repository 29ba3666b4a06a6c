"""Polish Durak: nothing is dealt, and cards are drawn from a ring round the trump card."""

from durak.games.core import house_rules
from durak.games.core import rules as common
from durak.games.core.dealing import Deal
from durak.games.core.game import Game, Kin, Origin
from durak.games.core.layout import Layout
from durak.games.core.parts import Parts
from durak.games.core.zones import PILE, STOCK
from durak.games.pile import rules
from durak.games.pile.ring import Ring
from durak.model.cards import Cards, pack
from durak.model.events import Event, EventKind, Log
from durak.model.rules import Gist, Rule
from durak.model.text import Message, Text

_TAKES = 3

DEAL = Rule("polsky.deal", wording=Message("rule-polsky-deal", pack=rules.PACK_SIZE))

LAY = Rule("polsky.lay")

ANSWER = Rule("polsky.answer")

TAKE = Rule("polsky.take", wording=Message("rule-polsky-take", takes=_TAKES, must_beat=False))

WIN = Rule("polsky.win")

_SPREAD = EventKind("polsky-spread")


class RingDeal(Deal):
    trump_fact = Message("fact-trump-ring")

    @property
    def hands_fact(self) -> Text:
        return Message("fact-deal-ring")

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        if log:
            log(Event(_SPREAD, DEAL, len(layout.seats) - 1, deck[:1], suit=deck[0].suit))
        return layout.with_cards({PILE: deck[:1], STOCK: deck[1:]}, trump=deck[0].suit)


def _assemble(players: int) -> Parts:
    play = Ring(
        lead_rule=LAY,
        add_rule=LAY,
        answer_rule=ANSWER,
        take_rule=TAKE,
        after_take_rule=TAKE,
        duty_rule=TAKE,
        win_rule=WIN,
        takes=_TAKES,
    )
    return Parts(pack(rules.PACK_SIZE), RingDeal(), play)


GAME = Game(
    id="polsky",
    family="pile",
    order=50,
    origin=Origin("russia"),
    naming="attested",
    players=range(2, 7),
    rules=(DEAL, LAY, common.BEAT, ANSWER, TAKE, WIN, *common.MANNERS),
    minute=(
        Gist(DEAL.id, Message("minute-polsky-deal", pack=rules.PACK_SIZE)),
        Gist(DEAL.id, Message("minute-polsky-first")),
        rules.BEAT_GIST,
        Gist(ANSWER.id, Message("minute-polsky-answer")),
        Gist(LAY.id, Message("minute-polsky-lay")),
        Gist(TAKE.id, Message("minute-polsky-take", takes=_TAKES, must_beat=False)),
        Gist(WIN.id, Message("minute-polsky-win")),
    ),
    options=(house_rules.must_beat(False, TAKE),),
    assemble=_assemble,
    kin=Kin("navalka", "alike", Message("game-polsky.kin")),
    expert_deals=200,
)
