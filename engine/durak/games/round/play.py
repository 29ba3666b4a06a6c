"""The play of a round game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any

from durak.games.core import events, traits
from durak.games.core import verbs as common_verbs
from durak.games.core.layout import Layout
from durak.games.core.play import Play
from durak.games.core.position import Position
from durak.games.core.single_pile import SinglePilePlay
from durak.games.core.standing import Standing
from durak.games.core.traits import Traits
from durak.games.core.view import View
from durak.games.core.worth import Worth
from durak.games.core.zones import DISCARD, HANDS, TABLE
from durak.games.round import rules
from durak.model.events import Event, EventKind, Log
from durak.model.moves import Move
from durak.model.rules import Rule
from durak.model.text import Message, Text

_FULL_ROUND = EventKind("round-full-round", TABLE, DISCARD)
_TWO_LEFT = EventKind("round-two-left")


@dataclass(frozen=True, eq=False)
class Duel:
    """Another way of playing, which takes over when a lead is due with only two in the game."""

    play: Play[Any]
    rule: Rule

    def take_over(self, at: Position, log: Log) -> Position:
        if log:
            log(Event(_TWO_LEFT, self.rule))
        layout = Layout(("",) * len(at.hands), trump=at.trump, lead=at.turn).with_cards(
            {HANDS: dict(enumerate(at.cards_in(HANDS))), DISCARD: at.discard}
        )
        duel = self.play.start(layout, log)
        duel.out = at.out
        return duel


@dataclass(frozen=True, eq=False, kw_only=True)
class Round(SinglePilePlay[Position]):
    """`takes` is how many cards a player takes from the bottom of the pile; `None` is all of them."""

    zones = (HANDS, TABLE, DISCARD)
    verbs = (common_verbs.LEAD, common_verbs.BEAT, common_verbs.TAKE)

    lead_rule: Rule = rules.LEAD
    answer_rule: Rule = rules.ANSWER
    duty_rule: Rule = rules.DUTY
    take_rule: Rule
    takes: int | None
    duel: Duel | None = None

    def start(self, layout: Layout, log: Log) -> Position:
        return self._ready(self._laid_out(layout), log)

    def as_it_lies(self, layout: Layout, seat: int, move: Move) -> Standing:
        at = self._laid_out(replace(layout, lead=seat))
        at.table = layout.cards(TABLE)
        return Standing(self._ready(at, None))

    def _laid_out(self, layout: Layout) -> Position:
        at = Position(
            play=self,
            hands=layout.packed_hands(),
            turn=layout.lead or 0,
            trump=layout.named_trump(),
            discard=layout.cards(DISCARD),
            out=layout.already_out(partial(layout.cards, HANDS), lambda seat: False),
        )
        at.turn = at.at_or_after(at.turn)
        return at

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
            log(Event(events.FACES if at.table else events.LEADS_NEXT, why, at.turn, at.table[-1:]))
        return self._ready(at, log)

    def stages(self) -> tuple[Play[Any], ...]:
        return (self, self.duel.play) if self.duel else (self,)

    def sensible_move(self, view: View, moves: Sequence[Move], worth: Worth, rng: Random) -> Move:
        if self.duel and view.defender is not None:
            return self.duel.play.sensible_move(view, moves, worth, rng)
        return super().sensible_move(view, moves, worth, rng)

    def traits(self) -> Traits:
        found = super().traits() | {"answer": Message("trait-answer-round"), "take": self._what_is_taken()}
        if self.duel:
            found["draw"] = self.duel.play.traits().get("draw", traits.NO)
        return found

    def _what_is_taken(self) -> Text:
        if self.takes is None:
            return traits.WHOLE_TABLE
        if self.takes == 1:
            return Message("trait-take-bottom-card")
        return Message("trait-take-bottom", takes=self.takes)

    def _ready(self, at: Position, log: Log) -> Position:
        if self.duel and not at.table and at.playing() == 2:
            return self.duel.take_over(at, log)
        return at
