"""Play from a ring of face-down cards round the pile, until the first player has shed everything."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from durak.games.core import traits
from durak.games.core import verbs as common_verbs
from durak.games.core.beating import beats
from durak.games.core.layout import Layout
from durak.games.core.play import Shape
from durak.games.core.position import Position
from durak.games.core.traits import Traits
from durak.games.core.view import Result
from durak.games.core.zones import HANDS, STOCK, TABLE
from durak.games.pile.play import Pile, PilePosition
from durak.model.errors import SetupError
from durak.model.events import Event, EventKind, Log, moved
from durak.model.moves import DRAW, Move, Moves
from durak.model.rules import Rule
from durak.model.text import Message
from durak.model.verbs import Verb
from durak.model.zones import Audience, Zone

RING = replace(STOCK, look="ring")

_LAYS = EventKind("polsky-lays", RING, TABLE)
_LUCKY = EventKind("polsky-lucky", RING, TABLE)
_UNLUCKY = EventKind("polsky-unlucky", RING, HANDS, cards_seen_by=Audience.EVERYONE)
_RING_GONE = EventKind("polsky-ring-gone")
_NOT_YET = EventKind("polsky-not-yet")
_WINS = EventKind("polsky-wins")
_NO_TAKING = EventKind("polsky-no-taking")


@dataclass(frozen=True, eq=False, kw_only=True)
class Ring(Pile):
    """The ring is the stock, and its top card stands for whichever the player picks."""

    shape: Shape = "ring"
    zones: tuple[Zone, ...] = (*Pile.zones, RING)
    verbs: tuple[Verb, ...] = (*Pile.verbs, common_verbs.DRAW)

    win_rule: Rule

    def start(self, layout: Layout, log: Log) -> PilePosition:
        at = super().start(layout, log)
        at.adding = layout.opening
        return at

    def already_out(self, layout: Layout) -> tuple[int, ...]:
        for seat, name in enumerate(layout.seats):
            if not layout.cards(STOCK) and not layout.cards(HANDS, seat):
                fault = Message("polsky-over-already", name=name)
                raise SetupError(fault, "hands", seat)
        return ()

    def traits(self) -> Traits:
        return super().traits() | {"end": traits.FIRST_OUT_WINS}

    def taking_moves(self, at: PilePosition) -> Moves:
        return () if at.stock else super().taking_moves(at)

    def moves(self, at: PilePosition) -> Moves:
        return (*super().moves(at), DRAW) if at.stock else super().moves(at)

    def words(self, at: PilePosition) -> Collection[str]:
        return (*super().words(at), "draw") if at.stock else super().words(at)

    def refusal(self, at: PilePosition, move: Move) -> Event:
        if at.stock and not move.cards:
            return Event(_NO_TAKING, self.answer_rule, at.turn, targets=at.table[-1:], number=len(at.stock))
        return super().refusal(at, move)

    def apply(self, at: PilePosition, move: Move, log: Log) -> Position:
        facing = bool(at.table) and not at.adding
        if move == DRAW:
            self._draw(at, facing, log)
        elif move.cards:
            self.lay(at, move, log)
            if log and at.stock and not at.hands[at.turn]:
                log(Event(_NOT_YET, self.win_rule, at.turn))
        else:
            self.take(at, move, log)
        if not at.stock and not all(at.hands):
            self._win(at, log)
            return at
        at.adding = facing and move.word in ("beat", "draw")
        if not at.adding:
            self.hand_on(at, move, log)
        return at

    def _draw(self, at: PilePosition, facing: bool, log: Log) -> None:
        drawn, at.stock = at.stock[:1], at.stock[1:]
        top = at.table[-1:]
        if facing and not beats(drawn[0], top[0], at.trump):
            kind = _UNLUCKY
            at.receive(at.turn, drawn + top)
            at.table = at.table[:-1]
        else:
            kind = _LUCKY if facing else _LAYS
            at.table += drawn
        if log:
            rule, targets = (self.answer_rule, top) if facing else (self.add_rule, ())
            log(Event(kind, rule, at.turn, drawn, targets))
            if kind is _UNLUCKY:
                log(moved(rule, at.turn, top, TABLE, HANDS))
            if not at.stock:
                log(Event(_RING_GONE, rule))

    def _win(self, at: PilePosition, log: Log) -> None:
        winner = at.turn
        while at.hands[winner]:
            winner = at.after(winner)
        at.out = (winner,)
        at.result = Result.between(at.out, self.win_rule.id, winners=at.out)
        if log:
            log(Event(_WINS, self.win_rule, winner))
