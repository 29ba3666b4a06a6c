"""Whether a deal's first bout may be transferred."""

from durak.games.bout import transfer
from durak.games.core.conflicts import Conflict
from durak.games.core.options import HouseRule
from durak.model.rules import Rule, only_if
from durak.model.text import Message

RULE = only_if(Rule("durak.first-bout-transfer"), transfer=True, first_bout_transfer=False)

HOUSE_RULE = HouseRule(
    name="first_bout_transfer",
    order=83,
    values=(True, False),
    default=True,
    rule=RULE,
    change=lambda parts, allowed: transfer.changed(parts, not_in_first_bout=None if allowed else RULE),
    idle=(
        Conflict({"first_bout_transfer": (False,), "transfer": (False,)}, Message("idle-without-transfer")),
    ),
)
