"""Mustamaija: the leader draws at once, and after the bout only the defender does."""

from collections.abc import Sequence
from random import Random

from durak.games.bout import gists, prostoy
from durak.games.bout import rules as bout
from durak.games.bout.mustamaija import parts, player, rules
from durak.games.bout.play import Bout
from durak.games.bout.position import BoutPosition
from durak.games.core import gists as common_gists
from durak.games.core import rules as common
from durak.games.core import traits
from durak.games.core.game import Game, Kin, Origin
from durak.games.core.parts import Parts
from durak.games.core.view import View
from durak.games.core.worth import Worth
from durak.model.cards import pack
from durak.model.events import Log
from durak.model.moves import Move
from durak.model.rules import Gist
from durak.model.text import Message


class Mustamaija(Bout):
    def _go_on(self, at: BoutPosition, word: str, log: Log) -> BoutPosition:
        """The leader draws before anything else happens, in a start in the middle of a bout too."""
        self.supply.refill(at, (at.attacker,), log)
        return super()._go_on(at, word, log)

    def _drawing_order(self, at: BoutPosition) -> tuple[int, ...]:
        return (at.defender,)

    def sensible_move(self, view: View, moves: Sequence[Move], worth: Worth, rng: Random) -> Move:
        return super().sensible_move(view, moves, worth, rng) if view.table else player.lead(view, worth, rng)

    def traits(self) -> traits.Traits:
        """The Black Maria is never discarded, so no deal is drawn."""
        return super().traits() | {"draw": traits.NO}


def _assemble(players: int) -> Parts:
    play = Mustamaija(
        leads=parts.OneSuit(rules.LEAD),
        limit=parts.LimitOnceStockIsGone(rules.LIMIT),
        defence=parts.QueenApart(),
        supply=parts.NoSpadeTrumps(rules.REFILL, rules.HAND),
        take_rule=prostoy.TAKE,
        discards_pairs=True,
    )
    return Parts(pack(52), parts.NoSpadeTurned(rules.DEAL, rules.HAND), play)


GAME = Game(
    id="mustamaija",
    family="bout",
    order=94,
    origin=Origin("finland", 1993),
    naming="attested",
    players=range(2, 7),
    rules=(
        rules.DEAL,
        rules.LEAD,
        rules.LIMIT,
        rules.REFILL,
        common.BEAT,
        rules.QUEEN,
        bout.DEFEND,
        prostoy.TAKE,
        bout.OUT,
        rules.LAST_BOUT,
        common.OVER,
        *common.MANNERS,
    ),
    minute=(
        Gist(rules.QUEEN.id, Message("minute-mustamaija-aim")),
        Gist(rules.DEAL.id, Message("minute-mustamaija-deal")),
        Gist(rules.LEAD.id, Message("minute-mustamaija-lead")),
        Gist(rules.LIMIT.id, Message("minute-mustamaija-limit")),
        common_gists.BEAT,
        gists.DEFEND,
        Gist(prostoy.TAKE.id, Message("minute-prostoy-take")),
        Gist(rules.REFILL.id, Message("minute-mustamaija-refill")),
    ),
    hallmark=Message("game-mustamaija.hallmark"),
    assemble=_assemble,
    kin=Kin("prostoy", "alike", Message("game-mustamaija.kin")),
)
