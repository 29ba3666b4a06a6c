"""Nakladka: whoever cannot beat takes the whole pile, and the last two finish with pairs."""

from dataclasses import replace

from durak.games.bout import pairs
from durak.games.bout import rules as bout
from durak.games.core import gists, house_rules
from durak.games.core import rules as common
from durak.games.core.dealing import WholePack
from durak.games.core.game import BY_PLAYERS, Game, Kin, Origin
from durak.games.core.options import Depends
from durak.games.core.parts import Parts
from durak.games.round import rules
from durak.games.round.play import Duel, Round
from durak.model.cards import pack
from durak.model.rules import Gist, Rule
from durak.model.text import Message

MOST_FOR_SHORT_PACK = 6

TAKE = Rule("nakladka.take")

DUEL = Rule("nakladka.two-left")

PACK = Rule(
    "nakladka.pack",
    wording=Message("rule-nakladka-pack", pack=BY_PLAYERS, most_for_short_pack=MOST_FOR_SHORT_PACK),
)

_BETWEEN_TWO = (
    replace(pairs.LEAD, wording=Message("rule-nakladka-pairs")),
    pairs.LIMIT,
    replace(bout.DEFEND, wording=Message("rule-nakladka-defend")),
    replace(bout.TAKE, wording=Message("rule-nakladka-take-lead")),
    replace(bout.OUT, wording=Message("rule-nakladka-out")),
    bout.DRAW,
)

_PACK_BY_PLAYERS = Depends(
    lambda players, _: 36 if players <= MOST_FOR_SHORT_PACK else 52,
    Message("nakladka-pack-by-players", most_for_short_pack=MOST_FOR_SHORT_PACK),
)


def _assemble(players: int) -> Parts:
    duel = Duel(pairs.bout_with_pairs(), DUEL)
    return Parts(
        pack(36), WholePack(common.WHOLE_PACK), Round(take_rule=TAKE, takes=None, duel=duel), pack_rule=PACK
    )


GAME = Game(
    id="nakladka",
    family="round",
    order=20,
    origin=Origin("russia"),
    naming="attested",
    players=range(2, 10),
    options=(
        house_rules.pack_size((36, 52), _PACK_BY_PLAYERS, PACK),
        house_rules.must_beat(True, rules.DUTY),
    ),
    rules=(*rules.SHARED, PACK, TAKE, DUEL, *_BETWEEN_TWO, common.OVER),
    minute=(
        gists.AIM,
        Gist(
            common.WHOLE_PACK.id,
            Message("minute-nakladka-deal", pack=BY_PLAYERS, most_for_short_pack=MOST_FOR_SHORT_PACK),
        ),
        rules.ANSWER_GIST,
        gists.BEAT,
        rules.DUTY_GIST,
        Gist(TAKE.id, Message("minute-nakladka-take")),
        rules.DISCARD_GIST,
        Gist(DUEL.id, Message("minute-nakladka-two-left")),
    ),
    hallmark=Message("game-nakladka.hallmark"),
    assemble=_assemble,
    kin=Kin("krugovoy", "alike", Message("game-nakladka.kin")),
)
