"""Shithead: play out the hand, then the face-up cards, then the face-down ones."""

from collections import Counter
from collections.abc import Collection
from itertools import combinations

from durak.games.core import rules as common
from durak.games.core import traits
from durak.games.core import verbs as common_verbs
from durak.games.core.game import Game, Kin, Origin
from durak.games.core.layout import Layout
from durak.games.core.listing import rank_groups, subsets
from durak.games.core.parts import Parts
from durak.games.core.traits import Traits
from durak.games.core.zones import DISCARD, HANDS, PILE, STOCK, TABLE
from durak.games.shedding import events, house_rules, rules, verbs
from durak.games.shedding import shithead_rules as own
from durak.games.shedding.play import TEN, Shedding, flips, lowness
from durak.games.shedding.position import SheddingPosition
from durak.games.shedding.setup import PACK, PLAYERS, ROW, ThreeRows
from durak.games.shedding.zones import DOWN, UP
from durak.model.cards import Cards, without
from durak.model.errors import SetupError
from durak.model.events import Event, EventKind, Log, moved
from durak.model.moves import TAKE, Move, Moves
from durak.model.rules import Rule
from durak.model.text import Message
from durak.model.verbs import Verb
from durak.model.zones import Audience, Zone

_DEALT = EventKind("shithead-dealt")
_EXPOSES = EventKind("shithead-exposes", HANDS, UP)
_STARTS = EventKind("shithead-starts", cards_seen_by=Audience.OWNER, masked=True)
_TAKES_WITH = EventKind("shithead-takes-with", UP, HANDS)
_THREE = EventKind("shithead-three")
_HAND_FIRST = EventKind("shithead-hand-first")
_DOWN_LAST = EventKind("shithead-down-last")
_PILE_ALONE = EventKind("shithead-pile-alone")
_ONE_WITH_PILE = EventKind("shithead-one-with-pile")
_MUST_FLIP = EventKind("shithead-must-flip")


