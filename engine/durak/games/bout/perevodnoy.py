"""Transfer Durak: an attack may be passed on to the next player."""

from durak.games.bout import house_rules, modern, modern_rules
from durak.games.core.game import Featured, Game, Origin
from durak.model.text import Message

GAME = Game(
    id="perevodnoy",
    family="bout",
    order=140,
    origin=Origin("russia", 1950),
    aliases=(Message("game-perevodnoy.alias"),),
    featured=Featured(2, Message("game-perevodnoy.difference")),
    naming="attested",
    players=modern.PLAYERS,
    options=house_rules.with_defaults(transfer=True),
    rules=modern.RULES,
    minute=modern_rules.MINUTE,
    assemble=modern.assemble,
    kin=modern.BY_AN_ADDED_RULE,
    expert_deals=200,
)
