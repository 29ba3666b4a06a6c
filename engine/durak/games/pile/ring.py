"""Play from a ring of face-down cards round the pile, until the first player has shed everything."""

from collections.abc import Collection
from dataclasses import dataclass

from durak.games.core import traits
from durak.games.core.beating import beats
from durak.games.core.layout import Layout
from durak.games.core.play import Shape
from durak.games.core.position import Position
from durak.games.core.traits import Traits
from durak.games.core.view import Result
from durak.games.pile.play import Pile, PilePosition
from durak.model.errors import SetupError
from durak.model.events import Event, EventKind, Log
from durak.model.moves import DRAW, Move, Moves
from durak.model.rules import Rule
from durak.model.text import Text

_LAYS = EventKind(
    "add",
    Text(
        "{seat} turns up {cards} from the ring and lays it in the middle.",
        "{seat} вытягивает из круга {cards:acc} и кладёт в середину.",
    ),
)
_LUCKY = EventKind(
    "beat",
    Text(
        "{seat} turns up {cards} from the ring, and it beats {targets}.",
        "{seat} вытягивает из круга {cards:acc} и бьёт этой картой {targets:acc}.",
    ),
)
_UNLUCKY = EventKind(
    "take",
    Text(
        "{seat} turns up {cards} from the ring. It does not beat {targets}, so {seat} picks up both.",
        "{seat} вытягивает из круга {cards:acc}, но {targets:acc} так не побить: приходится забрать обе карты.",
    ),
)
_RING_GONE = EventKind(
    "stock", Text("That was the last card of the ring.", "Это была последняя карта круга.")
)
_NOT_YET = EventKind(
    "skip",
    Text(
        "{seat} has an empty hand, but nobody wins while the ring lasts.",
        "{seat} остаётся без карт, но, пока круг не разобран, это ещё не победа.",
    ),
)
_WINS = EventKind(
    "over",
    Text(
        "The ring is gone and {seat} has no cards: {seat} wins.",
        "Круг разобран, и {seat} выигрывает: на руках ни одной карты.",
    ),
)
_NO_TAKING = EventKind(
    "refusal",
    Text(
        "While the ring lasts, a player who does not beat from the hand must draw.",
        "Пока круг не разобран, брать нельзя: кто не бьёт с руки, тот тянет карту.",
    ),
)


@dataclass(frozen=True, eq=False, kw_only=True)
class Ring(Pile):
    """The ring is the stock, and its top card stands for whichever the player picks."""

    shape: Shape = "ring"
    keys: tuple[str, ...] = (*Pile.keys, "stock")

    win_rule: Rule

    def start(self, layout: Layout, log: Log) -> PilePosition:
        at = super().start(layout, log)
        at.adding = layout.opening
        return at

    def already_out(self, layout: Layout) -> tuple[int, ...]:
        for seat, name in enumerate(layout.seats):
            if not layout.stock and not layout.hands.get(seat):
                fault = Text(
                    f"{name} has no cards and the ring is gone, so the game is over. Add a card or a “stock”.",
                    f"""У игрока {name} нет карт, а круг разобран, то есть игра уже окончена. Дайте ему карту или
                    добавьте «stock».""",
                )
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
            return Event(_NO_TAKING, self.answer_rule)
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
            act = _UNLUCKY
            at.receive(at.turn, drawn + top)
            at.table = at.table[:-1]
        else:
            act = _LUCKY if facing else _LAYS
            at.table += drawn
        if log:
            rule, targets = (self.answer_rule, top) if facing else (self.add_rule, ())
            log(Event(act, rule, at.turn, drawn, targets))
            if not at.stock:
                log(Event(_RING_GONE, rule))

    def _win(self, at: PilePosition, log: Log) -> None:
        winner = at.turn
        while at.hands[winner]:
            winner = at.after(winner)
        at.out = (winner,)
        at.result = Result(at.out, winner, None, self.win_rule.id)
        if log:
            log(Event(_WINS, self.win_rule, winner))
