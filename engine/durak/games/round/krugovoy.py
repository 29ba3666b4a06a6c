"""Round Durak: whoever cannot beat takes only the bottom card."""

from durak.games.core import rules as common
from durak.games.core.dealing import WholePack
from durak.games.core.facing import LAST_ANSWER, must_beat_option
from durak.games.core.game import Game, Parts
from durak.games.core.options import Settings
from durak.games.round import rules
from durak.games.round.play import Round
from durak.model.cards import pack
from durak.model.rules import Rule
from durak.model.text import Text

TAKE = Rule(
    "krugovoy.take",
    Text("Taking the bottom card", "Берут нижнюю карту"),
    Text(
        """A player who does not beat takes only the bottom card of the pile, and the next player faces the same
        top card. If the pile is taken away to its last card, the player after the last taker leads.""",
        """Кто не бьёт, тот берёт только нижнюю карту, а верхнюю приходится бить следующему игроку. Если так
        разберут все карты, новый ход делает сосед того, кто взял последнюю.""",
    ),
)


def _assemble(players: int, options: Settings) -> Parts:
    play = Round(
        take_rule=TAKE,
        takes=1,
        must_beat=bool(options["must_beat"]),
        last_answer=bool(options["last_answer"]),
    )
    return Parts(pack(36), WholePack(common.WHOLE_PACK), play)


GAME = Game(
    id="krugovoy",
    family="round",
    order=10,
    name=Text("Round Durak", "Дурак круговой"),
    naming="descriptive",
    summary=Text(
        """Each player must beat the card that the last one beat with, and whoever cannot takes just the bottom
        card of the pile.""",
        "Каждый бьёт карту, которой только что побил сосед, а кто не может — берёт всего одну, нижнюю.",
    ),
    players=range(2, 7),
    options=(must_beat_option(True, rules.DUTY), LAST_ANSWER),
    rules=(*rules.SHARED, common.OVER, TAKE, common.LAST_ANSWER, common.LOSER_DEALS),
    assemble=_assemble,
)
