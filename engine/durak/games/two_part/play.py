"""The second part, which the games share: rounds on one pile, from which a taker picks up a single card."""

from abc import abstractmethod
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from durak.games.core import events, rules
from durak.games.core.layout import Layout
from durak.games.core.position import Position, position
from durak.games.core.single_pile import SinglePilePlay
from durak.games.core.zones import DISCARD, HANDS, STOCK, TABLE
from durak.games.round import rules as round_rules
from durak.model.cards import Cards
from durak.model.errors import SetupError
from durak.model.events import Event, EventKind, Log
from durak.model.moves import Move
from durak.model.rules import Gist, Rule
from durak.model.text import Message

FULL_ROUND = Rule("two-part.round")
OUT = Rule("common.out", wording=Message("rule-two-part-out"))
RULES = (round_rules.ANSWER, FULL_ROUND, OUT, rules.OVER, *rules.MANNERS)
ROUND_GIST = Gist(FULL_ROUND.id, Message("minute-two-part-round"))

_ROUND_IS_FULL = EventKind("two-part-round-is-full", TABLE, DISCARD)


@position
class TwoPartPosition(Position):
    collecting: bool = False
    round_size: int = 0  # how many were in the game when the pile was begun
    led_together: int = 0  # how many cards of a lead of several still lie on the pile

    def plays(self) -> int:
        """How many plays the pile has. What is left of a lead counts as one."""
        return len(self.table) - max(self.led_together - 1, 0)


P = TypeVar("P", bound=TwoPartPosition)


@dataclass(frozen=True, eq=False, kw_only=True)
class TwoPart(SinglePilePlay[P]):
    """A game adds its own first part, which lasts while the position is `collecting`."""

    lead_rule: Rule = round_rules.LEAD
    answer_rule: Rule = round_rules.ANSWER
    duty_rule: Rule
    take_rule: Rule

    @abstractmethod
    def collect(self, at: P, move: Move, log: Log) -> None:
        """Play a move of the first part."""

    @abstractmethod
    def taken(self, at: P) -> tuple[Cards, Cards]:
        """The card that a taker picks up, and what is left of the pile."""

    def lay_out(self, kind: type[P], layout: Layout) -> P:
        """What both parts' positions have. One with a stock is in the first part, and nobody is out in that."""
        at = kind(
            play=self,
            hands=layout.packed_hands(),
            turn=layout.lead or 0,
            stock=layout.cards(STOCK),
            discard=layout.cards(DISCARD),
            collecting=bool(layout.cards(STOCK)),
        )
        if not at.collecting:
            at.out = layout.already_out(partial(layout.cards, HANDS), lambda seat: False)
            at.turn = at.at_or_after(at.turn)
        return at

    def apply(self, at: P, move: Move, log: Log) -> Position:
        if at.collecting:
            self.collect(at, move, log)
        else:
            self._shed(at, move, log)
        return at

    def begin_shedding(self, at: P, leader: int, rule: Rule, log: Log) -> None:
        """End the first part. Whoever has collected nothing is out."""
        at.collecting, at.turn = False, leader
        for seat in (seat for seat, hand in enumerate(at.hands) if not hand):
            at.go_out(seat, OUT, log)
        if at.playing() < 2:
            at.finish(log)
        elif log:
            log(Event(events.LEADS_NEXT, rule, leader))

    def _shed(self, at: P, move: Move, log: Log) -> None:
        if move.word == "take":
            self.pick_up(at, *self.taken(at), self.take_rule, log)
            at.led_together = max(at.led_together - 1, 0)
        else:
            self.lay(at, move, log)
        if move.word == "lead":
            at.round_size, at.led_together = at.playing(), len(move.cards) if len(move.cards) > 1 else 0
        full = move.word == "beat" and at.plays() >= at.round_size
        if full:
            if log:
                log(Event(_ROUND_IS_FULL, FULL_ROUND, cards=at.table, number=at.round_size))
            at.discard, at.table = at.discard + at.table, ()
        if not at.table:
            at.round_size = at.led_together = 0
        if self.close_turn(at, log):
            at.turn = at.at_or_after(at.turn) if full else at.after(at.turn)
            if log and move.word != "lead":
                why = FULL_ROUND if full else self.take_rule if move.word == "take" else self.answer_rule
                log(Event(events.FACES if at.table else events.LEADS_NEXT, why, at.turn, at.table[-1:]))


def only_while_collecting(key: str) -> SetupError:
    return SetupError(Message("two-part-needs-a-stock", key=key), key)
