"""The play of Stortok: in Öberg's book an unbroken chain of beats, and in Lindskog's rounds with a stock."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from random import Random
from typing import Any

from durak.games.bout.supply import shown_trump
from durak.games.core import events, traits
from durak.games.core.layout import Layout
from durak.games.core.listing import one_by_one
from durak.games.core.position import Position, position
from durak.games.core.single_pile import SinglePilePlay
from durak.games.core.standing import Standing
from durak.games.core.verbs import ADD, BEAT, LEAD, TAKE
from durak.games.core.view import View
from durak.games.core.worth import Worth, by_victims
from durak.games.core.zones import DISCARD, HANDS, STOCK, TABLE
from durak.games.round import rules as round_rules
from durak.games.round.stortok import player, rules, trumps
from durak.model.cards import Card, Cards, Suit
from durak.model.events import Event, EventKind, Log
from durak.model.moves import Move, Moves
from durak.model.rules import Rule
from durak.model.text import Message
from durak.model.verbs import Verb
from durak.model.zones import Zone

_BEATS, _ADDS = one_by_one("beat"), one_by_one("add")

_ROUND_OVER = EventKind("stortok-round-over")
_BEGINS_ROUND = EventKind("stortok-begins-round", HANDS, TABLE)


@position
class StortokPosition(Position):
    #: Where there are rounds, how many players have yet to play to this one.
    to_play: int = 0

    def facts(self) -> dict[str, Any]:
        return {"turned": self.stock[-1] if self.stock else None, "low_trump": trumps.LOW[self.trump]}


@dataclass(frozen=True, eq=False, kw_only=True)
class Chain(SinglePilePlay[StortokPosition]):
    """Each player beats the top card, until one takes the pile."""

    zones: tuple[Zone, ...] = (HANDS, TABLE, DISCARD)
    verbs: tuple[Verb, ...] = (LEAD, BEAT, TAKE)

    lead_rule: Rule = round_rules.LEAD
    answer_rule: Rule = round_rules.ANSWER
    duty_rule: Rule = rules.TAKE
    beat_rule: Rule = rules.TRUMPS

    def start(self, layout: Layout, log: Log) -> StortokPosition:
        stock = layout.cards(STOCK)
        at = StortokPosition(
            play=self,
            hands=layout.packed_hands(),
            turn=0,
            trump=shown_trump(stock, layout.trump, "trump") or layout.named_trump(),
            stock=stock,
            discard=layout.cards(DISCARD),
            out=layout.already_out(partial(layout.cards, HANDS), lambda seat: stock),
        )
        at.turn = at.at_or_after(self._first_leader(layout))
        return at

    def as_it_lies(self, layout: Layout, seat: int, move: Move) -> Standing:
        return Standing(self._with_pile(layout, seat))

    def beating_moves(self, at: StortokPosition) -> Moves:
        return _BEATS.all(at.hands[at.turn] & trumps.winners(at.table[-1], at.trump))

    def beat_kind(self, at: StortokPosition, card: Card) -> EventKind:
        return trumps.beat_kind(card, at.table[-1], at.trump)

    def too_weak(self, at: StortokPosition, card: Card) -> EventKind:
        return trumps.why_too_weak(card, at.table[-1], at.trump)

    def apply(self, at: StortokPosition, move: Move, log: Log) -> StortokPosition:
        if move.word == "take":
            self.pick_up(at, at.table, (), rules.TAKE, log)
            at.turn, at.to_play = self._leader_after_take(at), 0
            if log:
                log(Event(events.LEADS_NEXT, rules.TAKE, at.turn))
            return at
        self.lay(at, move, log)
        if self.close_turn(at, log):
            self._pass_turn(at, move, log)
        return at

    def worth(self, pack: Cards, view: View) -> Worth:
        return _worth(pack, view.trump)

    def sensible_move(self, view: View, moves: Sequence[Move], worth: Worth, rng: Random) -> Move:
        return player.choose(view, moves, worth, rng)

    def traits(self) -> traits.Traits:
        return super().traits() | {"answer": Message("trait-answer-round"), "take": traits.WHOLE_TABLE}

    def _with_pile(self, layout: Layout, seat: int) -> StortokPosition:
        at = self.start(replace(layout, lead=seat, opening=False), None)
        at.table = layout.cards(TABLE)
        return at

    def _first_leader(self, layout: Layout) -> int:
        if layout.opening and layout.lead is None:
            return len(layout.seats) - 1
        return layout.lead or 0

    def _leader_after_take(self, at: StortokPosition) -> int:
        return at.after(at.turn)

    def _pass_turn(self, at: StortokPosition, move: Move, log: Log) -> None:
        at.turn = at.after(at.turn)
        if log and move.word == "beat":
            log(Event(events.FACES, self.answer_rule, at.turn, at.table[-1:]))


@dataclass(frozen=True, eq=False, kw_only=True)
class Rounds(Chain):
    """Every card played is replaced from the stock, and a full round is followed by another on the same pile."""

    zones: tuple[Zone, ...] = (HANDS, TABLE, STOCK, DISCARD)
    verbs: tuple[Verb, ...] = (LEAD, BEAT, ADD, TAKE)

    def as_it_lies(self, layout: Layout, seat: int, move: Move) -> Standing:
        """A pile does not show where its last round began, so the move says whether that is over."""
        at = self._with_pile(layout, seat)
        if at.table and move.word == "add" and len(at.table) >= at.playing():
            return Standing(at, granted=Message("granted-round-over"))
        at.to_play = max(1, at.playing() - len(at.table)) if at.table else 0
        return Standing(at)

    def moves(self, at: StortokPosition) -> Moves:
        return _ADDS.all(at.hands[at.turn]) if _between_rounds(at) else super().moves(at)

    def words(self, at: StortokPosition) -> Collection[str]:
        return ("add",) if _between_rounds(at) else super().words(at)

    def refusal(self, at: StortokPosition, move: Move) -> Event:
        if move.word == "add":
            return Event(events.ONE_CARD, rules.ROUND, cards=move.cards)
        return super().refusal(at, move)

    def lay(self, at: StortokPosition, move: Move, log: Log) -> None:
        at.to_play = (at.to_play if move.word == "beat" else at.playing()) - 1
        if log and move.word == "add":
            log(Event(_BEGINS_ROUND, rules.ROUND, at.turn, move.cards))
        super().lay(at, move, None if move.word == "add" else log)
        if drawn := at.stock[:1]:
            at.stock = at.stock[1:]
            at.receive(at.turn, drawn)
            if log:
                log(Event(events.DRAWS, rules.DRAW, at.turn, drawn))

    def _first_leader(self, layout: Layout) -> int:
        return layout.lead or 0

    def _leader_after_take(self, at: StortokPosition) -> int:
        return at.after(at.turn, -1)

    def _pass_turn(self, at: StortokPosition, move: Move, log: Log) -> None:
        if at.to_play:
            super()._pass_turn(at, move, log)
            return
        at.turn = at.at_or_after(at.turn)
        if log:
            log(Event(_ROUND_OVER, rules.ROUND, at.turn))


def _between_rounds(at: StortokPosition) -> bool:
    return bool(at.table) and not at.to_play


@lru_cache(maxsize=8)
def _worth(pack: Cards, high: Suit | None) -> Worth:
    return by_victims(pack, partial(trumps.wins, high=high))
