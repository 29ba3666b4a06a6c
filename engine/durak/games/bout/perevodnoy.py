"""Transfer Durak: an attack may be passed on to the next player."""

from durak.games.bout import modern, modern_options
from durak.games.core.game import Game
from durak.model.text import Text

GAME = Game(
    id="perevodnoy",
    family="bout",
    order=140,
    name=Text("Transfer Durak", "Дурак переводной"),
    aliases=(Text("Perevodnoy Durak", "Переводной дурак"),),
    naming="attested",
    summary=Text(
        "Throw-in Durak in which a defender who has the attack's rank may pass the whole attack on.",
        "Подкидной, в котором ход можно не бить, а перевести на соседа картой того же достоинства.",
    ),
    players=modern.PLAYERS,
    options=modern_options.options(throwers="all", after_take="limit", transfer=True),
    rules=modern.RULES,
    assemble=modern.assemble,
)
