"""The play of a pile game."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ClassVar

from durak.games.core import events, traits
from durak.games.core import verbs as common_verbs
from durak.games.core.layout import Layout
from durak.games.core.listing import one_by_one
from durak.games.core.position import Position, position
from durak.games.core.single_pile import SinglePilePlay
from durak.games.core.standing import Standing
from durak.games.core.traits import Traits
from durak.games.core.zones import DISCARD, HANDS, PILE, STOCK, TABLE
from durak.games.pile import rules
from durak.model.cards import ACE, Cards, Suit
from durak.model.events import Event, EventKind, Log
from durak.model.moves import TAKE, TAKE_ALL, Move, Moves
from durak.model.rules import Rule
from durak.model.text import Message, Text
from durak.model.verbs import Verb
from durak.model.zones import Zone

_ADDS = one_by_one("add")

_ADD = EventKind("pile-add", HANDS, TABLE)
_LAYS_NEXT = EventKind("pile-lays-next")
_NOTHING_TO_ADD = EventKind("pile-nothing-to-add")
_ADD_ONE = EventKind("pile-add-one")
_NOT_ALL = EventKind("pile-not-all")


@position
class PilePosition(Position):
    #: The player to move has dealt with the top card, and now lays one for the next player.
    adding: bool = False
    #: Each seat's own trump suit, where there is no common one. `None` for a seat that has none yet.
    trumps: tuple[Suit | None, ...] = ()
    #: Who will start play, for as long as opening questions are being asked.
    waiting: int | None = None

    def facts(self) -> dict[str, Any]:
        return {"trumps": self.trumps}


def graded_portion(pile: Cards, trump: Suit | None, for_plain: int, for_trump: int) -> int:
    """How many cards a take costs where that depends on the top one. The ace of trumps costs them all."""
    if pile and pile[-1].suit != trump:
        return for_plain
    return for_trump if pile and pile[-1].rank != ACE else len(pile)


@dataclass(frozen=True, eq=False, kw_only=True)
class Pile(SinglePilePlay[PilePosition]):
    """Beat and add, or take.

    `takes` is how many cards `take` takes from the top; `None` is all of them. With `may_take_all`, the whole
    pile is a second choice.
    """

    zones: tuple[Zone, ...] = (HANDS, PILE, DISCARD)
    verbs: tuple[Verb, ...] = (
        common_verbs.LEAD,
        common_verbs.BEAT,
        common_verbs.ADD,
        common_verbs.TAKE,
        common_verbs.TAKE_ALL,
    )

    #: A game that keeps more in its positions names its own class.
    position_class: ClassVar[type[PilePosition]] = PilePosition

    lead_rule: Rule = rules.LEAD
    answer_rule: Rule = rules.ANSWER
    duty_rule: Rule = rules.DUTY
    add_rule: Rule = rules.ADD
    after_take_rule: Rule = rules.AFTER_TAKE
    last_card_rule: Rule = rules.LAST_CARD
    take_rule: Rule
    takes: int | None = None
    may_take_all: bool = False
    #: After a beat with a last card, the next player lays any card instead of facing it.
    lays_after_last_beat: bool = False

    def start(self, layout: Layout, log: Log) -> PilePosition:
        out = self.already_out(layout)
        at = self.position_class(
            play=self,
            hands=layout.packed_hands(),
            turn=layout.lead or 0,
            trump=self.common_trump(layout),
            table=layout.cards(PILE),
            stock=layout.cards(STOCK),
            discard=layout.cards(DISCARD),
            out=out,
        )
        at.turn = at.at_or_after(at.turn)
        return at

    def as_it_lies(self, layout: Layout, seat: int, move: Move) -> Standing:
        if move.word != "add" or not layout.cards(PILE):
            return super().as_it_lies(layout, seat, move)
        at = self.start(replace(layout, lead=seat), None)
        at.adding = True
        return Standing(at, granted=Message("granted-just-beat"))

    def traits(self) -> Traits:
        if self.may_take_all:
            take: Text = traits.Wider(Message("trait-take-top-or-all"), traits.WHOLE_TABLE)
        elif self.takes:
            take = Message("trait-take-top", count=self.takes)
        else:
            take = traits.WHOLE_TABLE
        answer = Message("trait-answer-pile")
        return super().traits() | {"answer": answer, "take": take}

    def already_out(self, layout: Layout) -> tuple[int, ...]:
        return layout.already_out(partial(layout.cards, HANDS), lambda seat: layout.cards(STOCK))

    def common_trump(self, layout: Layout) -> Suit | None:
        return layout.named_trump()

    def portion(self, at: PilePosition) -> int:
        """How many cards `take` is good for; the pile may have fewer."""
        return self.takes or len(at.table)

    def taking_moves(self, at: PilePosition) -> Moves:
        return (TAKE, TAKE_ALL) if self.may_take_all and self.portion(at) < len(at.table) else (TAKE,)

    def moves(self, at: PilePosition) -> Moves:
        if at.adding and at.table:
            return _ADDS.all(at.hands[at.turn])
        return super().moves(at)

    def words(self, at: PilePosition) -> Collection[str]:
        if not at.table:
            return ("lead",)
        return ("add",) if at.adding else ("beat", "take", "take all")

    def spelled_out(self, at: PilePosition, move: Move) -> Move:
        if move == TAKE_ALL and self.portion(at) >= len(at.table):
            return TAKE
        return super().spelled_out(at, move)

    def refusal(self, at: PilePosition, move: Move) -> Event:
        if move.word == "add":
            return Event(_ADD_ONE, self.add_rule, at.turn, number=len(move.cards))
        if move == TAKE_ALL and not self.may_take_all:
            return Event(_NOT_ALL, self.take_rule, at.turn, number=self.portion(at))
        return super().refusal(at, move)

    def lay(self, at: PilePosition, move: Move, log: Log) -> None:
        if move.word != "add":
            super().lay(at, move, log)
            return
        if log:
            log(Event(_ADD, self.add_rule, at.turn, move.cards))
        at.spend(at.turn, move.cards)
        at.table += move.cards

    def take(self, at: PilePosition, move: Move, log: Log) -> None:
        count = len(at.table) if move == TAKE_ALL else self.portion(at)
        self.pick_up(at, at.table[-count:], at.table[:-count], self.take_rule, log)

    def after_last_beat(self, at: PilePosition, log: Log) -> None:
        """What follows a beat that empties the hand, before the turn ends."""
        if log:
            log(Event(_NOTHING_TO_ADD, self.last_card_rule, at.turn))

    def refill(self, at: PilePosition, log: Log) -> None:
        """What the mover draws at the end of a turn: nothing, unless a game says otherwise."""

    def hand_on(self, at: PilePosition, move: Move, log: Log) -> None:
        """Give the turn to the next player, and say what they face unless it is the card just laid for them."""
        at.turn = at.after(at.turn)
        if log and at.adding:
            log(Event(_LAYS_NEXT, self.last_card_rule, at.turn))
        elif log and move.word in ("beat", "take", "take all"):
            why = self.after_take_rule if not move.cards else self.answer_rule
            log(Event(events.FACES if at.table else events.LEADS_NEXT, why, at.turn, at.table[-1:]))

    def apply(self, at: PilePosition, move: Move, log: Log) -> Position:
        if move.cards:
            self.lay(at, move, log)
        else:
            self.take(at, move, log)
        emptied_by_beat = move.word == "beat" and at.playing() > 1
        if emptied_by_beat:
            if at.hands[at.turn]:
                at.adding = True
                return at
            self.after_last_beat(at, log)
        at.adding = emptied_by_beat and self.lays_after_last_beat
        self.refill(at, log)
        if self.close_turn(at, log, faced=not at.adding):
            self.hand_on(at, move, log)
        return at
