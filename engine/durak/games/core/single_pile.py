"""Play on a single pile, where each player in turn faces its top card: the round and pile families."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import TypeVar

from durak.games.core import events, rules, single_pile_player
from durak.games.core.beating import beat_kind, beats, why_too_weak
from durak.games.core.listing import one_by_one
from durak.games.core.play import Play, Shape
from durak.games.core.position import Position
from durak.games.core.traits import Traits, yes_if
from durak.games.core.view import View
from durak.games.core.worth import Worth, by_victims, mover
from durak.model.cards import Card, Cards, Suit
from durak.model.events import Event, EventKind, Log
from durak.model.hands import only
from durak.model.moves import TAKE, Move, Moves
from durak.model.rules import Rule

P = TypeVar("P", bound=Position)

_LEADS, _BEATS = one_by_one("lead"), one_by_one("beat")


@lru_cache(maxsize=512)
def winners(top: Card, trump: Suit | None) -> int:
    """The mask that keeps the cards which beat `top`."""
    return only(lambda card: beats(card, top, trump))


@lru_cache(maxsize=64)
def _worth(pack: Cards, trump: Suit | None) -> Worth:
    return by_victims(pack, lambda card, target: beats(card, target, trump))


@dataclass(frozen=True, eq=False, kw_only=True)
class SinglePilePlay(Play[P]):
    """Lead one card, beat the top card, or take. A subclass's `apply` says what follows each."""

    shape: Shape = "pile"

    lead_rule: Rule
    answer_rule: Rule
    duty_rule: Rule
    beat_rule: Rule = rules.BEAT
    must_beat: bool = False
    last_answer: bool = False

    def trump(self, at: P) -> Suit | None:
        """The suit that is trumps for the player to move."""
        return at.trump

    def worth(self, pack: Cards, view: View) -> Worth:
        return _worth(pack, view.trumps[mover(view)] if view.trumps else view.trump)

    def sensible_move(self, view: View, moves: Sequence[Move], worth: Worth, rng: Random) -> Move:
        return single_pile_player.choose(view, moves, worth, rng)

    def beating_moves(self, at: P) -> Moves:
        return _BEATS.all(at.hands[at.turn] & winners(at.table[-1], self.trump(at)))

    def beat_kind(self, at: P, card: Card) -> EventKind:
        """The sentence for a card that beats the top one."""
        return beat_kind(card, at.table[-1], self.trump(at))

    def too_weak(self, at: P, card: Card) -> EventKind:
        """The sentence for a card that does not."""
        return why_too_weak(card, at.table[-1], self.trump(at))

    def taking_moves(self, at: P) -> Moves:
        return (TAKE,)

    def traits(self) -> Traits:
        return {"must_beat": yes_if(self.must_beat), "draw": yes_if(self.last_answer)}

    def moves(self, at: P) -> Moves:
        if not at.table:
            return _LEADS.all(at.hands[at.turn])
        beating = self.beating_moves(at)
        return beating if beating and self.must_beat else beating + self.taking_moves(at)

    def words(self, at: P) -> Collection[str]:
        return ("beat", *(move.word for move in self.taking_moves(at))) if at.table else ("lead",)

    def spelled_out(self, at: P, move: Move) -> Move:
        return replace(move, targets=()) if move.targets == at.table[-1:] else move

    def refusal(self, at: P, move: Move) -> Event:
        if move.word == "lead":
            return Event(events.ONE_CARD, self.lead_rule, cards=move.cards)
        if move.word != "beat":
            return Event(events.COULD_BEAT, self.duty_rule, at.turn, self.beating_moves(at)[0].cards)
        if move.targets:
            return Event(events.NOT_ON_TOP, self.answer_rule, cards=at.table[-1:])
        if len(move.cards) > 1:
            return Event(events.ONE_CARD, self.answer_rule, cards=move.cards)
        kind = self.too_weak(at, move.cards[0])
        return Event(kind, self.beat_rule, at.turn, move.cards, at.table[-1:])

    def lay(self, at: P, move: Move, log: Log) -> None:
        """Put the card of a `lead` or a `beat` on the pile."""
        if log and move.word == "lead":
            log(Event(events.LEAD, self.lead_rule, at.turn, move.cards))
        elif log:
            kind = self.beat_kind(at, move.cards[0])
            log(Event(kind, self.beat_rule, at.turn, move.cards, at.table[-1:]))
        at.spend(at.turn, move.cards)
        at.table += move.cards

    def pick_up(self, at: P, cards: Cards, left: Cards, rule: Rule, log: Log) -> None:
        """The player to move takes `cards` and leaves the rest of the pile."""
        if log:
            log(Event(events.TAKE, rule, at.turn, cards))
            if self.beating_moves(at):
                log(Event(events.TOOK_FREELY, self.duty_rule, at.turn))
        at.receive(at.turn, cards)
        at.table = left

    def close_turn(self, at: P, log: Log, *, faced: bool = True) -> bool:
        """See whether the mover is out and whether that ends the game. True if play goes on.

        `faced`: the next player has to answer the top card, if there is one.
        """
        was_last_answer = at.playing() == 1
        if not at.hands[at.turn]:
            at.go_out(at.turn, rules.OUT, log)
        if at.playing() > 1:
            return True
        if was_last_answer:
            at.finish(log, rules.OVER if at.playing() else rules.LAST_ANSWER)
        elif self.last_answer and faced and at.table:
            if log:
                log(Event(events.LAST_ANSWER, rules.LAST_ANSWER, at.after(at.turn)))
            return True
        else:
            at.finish(log)
        return False
