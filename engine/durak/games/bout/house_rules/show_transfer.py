"""A transfer by showing the trump, and keeping it."""

from dataclasses import replace

from durak.games.bout.play import bout_of
from durak.games.core.conflicts import Conflict
from durak.games.core.options import HouseRule
from durak.games.core.parts import Parts
from durak.model.rules import Rule, only_if
from durak.model.text import Message

RULE = only_if(
    Rule("durak.show", wording=Message("rule-durak-show", packs=1)),
    transfer=True,
    show_transfer=True,
)


def _change(parts: Parts, agreed: bool) -> Parts:
    transfer = bout_of(parts).transfer
    assert transfer is not None
    return parts.with_play(transfer=replace(transfer, show_rule=RULE, showing=agreed))


HOUSE_RULE = HouseRule(
    name="show_transfer",
    order=80,
    rule=RULE,
    change=_change,
    idle=(Conflict({"show_transfer": (True,), "transfer": (False,)}, Message("idle-without-transfer")),),
)
