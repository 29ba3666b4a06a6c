"""Whether cards may follow a take, and how many."""

from durak.games.bout import modern_rules, throwing
from durak.games.bout.attack import NoLimit
from durak.games.core.options import HouseRule
from durak.games.core.parts import Parts


def _change(parts: Parts, value: str) -> Parts:
    limit = NoLimit(modern_rules.AFTER_TAKE) if value == "unlimited" else None
    return throwing.changed(parts, after_take=value != "none", limit_after_take=limit)


HOUSE_RULE = HouseRule(
    name="after_take",
    order=20,
    common=True,
    values=("none", "limit", "unlimited"),
    default="limit",
    rule=modern_rules.AFTER_TAKE,
    change=_change,
)
