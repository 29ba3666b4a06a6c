"""Fofany: the source gives its deal but not its play, so the play is an option."""

from durak.games.bout import compulsory, gists, modern, modern_rules, rules
from durak.games.bout.attack import Capped, OneRank
from durak.games.bout.supply import Stock
from durak.games.core import gists as common_gists
from durak.games.core import house_rules
from durak.games.core import rules as common
from durak.games.core.dealing import WithStock
from durak.games.core.game import Game, Kin, OptionExperiment, Origin
from durak.games.core.options import HouseRule
from durak.games.core.parts import Parts
from durak.model.cards import pack
from durak.model.events import Event, EventKind
from durak.model.rules import Gist, Rule, only_if
from durak.model.text import Message

HAND = 6
# Only the smaller pack can run out in the deal, so this wording says that itself.
DEAL = Rule("bout.deal", wording=Message("rule-fofany-deal", hand=HAND, pack=36, runs_out=False))
REFILL = rules.refill_rule(HAND)

PLAY = Rule("fofany.play", wording=Message("rule-fofany-play", play="forced-throw-in"))

FOFAN = Rule("fofany.fofan", custom=True)

_COMPULSORY = (compulsory.ADD, compulsory.TRUMP)
_VOLUNTARY = (modern_rules.ADD, modern_rules.LIMIT, modern_rules.THROWERS, modern_rules.AFTER_TAKE)
_BORROWED = (
    modern_rules.LEAD,
    *(only_if(rule, play="forced-throw-in") for rule in _COMPULSORY),
    common.BEAT,
    *rules.PLAY,
    common.OVER,
    *(only_if(rule, play="podkidnoy") for rule in _VOLUNTARY),
)

_AGREED_COMPULSORY = EventKind("fofany-agreed-compulsory")
_AGREED_VOLUNTARY = EventKind("fofany-agreed-voluntary")


def _assemble(players: int) -> Parts:
    return Parts(pack(36), WithStock(DEAL, HAND), compulsory.compulsory_bout(Stock(REFILL, HAND)))


def _choose_play(parts: Parts, like: str) -> Parts:
    if like == "forced-throw-in":
        return parts._replace(announced=(Event(_AGREED_COMPULSORY, PLAY),))
    limit = Capped(modern_rules.LIMIT, modern_rules.CAP)
    voluntary = parts.with_play(leads=OneRank(modern_rules.LEAD), limit=limit, throwing=modern.THROWING_IN)
    return voluntary._replace(announced=(Event(_AGREED_VOLUNTARY, PLAY),))


GAME = Game(
    id="fofany",
    family="bout",
    order=110,
    origin=Origin("russia", 1869),
    naming="probable",
    players=range(3, 7),
    options=(
        house_rules.pack_size((36, 52), 36, DEAL),
        HouseRule(
            name="play",
            values=("forced-throw-in", "podkidnoy"),
            default="forced-throw-in",
            rule=PLAY,
            change=_choose_play,
        ),
    ),
    rules=(
        DEAL,
        PLAY,
        REFILL,
        *_BORROWED,
        *common.MANNERS,
        FOFAN,
    ),
    minute=(
        Gist(common.OVER.id, Message("minute-fofany-aim")),
        gists.deal(HAND),
        compulsory.LEAD_GIST,
        compulsory.ADD_GIST,
        common_gists.BEAT,
        Gist(modern_rules.ADD.id, Message("minute-fofany-throw-in", cap=modern_rules.CAP)),
        gists.DEFEND,
        gists.TAKE,
        gists.refill(HAND),
    ),
    assemble=_assemble,
    kin=Kin("forced-throw-in", "alike", Message("game-fofany.kin")),
    experiments=(OptionExperiment(4, "play", "podkidnoy"),),
)
