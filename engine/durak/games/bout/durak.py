"""Modern Durak in its basic form: one attacker against one defender."""

from durak.games.bout import modern, modern_options
from durak.games.core.game import Game
from durak.model.text import Text

GAME = Game(
    id="durak",
    family="bout",
    order=120,
    name=Text("Modern Durak", "Дурак"),
    naming="attested",
    summary=Text(
        "The basic modern game: six cards each, and the attacker alone may throw in more.",
        "Основа современной игры: по шесть карт на руках, а подкидывает только тот, кто ходил.",
    ),
    players=modern.PLAYERS,
    options=modern_options.options(throwers="attacker", after_take="none", transfer=False),
    rules=modern.RULES,
    assemble=modern.assemble,
)
