"""Modern Durak in its basic form: one attacker against one defender."""

from durak.games.bout import house_rules, modern, modern_rules
from durak.games.core.game import Featured, Game, OptionExperiment, Origin
from durak.model.text import Message

GAME = Game(
    id="durak",
    family="bout",
    order=120,
    origin=Origin("russia"),
    featured=Featured(3, Message("game-durak.difference")),
    naming="attested",
    players=modern.PLAYERS,
    options=house_rules.with_defaults(throwers="attacker", after_take="none"),
    rules=modern.RULES,
    minute=modern_rules.MINUTE,
    assemble=modern.assemble,
    experiments=(OptionExperiment(2, "add_ranks", "defence"),),
    expert_deals=200,
)
