"""Redudu, put together."""

from dataclasses import replace
from math import ceil

from durak.games.bout import modern, modern_rules
from durak.games.bout.attack import Capped, OneRank
from durak.games.bout.house_rules import draws, refill
from durak.games.bout.play import Bout
from durak.games.bout.redudu import rules
from durak.games.bout.redudu.combat import AnyTransfer, ByOwnTrump, TransferLimit
from durak.games.bout.redudu.position import ReduduPosition
from durak.games.bout.redudu.stocks import ManyStocks, ManyStocksDeal
from durak.games.core.game import Game, Kin, Origin
from durak.games.core.parts import Parts
from durak.model.cards import BLACK_JOKER, JOKERS, pack
from durak.model.text import Message


def _assemble(players: int) -> Parts:
    play = Bout(
        leads=OneRank(modern_rules.LEAD),
        limit=Capped(rules.LIMIT, rules.CAP),
        defence=ByOwnTrump(),
        supply=ManyStocks(rules.REFILL, rules.HAND),
        throwing=modern.THROWING_IN,
        transfer=AnyTransfer(rule=rules.TRANSFER, own_limit=TransferLimit(rules.TRANSFER_LIMIT)),
        epaulettes=modern_rules.EPAULETTES,
        position=ReduduPosition,
    )
    packs = ceil(players / rules.PLAYERS_FOR_A_PACK)
    return Parts((*pack(52), BLACK_JOKER, *JOKERS), ManyStocksDeal(), play, packs)


GAME = Game(
    id="redudu",
    family="bout",
    order=150,
    origin=Origin("russia", 1975),
    naming="one-witness",
    players=range(2, 13),
    rules=rules.RULES,
    minute=rules.MINUTE,
    options=(replace(refill.HOUSE_RULE, rule=rules.REFILL, idle=()), draws.HOUSE_RULE),
    hallmark=Message("game-redudu.hallmark"),
    assemble=_assemble,
    kin=Kin("perevodnoy", "stated", Message("game-redudu.kin")),
)
