"""Simple Durak: leads of one, three or five cards, and a taker keeps only what was not beaten."""

from durak.games.bout import gists, pairs, rules, swap
from durak.games.bout.attack import Limit
from durak.games.bout.play import Bout
from durak.games.bout.s_par import DEAL, HAND, REFILL
from durak.games.bout.supply import Stock
from durak.games.core import gists as common_gists
from durak.games.core import rules as common
from durak.games.core.dealing import WithStock
from durak.games.core.game import Game, Kin, Origin
from durak.games.core.options import HouseRule
from durak.games.core.parts import Parts
from durak.model.cards import pack
from durak.model.rules import Gist, Rule
from durak.model.text import Message

LEAD = Rule("prostoy.lead")

TAKE = Rule("prostoy.take")


def _assemble(players: int) -> Parts:
    play = Bout(
        leads=pairs.Pairs(LEAD, (1, 3, 5)),
        limit=Limit(pairs.LIMIT),
        supply=Stock(REFILL, HAND),
        take_rule=TAKE,
        discards_pairs=True,
    )
    return Parts(pack(36), WithStock(DEAL, HAND), play)


_TRUMP_CARD = HouseRule(
    name="trump_card",
    wording="option-prostoy-trump-card",
    values=("swap", "turned"),
    default="swap",
    format_1_default="turned",
    rule=swap.RULE,
    change=lambda parts, value: swap.allowed(parts) if value == "swap" else parts,
)

GAME = Game(
    id="prostoy",
    family="bout",
    order=90,
    origin=Origin("russia", 1831),
    aliases=(Message("game-prostoy.alias"),),
    naming="attested",
    players=range(2, 5),
    rules=(
        DEAL,
        swap.RULE,
        LEAD,
        pairs.LIMIT,
        common.BEAT,
        rules.DEFEND,
        TAKE,
        REFILL,
        rules.OUT,
        rules.DRAW,
        common.OVER,
        *common.MANNERS,
    ),
    minute=(
        common_gists.AIM,
        Gist(DEAL.id, Message("minute-prostoy-deal", hand=HAND, pack=36, trump_card="swap")),
        Gist(LEAD.id, Message("minute-prostoy-lead")),
        pairs.LIMIT_GIST,
        common_gists.BEAT,
        gists.DEFEND,
        Gist(TAKE.id, Message("minute-prostoy-take")),
        gists.refill(HAND),
    ),
    options=(_TRUMP_CARD,),
    assemble=_assemble,
    kin=Kin("s-par", "alike", Message("game-prostoy.kin")),
    expert_deals=150,
)
