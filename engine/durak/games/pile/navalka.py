"""Navalka: the whole pack is dealt, and a player without a trump may throw in the deal."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from durak.games.core import events
from durak.games.core import rules as common
from durak.games.core import verbs as common_verbs
from durak.games.core.dealing import WholePack
from durak.games.core.game import Game, OptionExperiment, Origin
from durak.games.core.layout import Layout
from durak.games.core.parts import Parts
from durak.games.core.position import Position
from durak.games.core.standing import Standing
from durak.games.core.view import Result
from durak.games.core.zones import PILE
from durak.games.pile import house_rules, rules
from durak.games.pile.play import Pile, PilePosition
from durak.model.cards import pack
from durak.model.events import Event, EventKind, Log
from durak.model.moves import DECLINE, PASS, Move, Moves
from durak.model.rules import Gist, Rule
from durak.model.text import Message
from durak.model.verbs import Verb

NO_TRUMP = Rule("navalka.decline")

_ASKED = EventKind("navalka-asked")
_PLAYS_ON = EventKind("navalka-plays-on")
_HAS_A_TRUMP = EventKind("navalka-has-a-trump")
_DECLINES = EventKind("navalka-declines")

DECLINE_VERB = Verb("decline", listed=Message("verb-decline.listed"), prompt=Message("verb-decline.prompt"))
_PLAY_ON = replace(common_verbs.PASS, button=Message("verb-pass.play-on"))


@dataclass(frozen=True, eq=False, kw_only=True)
class Declinable(Pile):
    """A pile game that opens by asking each player without a trump whether they will play."""

    verbs: tuple[Verb, ...] = (*Pile.verbs, DECLINE_VERB, _PLAY_ON)

    def start(self, layout: Layout, log: Log) -> PilePosition:
        at = super().start(layout, log)
        if layout.opening:
            self._ask_from(0, at.turn, at, log)
        return at

    def as_it_lies(self, layout: Layout, seat: int, move: Move) -> Standing:
        standing = super().as_it_lies(layout, seat, move)
        if (
            move in (DECLINE, PASS)
            and not layout.cards(PILE)
            and move not in standing.at.play.moves(standing.at)
        ):
            return standing._replace(barred=Event(_HAS_A_TRUMP, NO_TRUMP, seat))
        return standing

    def _ask_from(self, first: int, leader: int, at: PilePosition, log: Log) -> None:
        at.turn, at.waiting = leader, None
        for seat in range(first, len(at.hands)):
            if at.hands[seat] and all(card.suit != at.trump for card in at.cards(seat)):
                at.turn, at.waiting = seat, leader
                if log:
                    log(Event(_ASKED, NO_TRUMP, seat))
                return

    def moves(self, at: PilePosition) -> Moves:
        return super().moves(at) if at.waiting is None else (DECLINE, PASS)

    def words(self, at: PilePosition) -> Collection[str]:
        return super().words(at) if at.waiting is None else ("decline", "pass")

    def apply(self, at: PilePosition, move: Move, log: Log) -> Position:
        if at.waiting is None:
            return super().apply(at, move, log)
        if log:
            log(Event(_DECLINES if move == DECLINE else _PLAYS_ON, NO_TRUMP, at.turn))
        if move == DECLINE:
            at.result = Result.between(at.out, NO_TRUMP.id)
            return at
        self._ask_from(at.turn + 1, at.waiting, at, log)
        if log and at.waiting is None:
            log(Event(events.STARTS, NO_TRUMP, at.turn))
        return at


def _assemble(players: int) -> Parts:
    return Parts(pack(rules.PACK_SIZE), WholePack(common.WHOLE_PACK), Declinable(take_rule=rules.TAKE))


GAME = Game(
    id="navalka",
    family="pile",
    order=30,
    origin=Origin("russia"),
    aliases=(Message("game-navalka.alias"),),
    naming="probable",
    players=range(2, 7),
    options=(house_rules.TAKE, *house_rules.SHARED),
    rules=(common.WHOLE_PACK, NO_TRUMP, common.BEAT, rules.TAKE, *rules.SHARED, common.OVER, *common.MANNERS),
    minute=(
        Gist(common.WHOLE_PACK.id, Message("minute-navalka-deal", pack=rules.PACK_SIZE)),
        rules.LEAD_GIST,
        rules.BEAT_GIST,
        rules.ADD_GIST,
        rules.TAKE_GIST,
        rules.OVER_GIST,
    ),
    hallmark=Message("game-navalka.hallmark"),
    assemble=_assemble,
    # Only a player who would take by choice feels the duty to beat.
    experiments=(*house_rules.experiments("top"), OptionExperiment(2, "must_beat", True, "random")),
    expert_deals=100,
)
