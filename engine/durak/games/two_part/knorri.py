"""Knorri: cards are collected from an open table, and then shed. Diamonds are trumps, but do not beat clubs."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile
from random import Random

from durak.games.core import gists
from durak.games.core import verbs as common_verbs
from durak.games.core.beating import beats
from durak.games.core.dealing import Deal
from durak.games.core.game import Game, Kin, Origin
from durak.games.core.layout import Layout
from durak.games.core.listing import singles
from durak.games.core.parts import Parts
from durak.games.core.position import position
from durak.games.core.standing import Standing
from durak.games.core.traits import Traits
from durak.games.core.view import View
from durak.games.core.worth import Worth, by_victims
from durak.games.core.zones import DISCARD, HANDS, STOCK
from durak.games.core.zones import TABLE as PILE
from durak.games.round import rules as round_rules
from durak.games.two_part import play as two_part
from durak.games.two_part.play import TwoPart, TwoPartPosition, only_while_collecting
from durak.model.cards import CARDS, CLUBS, DIAMONDS, Card, Cards, Suit, pack, without
from durak.model.errors import SetupError
from durak.model.events import Event, EventKind, Log
from durak.model.hands import holds
from durak.model.moves import DRAW, Move, Moves, in_order
from durak.model.rules import Gist, Rule
from durak.model.text import Message, Text

OPEN_CARDS = 9
_TWO = CARDS["2♣"]
_CLUBS_UPWARDS = tuple(sorted(card for card in pack(52) if card.suit == CLUBS))

DEAL = Rule("knorri.deal")
COLLECT = Rule("knorri.collect")
LAST_TAKE = Rule("knorri.last-take")
FIRST_LEAD = Rule("knorri.first-lead")
BEAT = Rule("knorri.beat")
TAKE = Rule("knorri.take")

#: The open cards while collecting, and then the pile. A position may fill it in the first part.
TABLE = replace(PILE, in_position=True, written_as="")

_TAKE = replace(
    common_verbs.TAKE, wording="verb-knorri-take", prompt=Message("knorri-prompt"), from_table=True
)

_LAID_OUT = EventKind("knorri-laid-out")
_STAYS = EventKind("knorri-stays", STOCK, TABLE)
_MUST_TAKE = EventKind("knorri-must-take", STOCK, TABLE)
_TAKES = EventKind("knorri-takes", TABLE, HANDS)
_GETS_THE_REST = EventKind("knorri-gets-the-rest", TABLE, HANDS)
_HAS_THE_TWO = EventKind("knorri-has-the-two")
_CANNOT_TAKE = EventKind("knorri-cannot-take")
_NOT_A_RUN = EventKind("knorri-not-a-run")
_NOT_A_CLUB = EventKind("knorri-not-a-club")


@position
class KnorriPosition(TwoPartPosition):
    taking: bool = False  # whether the table's last card has just been drawn, and waits for its take
    last_taker: int = 0
    two_is_due: bool = False


class _OpenTable(Deal):
    trump_fact = Message("fact-trump-diamonds-not-clubs")

    @property
    def hands_fact(self) -> Text:
        return Message("fact-deal-open-table", open=OPEN_CARDS)

    def lay_out(self, deck: Cards, layout: Layout, log: Log) -> Layout:
        if log:
            log(Event(_LAID_OUT, DEAL, len(layout.seats) - 1, number=OPEN_CARDS))
        return layout.with_cards({TABLE: deck[:OPEN_CARDS], STOCK: deck[OPEN_CARDS:]})


def _trump_against(target: Card) -> Suit | None:
    return None if target.suit == CLUBS else DIAMONDS


@lru_cache(maxsize=1)
def _worth(cards: Cards) -> Worth:
    return by_victims(cards, lambda card, target: beats(card, target, _trump_against(target)))


def _within_reach(table: Cards) -> Cards:
    """What the table's last card may take: what it beats, but in its own suit if it can."""
    *lying, drawn = table
    beaten = sorted({card for card in lying if beats(drawn, card, _trump_against(card))})
    return tuple([card for card in beaten if card.suit == drawn.suit] or beaten)


