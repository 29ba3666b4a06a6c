"""Who draws first after a bout that was transferred."""

from durak.games.bout import modern_rules
from durak.games.core.conflicts import Conflict
from durak.games.core.options import HouseRule
from durak.model.text import Message

HOUSE_RULE = HouseRule(
    name="refill",
    order=84,
    values=("leader", "transferer"),
    default="leader",
    format_1_default="transferer",
    rule=modern_rules.REFILL,
    change=lambda parts, first: parts.with_play(leader_draws_first=first == "leader"),
    idle=(
        Conflict({"refill": ("transferer",), "transfer": (False,)}, Message("idle-without-transfer")),
        Conflict({"refill": ("transferer",), "deal": ("all", "no-stock")}, Message("idle-without-stock")),
    ),
)
