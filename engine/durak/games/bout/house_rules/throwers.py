"""Who may throw in."""

from durak.games.bout import modern_rules, throwing
from durak.games.core.options import HouseRule

_THROWERS = {"attacker": throwing.attacker_alone, "neighbours": throwing.neighbours, "all": throwing.everyone}

HOUSE_RULE = HouseRule(
    name="throwers",
    order=10,
    common=True,
    values=tuple(_THROWERS),
    default="all",
    rule=modern_rules.THROWERS,
    change=lambda parts, who: throwing.changed(parts, throwers=_THROWERS[who]),
)
