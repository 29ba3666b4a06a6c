"""The house rules that the pile games share."""

from durak.games.core import house_rules as common
from durak.games.core.game import OptionExperiment
from durak.games.core.options import HouseRule
from durak.games.core.parts import Parts
from durak.games.pile import rules


def _choose_take(parts: Parts, take: str) -> Parts:
    return parts.with_play(takes=1, may_take_all=True) if take == "top" else parts


#: Navalka's choice between the whole pile and its top card.
TAKE = HouseRule(name="take", values=("all", "top"), default="all", rule=rules.TAKE, change=_choose_take)
MUST_BEAT = common.must_beat(False, rules.DUTY)
SHARED = (MUST_BEAT, common.LAST_ANSWER)


def experiments(other_take: str, *, last_answer: bool = True) -> tuple[OptionExperiment, ...]:
    """Each option's other value, for two players."""
    others = (("take", other_take), ("must_beat", True), ("last_answer", last_answer))
    return tuple(OptionExperiment(2, option, value) for option, value in others)
