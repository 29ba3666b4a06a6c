"""A transfer by showing the trump, and keeping it."""

from durak.games.bout import transfer
from durak.games.core.conflicts import Conflict
from durak.games.core.options import HouseRule
from durak.model.rules import Rule, only_if
from durak.model.text import Message

RULE = only_if(
    Rule("durak.show", wording=Message("rule-durak-show", packs=1)),
    transfer=True,
    show_transfer=True,
)


HOUSE_RULE = HouseRule(
    name="show_transfer",
    order=80,
    rule=RULE,
    change=lambda parts, agreed: transfer.changed(parts, show_rule=RULE, showing=agreed),
    idle=(
        Conflict({"show_transfer": (True,), "transfer": (False,)}, Message("idle-without-transfer")),
        Conflict({"show_transfer": (True,), "trump_card": ("none",)}, Message("idle-without-trumps")),
    ),
)
