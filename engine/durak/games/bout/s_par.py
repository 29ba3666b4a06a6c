"""Durak with Pairs: five cards each, and leads built from pairs."""

from durak.games.bout import pairs, rules
from durak.games.bout.supply import Stock
from durak.games.core import rules as common
from durak.games.core.dealing import WithStock
from durak.games.core.game import Game, Parts
from durak.games.core.options import Settings, pack_option
from durak.model.cards import pack
from durak.model.rules import Rule
from durak.model.text import Text

HAND = 5
DEAL, REFILL = rules.deal_rule(HAND), rules.refill_rule(HAND)

CUSTOMS = (
    Rule(
        "s-par.dealer",
        Text("Who deals", "Кому сдавать"),
        Text(
            "The first dealer is chosen by lot; after that the loser deals.",
            "Кому сдавать первым, решает жребий; дальше сдаёт проигравший.",
        ),
        custom=True,
    ),
    Rule(
        "s-par.warning",
        Text("A short hand is announced", "О нехватке карт предупреждают"),
        Text(
            f"A defender with fewer than {HAND} cards must tell the attacker before the lead.",
            f"Если у отбивающегося меньше {HAND} карт, он должен сказать об этом до хода.",
        ),
        custom=True,
    ),
    Rule(
        "s-par.discard",
        Text("The discard stays closed", "В отбой не заглядывают"),
        Text(
            "Nobody may look through the discard, or touch it.",
            "Карты, ушедшие в отбой, нельзя ни смотреть, ни трогать.",
        ),
        custom=True,
    ),
)


def _assemble(players: int, options: Settings) -> Parts:
    return Parts(
        pack(int(options["pack"])), WithStock(DEAL, HAND), pairs.bout_with_pairs(Stock(REFILL, HAND))
    )


GAME = Game(
    id="s-par",
    family="bout",
    order=70,
    name=Text("Durak with Pairs", "Дураки с пар"),
    naming="attested",
    summary=Text(
        "The attacker lays up to five cards at once, built from pairs, and nothing is thrown in afterwards.",
        "Ходят сразу несколькими картами, до пяти, составляя ход из пар, а подкидывать нельзя.",
    ),
    players=range(2, 6),
    options=(pack_option((36, 52), 36, DEAL),),
    rules=(
        DEAL,
        pairs.LEAD,
        pairs.LIMIT,
        common.BEAT,
        *rules.PLAY,
        REFILL,
        common.OVER,
        *common.MANNERS,
        *CUSTOMS,
    ),
    assemble=_assemble,
)
