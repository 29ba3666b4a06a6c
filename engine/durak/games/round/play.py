"""The play of a round game."""

from dataclasses import dataclass
from typing import Any

from durak.games.core import acts, traits
from durak.games.core.facing import SinglePilePlay
from durak.games.core.layout import Layout
from durak.games.core.play import Play
from durak.games.core.position import Position
from durak.games.core.traits import Traits
from durak.games.round import rules
from durak.model.events import Event, EventKind, Log
from durak.model.hands import cards_in
from durak.model.moves import Move
from durak.model.rules import Rule
from durak.model.text import Text, plural_ru

_FULL_ROUND = EventKind(
    "discard",
    Text(
        "The round is complete: {count} go to the discard.",
        "Круг пройден: {count} — в отбой.",
    ),
)
_TWO_LEFT = EventKind(
    "duel",
    Text("Only two are in the game, so the rules change.", "Игроков всего двое, и правила меняются."),
)


@dataclass(frozen=True, eq=False)
class Duel:
    """Another way of playing, which takes over when a lead is due with only two in the game."""

    play: Play[Any]
    rule: Rule

    def take_over(self, at: Position, log: Log) -> Position:
        if log:
            log(Event(_TWO_LEFT, self.rule))
        seats = ("",) * len(at.hands)
        layout = Layout(
            seats,
            hands=dict(enumerate(map(cards_in, at.hands))),
            discard=at.discard,
            trump=at.trump,
            lead=at.turn,
        )
        duel = self.play.start(layout, log)
        duel.out = at.out
        return duel


@dataclass(frozen=True, eq=False, kw_only=True)
class Round(SinglePilePlay[Position]):
    """`takes` is how many cards a player takes from the bottom of the pile; `None` is all of them."""

    keys = ("hands", "trump")

    lead_rule: Rule = rules.LEAD
    answer_rule: Rule = rules.ANSWER
    duty_rule: Rule = rules.DUTY
    take_rule: Rule
    takes: int | None
    duel: Duel | None = None

    def start(self, layout: Layout, log: Log) -> Position:
        at = Position(
            play=self,
            hands=layout.packed_hands(),
            turn=layout.lead or 0,
            trump=layout.named_trump(),
            discard=layout.discard,
            out=layout.already_out(layout.hands.get, lambda seat: False),
        )
        at.turn = at.at_or_after(at.turn)
        return self._ready(at, log)

    def apply(self, at: Position, move: Move, log: Log) -> Position:
        cleared = False
        if move.word == "take":
            taken = at.table[: self.takes]
            self.pick_up(at, taken, at.table[len(taken) :], self.take_rule, log)
            why = self.take_rule
        else:
            self.lay(at, move, log)
            cleared = move.word == "beat" and len(at.table) >= sum(map(bool, at.hands))
            why = rules.DISCARD if cleared else rules.ANSWER
        if cleared:
            if log:
                log(Event(_FULL_ROUND, rules.DISCARD, cards=at.table))
            at.discard += at.table
            at.table = ()
        if not self.close_turn(at, log):
            return at
        at.turn = at.at_or_after(at.turn) if cleared else at.after(at.turn)
        if log and move.word != "lead":
            log(Event(acts.FACES if at.table else acts.LEADS_NEXT, why, at.turn, at.table[-1:]))
        return self._ready(at, log)

    def traits(self) -> Traits:
        return {
            "answer": Text(
                "beat the top card; the next player must beat yours",
                "бьют верхнюю карту, а следующий бьёт побившую",
            ),
            "take": self._what_is_taken(),
        }

    def _what_is_taken(self) -> Text:
        if self.takes is None:
            return traits.WHOLE_TABLE
        if self.takes == 1:
            return Text("the bottom card only", "только нижнюю карту")
        cards = plural_ru(self.takes, "карту", "карты", "карт")
        return Text(f"the bottom {self.takes} cards", f"{self.takes} {cards} снизу")

    def _ready(self, at: Position, log: Log) -> Position:
        if self.duel and not at.table and at.playing() == 2:
            return self.duel.take_over(at, log)
        return at
