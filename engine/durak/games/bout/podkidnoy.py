"""Throw-in Durak: everyone may join the attack."""

from durak.games.bout import modern, modern_options
from durak.games.core.game import Game
from durak.model.text import Text

GAME = Game(
    id="podkidnoy",
    family="bout",
    order=130,
    name=Text("Throw-in Durak", "Дурак подкидной"),
    aliases=(Text("Podkidnoy Durak", "Подкидной дурак"),),
    naming="attested",
    summary=Text(
        "Everyone may throw in cards against the defender, even after the defender has given up.",
        "Подкидывать отбивающемуся могут все — даже после того, как он сказал «беру».",
    ),
    players=modern.PLAYERS,
    options=modern_options.options(throwers="all", after_take="limit", transfer=False),
    rules=modern.RULES,
    assemble=modern.assemble,
)