@dataclass(frozen=True, eq=False, kw_only=True)
class Knorri(TwoPart[KnorriPosition]):
    zones = (HANDS, TABLE, STOCK, DISCARD)
    verbs = (common_verbs.DRAW, common_verbs.LEAD, common_verbs.BEAT, _TAKE)
    trump_keys = ()

    def start(self, layout: Layout, log: Log) -> KnorriPosition:
        at = self.lay_out(KnorriPosition, layout)
        at.trump, at.table = DIAMONDS, layout.cards(TABLE)
        if at.table and not at.collecting:
            raise only_while_collecting(TABLE.name)
        if at.collecting or layout.opening:
            if not (_TWO in at.table + at.stock or holds(sum(at.hands), _TWO)):
                raise SetupError(Message("knorri-no-two"), HANDS.name)
            at.two_is_due = True
        if at.collecting:
            at.last_taker = len(at.hands) - 1
        elif at.two_is_due:
            if layout.lead is not None:
                raise SetupError(Message("knorri-no-choice-of-lead"), "lead")
            at.turn = self._holder_of_two(at, log)
        return at

    def as_it_lies(self, layout: Layout, seat: int, move: Move) -> Standing:
        """The kind of move tells which part is meant. A card is taken with the one that was named last."""
        at = KnorriPosition(play=self, hands=layout.packed_hands(), turn=seat, trump=DIAMONDS)
        at.table, at.round_size = layout.cards(TABLE), len(at.hands)
        if move.word == "take" and move.cards and len(at.table) > 1:
            at.collecting = at.taking = True
            return Standing(at, granted=Message("granted-last-card-drawn"))
        if move == DRAW and layout.cards(STOCK):
            at.collecting, at.stock = True, layout.cards(STOCK)
        elif move.word == "lead" and len(move.cards) > 1:
            at.two_is_due = True
            return Standing(at, granted=Message("granted-first-lead"))
        return Standing(at)

    def trump(self, at: KnorriPosition) -> Suit | None:
        return _trump_against(at.table[-1])

    def too_weak(self, at: KnorriPosition, card: Card) -> EventKind:
        return _NOT_A_CLUB if at.table[-1].suit == CLUBS != card.suit else super().too_weak(at, card)

    def moves(self, at: KnorriPosition) -> Moves:
        if at.collecting:
            return tuple(map(singles("take").__getitem__, _within_reach(at.table))) if at.taking else (DRAW,)
        if at.two_is_due:
            run = tuple(takewhile(lambda card: holds(at.hands[at.turn], card), _CLUBS_UPWARDS))
            return tuple(Move("lead", run[:length]) for length in range(1, len(run) + 1))
        return super().moves(at)

    def words(self, at: KnorriPosition) -> Collection[str]:
        if at.collecting:
            return ("take C",) if at.taking else ("draw",)
        return super().words(at)

    def held(self, at: KnorriPosition) -> Cards:
        return at.table if at.taking else super().held(at)

    def refusal(self, at: KnorriPosition, move: Move) -> Event:
        if at.collecting:
            return Event(_CANNOT_TAKE, COLLECT, cards=at.table[-1:], targets=_within_reach(at.table))
        if at.two_is_due:
            return Event(_NOT_A_RUN, FIRST_LEAD, cards=move.cards)
        return super().refusal(at, move)

    def lay(self, at: KnorriPosition, move: Move, log: Log) -> None:
        super().lay(at, in_order(move), log)
        at.two_is_due = False

    def taken(self, at: KnorriPosition) -> tuple[Cards, Cards]:
        return at.table[:1], at.table[1:]

    def traits(self) -> Traits:
        own = {"answer": Message("trait-answer-two-part"), "take": Message("trait-take-bottom-card")}
        return super().traits() | own

    def worth(self, pack: Cards, view: View) -> Worth:
        return _worth(pack)

    def sensible_move(self, view: View, moves: Sequence[Move], worth: Worth, rng: Random) -> Move:
        """Collect the strongest card on offer, and open with the longest run."""
        if moves[0].word == "take":
            return max(moves, key=lambda move: worth[move.cards[0]])
        if len(moves[-1].cards) > 1:
            return moves[-1]
        return super().sensible_move(view, moves, worth, rng)

    def collect(self, at: KnorriPosition, move: Move, log: Log) -> None:
        if move.cards:
            pair = at.table[-1:] + move.cards
            if log:
                log(Event(_TAKES, COLLECT, at.turn, pair))
            at.receive(at.turn, pair)
            at.table, at.taking, at.last_taker = without(at.table, pair), False, at.turn
        else:
            at.table, at.stock = at.table + at.stock[:1], at.stock[1:]
            at.taking = bool(_within_reach(at.table))
            if log:
                log(Event(_MUST_TAKE if at.taking else _STAYS, COLLECT, at.turn, at.table[-1:]))
        if at.taking:
            return
        if at.stock:
            at.turn = at.after(at.turn)
            return
        if log and at.table:
            log(Event(_GETS_THE_REST, LAST_TAKE, at.last_taker, at.table))
        at.receive(at.last_taker, at.table)
        leader = self._holder_of_two(at, log)
        at.table, at.last_taker = (), 0
        self.begin_shedding(at, leader, FIRST_LEAD, log)

    def _holder_of_two(self, at: KnorriPosition, log: Log) -> int:
        """A referee's table may lack the card."""
        holder = next((seat for seat, hand in enumerate(at.hands) if holds(hand, _TWO)), at.last_taker)
        if log:
            log(Event(_HAS_THE_TWO, FIRST_LEAD, holder))
        return holder


GAME = Game(
    id="knorri",
    family="two-part",
    order=154,
    origin=Origin("finland", 1862),
    aliases=(Message("game-knorri.alias"),),
    naming="attested",
    players=range(3, 9),
    rules=(DEAL, COLLECT, LAST_TAKE, FIRST_LEAD, round_rules.LEAD, BEAT, TAKE, *two_part.RULES),
    minute=(
        gists.AIM,
        Gist(DEAL.id, Message("minute-knorri-deal")),
        Gist(COLLECT.id, Message("minute-knorri-collect")),
        Gist(FIRST_LEAD.id, Message("minute-knorri-first-lead")),
        Gist(TAKE.id, Message("minute-knorri-take")),
        Gist(BEAT.id, Message("minute-knorri-beat")),
        two_part.ROUND_GIST,
    ),
    assemble=lambda players: Parts(
        pack(52), _OpenTable(), Knorri(beat_rule=BEAT, duty_rule=TAKE, take_rule=TAKE)
    ),
    kin=Kin("krugovoy", "alike", Message("game-knorri.kin")),
)