class Shithead(Shedding):
    zones: tuple[Zone, ...] = (HANDS, UP, DOWN, STOCK, PILE, DISCARD)
    verbs: tuple[Verb, ...] = (verbs.PLAY, verbs.FLIP, verbs.EXPOSE, common_verbs.TAKE)
    face_up_rule = own.FACE_UP

    def can_play(self, layout: Layout, seat: int) -> bool:
        in_front = layout.cards(UP, seat) or layout.cards(DOWN, seat)
        return bool(layout.cards(HANDS, seat) or (in_front and not layout.cards(STOCK)))

    def openers(self, at: SheddingPosition, layout: Layout) -> tuple[int, ...]:
        seats = tuple(seat for seat in range(len(at.hands)) if seat not in at.out)
        for seat in seats:
            if at.count(seat) + len(at.up[seat]) < ROW + bool(at.stock):
                name = layout.seats[seat]
                raise SetupError(
                    Message("shithead-too-few-to-expose", name=name),
                    "hands",
                    seat,
                )
        return seats

    def traits(self) -> Traits:
        return super().traits() | {"lead": traits.ONE_RANK}

    def first_player(self, at: SheddingPosition, log: Log) -> int:
        cards = [(lowness(card), seat, card) for seat in range(len(at.hands)) for card in at.cards(seat)]
        if not cards:
            return 0
        _, seat, card = min(cards)
        if log:
            log(Event(_STARTS, own.FIRST, seat, (card,)))
        return seat

    def moves(self, at: SheddingPosition) -> Moves:
        hand, up = at.cards(at.turn), at.up[at.turn]
        if at.openers:
            return tuple(Move("expose", row) for row in dict.fromkeys(combinations(sorted(hand + up), ROW)))
        if not hand and not up:
            return flips(len(at.down[at.turn]))
        top = at.to_match()
        moves: Moves = ()
        for group in rank_groups(hand or tuple(sorted(up))):
            if self.stands(group[0], top):
                moves += subsets("play", group, 1 if group[0].joker else len(group))
        return moves + self.takes(hand, up) if at.table else moves

    def takes(self, hand: Cards, up: Cards) -> Moves:
        """The ways to take a pile that has cards."""
        return (TAKE,) if hand else subsets("take", up, 1)

    def words(self, at: SheddingPosition) -> Collection[str]:
        if at.openers:
            return ("expose",)
        return ("play", "flip", "take", "take C") if at.table else ("play", "flip")

    def refusal(self, at: SheddingPosition, move: Move) -> Event:
        hand, up, top = at.cards(at.turn), at.up[at.turn], at.to_match()
        if at.openers:
            return Event(_THREE, own.EXPOSE, at.turn, number=len(move.cards))
        if move.word == "flip" and (hand or up):
            return Event(_DOWN_LAST, own.FACE_DOWN, at.turn, number=len(hand + up))
        if move.word == "flip":
            return Event(events.NO_SUCH_PLACE, own.FACE_DOWN, at.turn, number=move.place or 0)
        if not hand and not up:
            return Event(_MUST_FLIP, own.FACE_DOWN, at.turn)
        if hand and Counter(move.cards) - Counter(hand):
            return Event(_HAND_FIRST, self.face_up_rule, at.turn, number=len(hand))
        if move.word == "take" and hand:
            return Event(_PILE_ALONE, own.TAKE, at.turn)
        if move.word == "take":
            return Event(_ONE_WITH_PILE, own.FACE_UP, at.turn)
        if len({card.rank for card in move.cards}) > 1:
            return Event(events.MIXED, own.PLAY, at.turn, move.cards)
        if top and not self.stands(move.cards[0], top):
            kind = events.TOO_HIGH if self.upside_down(top) else events.TOO_LOW
            return Event(kind, self.order_rule(top), at.turn, move.cards, (top,))
        return Event(events.ONE_JOKER, rules.JOKERS)

    def apply(self, at: SheddingPosition, move: Move, log: Log) -> SheddingPosition:
        seat, cards = at.turn, move.cards
        if at.openers:
            dealt_up = at.up[seat]
            at.receive(seat, dealt_up)
            at.spend(seat, cards)
            self.lay_row(at, cards)
            if log:
                log(moved(own.EXPOSE, seat, dealt_up, UP, HANDS))
                log(Event(_EXPOSES, own.EXPOSE, seat, cards))
            self.close_opening_move(at, log)
            return at
        burnt = None
        if move.word != "take":
            burnt = self._play(at, move, log)
        elif cards:
            if log:
                log(Event(_TAKES_WITH, own.FACE_UP, seat, cards))
                log(moved(own.FACE_UP, seat, at.table, TABLE, HANDS))
            at.set_up(without(at.up[seat], cards))
            at.table += cards
            self.pick_up(at, own.FACE_UP, None)
        else:
            self.pick_up(at, own.TAKE, log)
        self.close_turn(at, burnt, log)
        return at

    def _play(self, at: SheddingPosition, move: Move, log: Log) -> Rule | None:
        """Play or flip, and draw. Gives the rule under which the pile burnt, if it did."""
        seat, cards = at.turn, move.cards
        if move.place:
            cards = self.flip(at, move.place, own.FACE_DOWN, log)
        else:
            if log:
                rule, source = (own.PLAY, HANDS) if at.hands[seat] else (self.face_up_rule, UP)
                log(Event(events.PLAYS if at.table else events.OPENS, rule, seat, cards))
                log(moved(rule, seat, cards, source, TABLE))
            if at.hands[seat]:
                at.spend(seat, cards)
            else:
                self.leave_row(at, cards, log)
        if not self.lay(at, cards, log):
            self.pick_up(at, own.FACE_DOWN, log)
            return None
        burnt = own.TEN if cards[0].rank == TEN else rules.FOUR if at.four_on_top() else None
        if burnt:
            self.burn(at, burnt, log)
        self.draw_up_to(at, ROW, own.DRAW, log)
        return burnt

    def lay_row(self, at: SheddingPosition, cards: Cards) -> None:
        """Make the chosen cards the face-up row."""
        at.set_up(cards)

    def leave_row(self, at: SheddingPosition, cards: Cards, log: Log) -> None:
        """Take cards that are being played out of the face-up row."""
        at.set_up(without(at.up[at.turn], cards))


DEAL = ThreeRows(
    own.DEAL,
    (DOWN, UP, HANDS),
    _DEALT,
    Message("fact-deal-shithead"),
)


def _assemble(players: int) -> Parts:
    return Parts(PACK, DEAL, Shithead(), pack_rule=rules.PACK)


GAME = Game(
    id="shithead",
    family="shedding",
    order=170,
    origin=Origin("nordic", 1990),
    naming="attested",
    players=PLAYERS,
    options=house_rules.ALL,
    rules=(
        *own.OWN,
        *rules.BASIC,
        rules.OUT,
        rules.OVER,
        *common.MANNERS,
        *rules.OPTIONAL,
    ),
    minute=own.MINUTE,
    hallmark=Message("game-shithead.hallmark"),
    assemble=_assemble,
    kin=Kin("vandtia", "stated", Message("game-shithead.kin")),
)
