"""Nakladka: whoever cannot beat takes the whole pile, and the last two finish with pairs."""

from durak.games.bout import pairs
from durak.games.bout import rules as bout
from durak.games.core import rules as common
from durak.games.core.dealing import WholePack, pack_announced
from durak.games.core.facing import must_beat_option
from durak.games.core.game import Game, Parts
from durak.games.core.options import Depends, Settings, pack_option
from durak.games.round import rules
from durak.games.round.play import Duel, Round
from durak.model.cards import pack
from durak.model.rules import Reading, Rule
from durak.model.text import Text

MOST_FOR_SHORT_PACK = 6

TAKE = Rule(
    "nakladka.take",
    Text("Taking the pile", "Берут всё"),
    Text(
        "A player who does not beat takes the whole pile, and the next player leads.",
        "Кто не бьёт, тот забирает со стола все карты, и новый ход делает следующий игрок.",
    ),
)

DUEL = Rule(
    "nakladka.two-left",
    Text("The last two", "Игра вдвоём"),
    Text(
        """Once a lead is due with only two players in the game, they finish by the rules of Durak with Pairs.
        Trumps stay the same, there is no stock, and beating is no longer a duty.""",
        """Когда пора делать новый ход, а игроков осталось двое, они доигрывают по правилам «Дураков с пар».
        Козырь прежний, колоды нет, и бить уже не обязательно.""",
    ),
    readings=(
        Reading(
            Text(
                """A round that has begun is finished under the old rules; two players who start alone play
                with pairs from the first lead.""",
                """Начатый круг доигрывают по-старому; если же игроков с самого начала двое, с пар ходят с
                первого хода.""",
            ),
            Text(
                """The source says that the last two change games, but not when. A half-played round has no
                meaning in Durak with Pairs, so a fresh lead is the first moment at which they can.""",
                """Источник говорит, что двое оставшихся переходят к другой игре, но не уточняет когда.
                Недоигранный круг в «Дураках с пар» смысла не имеет, так что раньше нового хода перейти
                нельзя.""",
            ),
        ),
    ),
)

PACK = Rule(
    "nakladka.pack",
    Text("Which pack", "Какой колодой играть"),
    Text(
        f"Up to {MOST_FOR_SHORT_PACK} players use 36 cards (six to ace); more use all 52.",
        f"Если игроков не больше {MOST_FOR_SHORT_PACK}, берут 36 карт (от шестёрки), иначе — все 52.",
    ),
    "reading",
    (
        Reading(
            Text("The full pack comes in at seven players.", "Полную колоду берут начиная с семи игроков."),
            Text(
                """The source lets the number of players decide, and gives no figure. None of its games for 36
                cards alone seats more than six.""",
                """По источнику выбор колоды зависит от числа игроков, но само число не названо. Ни в одной
                его игре, где колода только в 36 карт, не бывает больше шести участников.""",
            ),
        ),
    ),
)

_PACK_BY_PLAYERS = Depends(
    lambda players, _: 36 if players <= MOST_FOR_SHORT_PACK else 52,
    Text(
        f"36 up to {MOST_FOR_SHORT_PACK} players, else 52",
        f"36; если игроков больше {MOST_FOR_SHORT_PACK} — 52",
    ),
)


def _assemble(players: int, options: Settings) -> Parts:
    duel = Duel(pairs.bout_with_pairs(), DUEL)
    play = Round(take_rule=TAKE, takes=None, must_beat=bool(options["must_beat"]), duel=duel)
    cards = pack(int(options["pack"]))
    return Parts(cards, WholePack(common.WHOLE_PACK), play, pack_announced(cards, PACK))


GAME = Game(
    id="nakladka",
    family="round",
    order=20,
    name=Text("Nakladka", "Накладка"),
    naming="attested",
    summary=Text(
        """Cards are beaten round the table, whoever cannot beat takes the whole pile, and the last two finish
        by leading pairs.""",
        "Карты бьют по кругу, не побивший забирает всё со стола, а последние двое доигрывают с пар.",
    ),
    players=range(2, 10),
    options=(pack_option((36, 52), _PACK_BY_PLAYERS, PACK), must_beat_option(True, rules.DUTY)),
    rules=(*rules.SHARED, PACK, TAKE, DUEL, pairs.LEAD, pairs.LIMIT, *bout.PLAY, common.OVER_BY_ANALOGY),
    assemble=_assemble,
)
