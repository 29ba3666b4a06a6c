"""Navalka: the whole pack is dealt, and a player without a trump may throw in the deal."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TypeVar

from durak.games.core import acts
from durak.games.core import rules as common
from durak.games.core.dealing import WholePack
from durak.games.core.game import Game, Parts
from durak.games.core.layout import Layout
from durak.games.core.options import Settings
from durak.games.core.position import Position
from durak.games.core.view import Result
from durak.games.pile import rules
from durak.games.pile.play import Pile, PilePosition
from durak.model.cards import pack
from durak.model.events import Event, EventKind, Log
from durak.model.moves import DECLINE, PASS, Move, Moves
from durak.model.rules import Reading, Rule
from durak.model.text import Text

NO_TRUMP = Rule(
    "navalka.decline",
    Text("Dealt no trump", "Если не пришло козырей"),
    Text(
        """Before the first lead, each player who was dealt no trump says in turn whether they will play. One who
        declines shows their cards, and the game ends with no winner and no loser.""",
        """Перед первым ходом каждый, кому не досталось ни одного козыря, по очереди говорит, будет ли он играть.
        Отказавшийся показывает свои карты, и партия кончается без победителя и проигравшего.""",
    ),
    readings=(
        Reading(
            Text("Declining ends the game for everybody.", "Отказ одного игрока отменяет партию для всех."),
            Text(
                """The source gives the right to decline, but not what follows. Playing on would need a rule for the
                cards that were shown, and it has none.""",
                """Источник даёт право отказаться, но не говорит, что дальше. Чтобы играть без отказавшегося, надо
                было бы куда-то деть его карты, а об этом нет ни слова.""",
            ),
        ),
    ),
)

_ASKED = EventKind(
    "ask",
    Text("{seat} has no trump, and may decline to play.", "{seat} без козырей и может отказаться от игры."),
)
_PLAYS_ON = EventKind("pass", Text("{seat} agrees to play.", "{seat} соглашается играть."))
_DECLINES = EventKind(
    "over",
    Text(
        "{seat} shows a hand with no trump and declines to play. Nobody wins or loses.",
        "{seat} показывает карты без единого козыря и отказывается играть. Никто не выиграл и не проиграл.",
    ),
)

P = TypeVar("P", bound=Pile)


def as_agreed(kind: type[P], options: Settings) -> P:
    """A way of playing under Navalka's options."""
    top = options["take"] == "top"
    return kind(
        take_rule=rules.TAKE,
        takes=1 if top else None,
        may_take_all=top,
        must_beat=bool(options["must_beat"]),
        last_answer=bool(options["last_answer"]),
    )


@dataclass(frozen=True, eq=False, kw_only=True)
class Declinable(Pile):
    """A pile game that opens by asking each player without a trump whether they will play."""

    def start(self, layout: Layout, log: Log) -> PilePosition:
        at = super().start(layout, log)
        if layout.opening:
            self._ask_from(0, at.turn, at, log)
        return at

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
            at.result = Result(at.out, None, None, NO_TRUMP.id)
            return at
        self._ask_from(at.turn + 1, at.waiting, at, log)
        if log and at.waiting is None:
            log(Event(acts.STARTS, NO_TRUMP, at.turn))
        return at


def _assemble(players: int, options: Settings) -> Parts:
    return Parts(pack(36), WholePack(common.WHOLE_PACK), as_agreed(Declinable, options))


GAME = Game(
    id="navalka",
    family="pile",
    order=30,
    name=Text("Navalka", "Навалка"),
    aliases=(Text("Piled-up Durak", "Дурак наваленный"),),
    naming="probable",
    summary=Text(
        "Beat the top card and add another for your neighbour, on a pile that grows until somebody takes it.",
        "Побей верхнюю карту и навали соседу свою: куча растёт, пока кто-нибудь её не заберёт.",
    ),
    players=range(2, 7),
    options=(rules.TAKE_OPTION, *rules.OPTIONS),
    rules=(common.WHOLE_PACK, NO_TRUMP, common.BEAT, rules.TAKE, *rules.SHARED, common.OVER, *common.MANNERS),
    assemble=_assemble,
)
