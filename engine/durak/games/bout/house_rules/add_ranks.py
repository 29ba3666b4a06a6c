"""Only the ranks of the beating cards may be thrown in."""

from durak.games.bout import throwing
from durak.games.core.options import HouseRule
from durak.model.rules import Rule, only_if

RULE = only_if(Rule("durak.add-ranks"), add_ranks="defence")

HOUSE_RULE = HouseRule(
    name="add_ranks",
    order=60,
    values=("table", "defence"),
    default="table",
    rule=RULE,
    change=lambda parts, ranks: throwing.changed(parts, defence_only=RULE if ranks == "defence" else None),
)
