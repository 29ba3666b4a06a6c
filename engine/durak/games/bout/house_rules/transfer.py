"""The defender may pass the attack on."""

from durak.games.bout.transfer import Transfer
from durak.games.core.options import HouseRule
from durak.model.rules import Rule, only_if
from durak.model.text import Message

RULE = only_if(
    Rule("durak.transfer", wording=Message("rule-durak-transfer", packs=1, teams=False)),
    transfer=True,
)

HOUSE_RULE = HouseRule(
    name="transfer",
    order=30,
    common=True,
    rule=RULE,
    change=lambda parts, allowed: parts.with_play(transfer=Transfer(rule=RULE, allowed=allowed)),
)
