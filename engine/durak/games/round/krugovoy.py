"""Round Durak: whoever cannot beat takes only the bottom card."""

from durak.games.core import gists, house_rules
from durak.games.core import rules as common
from durak.games.core.dealing import WholePack
from durak.games.core.game import Game, Kin, OptionExperiment, Origin
from durak.games.core.parts import Parts
from durak.games.round import rules
from durak.games.round.play import Round
from durak.model.cards import pack
from durak.model.rules import Gist, Rule
from durak.model.text import Message

TAKE = Rule("krugovoy.take")


def _assemble(players: int) -> Parts:
    return Parts(pack(36), WholePack(common.WHOLE_PACK), Round(take_rule=TAKE, takes=1))


GAME = Game(
    id="krugovoy",
    family="round",
    order=10,
    origin=Origin("russia", 1750),
    naming="descriptive",
    players=range(2, 7),
    options=(house_rules.must_beat(True, rules.DUTY), house_rules.LAST_ANSWER),
    rules=(*rules.SHARED, common.OVER, TAKE, common.LAST_ANSWER, common.LOSER_DEALS),
    minute=(
        gists.AIM,
        gists.deal_all(36),
        rules.ANSWER_GIST,
        gists.BEAT,
        rules.DUTY_GIST,
        Gist(TAKE.id, Message("minute-krugovoy-take")),
        rules.DISCARD_GIST,
        Gist(common.LAST_ANSWER.id, Message("minute-krugovoy-last-answer")),
    ),
    assemble=_assemble,
    kin=Kin("navalka", "stated", Message("game-krugovoy.kin")),
    experiments=(OptionExperiment(2, "last_answer", True),),
    expert_deals=200,
    contrasted_policies=("cheapest",),
)
