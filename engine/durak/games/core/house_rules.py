"""House rules that games of several families have."""

from durak.games.core import rules
from durak.games.core.options import Depends, HouseRule, sets
from durak.model.cards import pack
from durak.model.rules import Rule

LAST_ANSWER = HouseRule(name="last_answer", rule=rules.LAST_ANSWER, change=sets("last_answer"))


def must_beat(default: bool, rule: Rule) -> HouseRule:
    return HouseRule(
        name="must_beat", values=(True, False), default=default, rule=rule, change=sets("must_beat")
    )


def pack_size(sizes: tuple[int, ...], default: int | Depends, rule: Rule) -> HouseRule:
    return HouseRule(
        name="pack",
        values=sizes,
        default=default,
        rule=rule,
        change=lambda parts, size: parts._replace(pack=pack(size)),
        setup=True,
        shows_value=True,
    )
