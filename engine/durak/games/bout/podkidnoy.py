"""Throw-in Durak: everyone may join the attack."""

from durak.games.bout import house_rules, modern, modern_rules
from durak.games.core.game import Featured, Game, OptionExperiment, Origin
from durak.model.text import Message

GAME = Game(
    id="podkidnoy",
    family="bout",
    order=130,
    origin=Origin("russia", 1940),
    aliases=(Message("game-podkidnoy.alias"),),
    featured=Featured(1, Message("game-podkidnoy.difference")),
    naming="attested",
    players=modern.PLAYERS,
    options=house_rules.ALL,
    rules=modern.RULES,
    minute=modern_rules.MINUTE,
    assemble=modern.assemble,
    kin=modern.BY_AN_ADDED_RULE,
    expert_deals=400,
    experiments=(
        OptionExperiment(4, "add_ranks", "defence"),
        OptionExperiment(4, "after_take", "none"),
        OptionExperiment(4, "after_take", "unlimited"),
    ),
)
