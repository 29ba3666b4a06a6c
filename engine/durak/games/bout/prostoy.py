"""Simple Durak: leads of one, three or five cards, and a taker keeps only what was not beaten."""

from dataclasses import replace

from durak.games.bout import pairs, rules
from durak.games.bout.attack import Limit
from durak.games.bout.play import Bout
from durak.games.bout.s_par import DEAL, HAND, REFILL
from durak.games.bout.supply import Stock
from durak.games.core import rules as common
from durak.games.core.dealing import WithStock
from durak.games.core.game import Game, Parts
from durak.games.core.options import Settings
from durak.model.cards import pack
from durak.model.rules import Reading, Rule, attributed
from durak.model.text import Text

LEAD = Rule(
    "prostoy.lead",
    Text("One, three or five", "Одна, три или пять"),
    Text(
        """The attacker leads one card; a pair (two cards of one rank) and any card; or two pairs and any card. The
        lead is laid all at once, and nothing is added afterwards.""",
        """Ходят одной картой, тремя (парой карт одного достоинства и любой третьей) или пятью (двумя парами и любой
        пятой). Все карты кладут разом, подкидывать нельзя.""",
    ),
    readings=(pairs.FOUR_OF_A_RANK,),
)

TAKE = Rule(
    "prostoy.take",
    Text("Only the unbeaten cards are taken", "Берут только непобитое"),
    Text(
        """A defender who cannot beat every card, or would rather not, picks up only the unbeaten ones; the beaten
        pairs are discarded. The player after the defender leads next.""",
        """Кто не может или не хочет покрыть всё, забирает только непобитые карты, а побитые пары уходят в отбой.
        Следующим ходит игрок, сидящий за взявшим.""",
    ),
    readings=(
        *rules.TAKE.readings,
        Reading(
            Text(
                "Any take costs the defender the lead, however many cards were beaten first.",
                "Взявший теряет ход, сколько бы карт он перед этим ни побил.",
            ),
            Text(
                "We could read only part of the reference, so we follow the other bout games.",
                "Справочник нам удалось прочесть лишь отчасти, поэтому мы следуем остальным играм с заходами.",
            ),
        ),
    ),
)

# The reading about a short hand quotes the source of Durak with Pairs, which is not this game's.
_LIMIT = replace(pairs.LIMIT, readings=())


def _assemble(players: int, options: Settings) -> Parts:
    play = Bout(
        leads=pairs.Pairs(LEAD, (1, 3, 5)),
        limit=Limit(_LIMIT),
        supply=Stock(REFILL, HAND),
        take_rule=TAKE,
        discards_pairs=True,
    )
    return Parts(pack(36), WithStock(DEAL, HAND), play)


GAME = Game(
    id="prostoy",
    family="bout",
    order=90,
    name=Text("Simple Durak", "Дурак простой"),
    aliases=(Text("Durachki", "Дурачки"),),
    naming="attested",
    summary=Text(
        "A lead is one, three or five cards, and a defender who gives up takes only the cards left unbeaten.",
        "Ходят одной, тремя или пятью картами, а не отбившийся берёт только то, что не сумел побить.",
    ),
    players=range(2, 5),
    rules=attributed(
        (
            DEAL,
            LEAD,
            _LIMIT,
            common.BEAT,
            rules.DEFEND,
            TAKE,
            REFILL,
            rules.OUT,
            rules.DRAW,
            common.OVER_BY_ANALOGY,
            *common.MANNERS,
        ),
        "outside",
    ),
    assemble=_assemble,
)
