"""Stortok, as either of two Swedish books has it."""

from durak.games.core import rules as common
from durak.games.core.game import Game, Kin, Origin
from durak.games.core.options import HouseRule
from durak.games.core.parts import Parts
from durak.games.round import rules as round_rules
from durak.games.round.stortok import rules
from durak.games.round.stortok.deals import ThreeThenSingly, ThreeThenTwo
from durak.games.round.stortok.play import Chain, Rounds
from durak.games.round.stortok.rules import LINDSKOG, OBERG
from durak.model.cards import pack
from durak.model.rules import Gist
from durak.model.text import Message

_BOOK = HouseRule(
    name="book",
    values=(LINDSKOG, OBERG),
    default=LINDSKOG,
    rule=rules.DEAL,
    change=lambda parts, book: Parts(pack(52), ThreeThenSingly(), Chain()) if book == OBERG else parts,
)

GAME = Game(
    id="stortok",
    family="round",
    order=25,
    origin=Origin("sweden", LINDSKOG),
    naming="attested",
    players=range(2, 6),
    rules=(
        rules.DEAL,
        rules.TRUMPS,
        round_rules.LEAD,
        round_rules.ANSWER,
        rules.DRAW,
        rules.ROUND,
        rules.TAKE,
        rules.OUT,
        common.OVER,
        *common.MANNERS,
    ),
    minute=(
        Gist(common.OVER.id, Message("minute-stortok-aim")),
        Gist(rules.DEAL.id, Message("minute-stortok-deal", book=LINDSKOG)),
        Gist(rules.TRUMPS.id, Message("minute-stortok-trumps")),
        round_rules.ANSWER_GIST,
        Gist(rules.DRAW.id, Message("minute-stortok-draw")),
        Gist(rules.ROUND.id, Message("minute-stortok-round")),
        Gist(rules.TAKE.id, Message("minute-stortok-take", book=LINDSKOG)),
    ),
    options=(_BOOK,),
    assemble=lambda players: Parts(pack(36), ThreeThenTwo(), Rounds()),
    kin=Kin("nakladka", "alike", Message("game-stortok.kin")),
    expert_deals=100,
)
