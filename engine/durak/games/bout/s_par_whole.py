"""Whole-pack Durak: Durak with Pairs, with every card dealt."""

from durak.games.bout import gists, pairs, rules
from durak.games.core import gists as common_gists
from durak.games.core import rules as common
from durak.games.core.dealing import WholePack
from durak.games.core.game import BY_PLAYERS, Game, Kin, Origin
from durak.games.core.parts import Parts
from durak.model.cards import pack
from durak.model.rules import Gist, Rule
from durak.model.text import Message

PACKS = {2: 36, 3: 36, 4: 36, 5: 40, 6: 48, 8: 48, 9: 36}
_PACK_SIZES = {"pack_for_2": PACKS[2], "pack_for_5": PACKS[5], "pack_for_6": PACKS[6]}

PACK = Rule("s-par-whole.pack", wording=Message("rule-s-par-whole-pack", **_PACK_SIZES))

# The pack always divides evenly here, so the deal needs no reading.
_DEAL = common.whole_pack_rule(BY_PLAYERS)


def _assemble(players: int) -> Parts:
    cards = pack(PACKS[players])
    return Parts(cards, WholePack(_DEAL), pairs.bout_with_pairs(), pack_rule=PACK)


GAME = Game(
    id="s-par-whole",
    family="bout",
    order=80,
    origin=Origin("russia", 1790),
    naming="descriptive",
    players=tuple(PACKS),
    why_not={7: Message("s-par-whole-not-seven")},
    rules=(
        PACK,
        _DEAL,
        pairs.LEAD,
        pairs.LIMIT,
        common.BEAT,
        *rules.PLAY_WITHOUT_STOCK,
        common.OVER,
        *common.MANNERS,
    ),
    minute=(
        common_gists.AIM,
        Gist(PACK.id, Message("minute-s-par-whole-pack", **_PACK_SIZES)),
        common_gists.deal_all(BY_PLAYERS),
        pairs.LEAD_GIST,
        pairs.LIMIT_GIST,
        common_gists.BEAT,
        gists.DEFEND,
        gists.TAKE,
    ),
    assemble=_assemble,
    kin=Kin("s-par", "inferred", Message("game-s-par-whole.kin")),
)
