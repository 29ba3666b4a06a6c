"""Whether several ranks may be thrown in at once, and whether a thrower must wait to be asked."""

from durak.games.bout import modern_rules, throwing
from durak.games.core.options import HouseRule

HOUSE_RULE = HouseRule(
    name="throw_in",
    order=55,
    values=("one-rank", "in-turn", "any-time"),
    default="in-turn",
    format_1_default="one-rank",
    rule=modern_rules.ADD,
    change=lambda parts, when: throwing.changed(parts, mixing=when != "one-rank", unasked=when == "any-time"),
)
