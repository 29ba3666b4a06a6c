"""Redudu, put together."""

from durak.games.bout import modern, modern_rules
from durak.games.bout.attack import Capped, OneRank
from durak.games.bout.play import Bout
from durak.games.bout.redudu import rules
from durak.games.bout.redudu.combat import AnyTransfer, ByOwnTrump, TransferLimit
from durak.games.bout.redudu.position import ReduduPosition
from durak.games.bout.redudu.stocks import ManyStocks, ManyStocksDeal
from durak.games.core.game import Game, Parts
from durak.games.core.options import Settings
from durak.model.cards import BLACK_JOKER, JOKERS, pack
from durak.model.text import Text


def _assemble(players: int, options: Settings) -> Parts:
    supply, limit = ManyStocks(rules.REFILL, rules.HAND), Capped(rules.LIMIT, rules.CAP)
    play = Bout(
        leads=OneRank(modern_rules.LEAD),
        limit=limit,
        defence=ByOwnTrump(),
        supply=supply,
        throwing=modern.throw_ins(limit),
        transfer=AnyTransfer(rule=rules.TRANSFER, limit=TransferLimit(rules.TRANSFER_LIMIT), supply=supply),
        epaulettes=modern_rules.EPAULETTES,
        position=ReduduPosition,
    )
    packs = -(-players // rules.PLAYERS_FOR_A_PACK)
    return Parts((*pack(52), BLACK_JOKER, *JOKERS) * packs, ManyStocksDeal(), play)


GAME = Game(
    id="redudu",
    family="bout",
    order=150,
    name=Text("Redudu", "Редуду"),
    naming="one-witness",
    summary=Text(
        """Transfer Durak taken to extremes: everyone has their own trump and stock, and a joker beats several cards
        at once.""",
        """Переводной дурак, доведённый до крайности: у каждого свой козырь и своя колода, а джокер бьёт несколько
        карт разом.""",
    ),
    players=range(2, 13),
    rules=rules.RULES,
    assemble=_assemble,
)
