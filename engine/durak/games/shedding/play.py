"""What a card does to the pile, and whose turn follows: the same in every shedding game."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from random import Random

from durak.games.core import events as common_events
from durak.games.core import rules as common
from durak.games.core import traits
from durak.games.core.layout import Layout
from durak.games.core.play import Play
from durak.games.core.traits import Traits
from durak.games.core.view import Result, View
from durak.games.core.worth import PRECIOUS, Worth
from durak.games.core.zones import DISCARD, HANDS, PILE, STOCK, TABLE
from durak.games.shedding import events, player, rules
from durak.games.shedding.position import SheddingPosition, to_match
from durak.games.shedding.zones import DOWN, UP
from durak.model.cards import ACE, CARDS, JOKER, Card, Cards
from durak.model.errors import SetupError
from durak.model.events import Event, Log, moved
from durak.model.moves import Move, Moves
from durak.model.rules import Rule
from durak.model.text import Message

TWO, SEVEN, EIGHT, TEN = 2, 7, 8, 10
#: The ranks that go on anything.
WILD = (TWO, TEN, JOKER)
_WORTH = {card: card.rank + PRECIOUS * (card.rank in WILD) for card in CARDS.values()}


def lowness(card: Card) -> int:
    """The order that decides who starts: three up to ace, then two, then joker."""
    return {TWO: ACE + 1, JOKER: ACE + 2}.get(card.rank, card.rank)


@lru_cache(maxsize=512)
def flips(count: int) -> Moves:
    return tuple(Move("flip", place=place) for place in range(1, count + 1))


@dataclass(frozen=True, eq=False, kw_only=True)
class Shedding(Play[SheddingPosition]):
    shape = "rows"
    trump_keys = ()

    sevens: bool = False
    eights: bool = False
    first_out_wins: bool = False

    @abstractmethod
    def can_play(self, layout: Layout, seat: int) -> bool:
        """Whether a seat starts with a card to play from."""

    @abstractmethod
    def openers(self, at: SheddingPosition, layout: Layout) -> tuple[int, ...]:
        """The seats that make an opening move."""

    def can_draw(self, layout: Layout, seat: int) -> bool:
        """Whether a seat starts with cards still to come."""
        return bool(layout.cards(STOCK))

    def first_player(self, at: SheddingPosition, log: Log) -> int:
        """Who starts after the opening, unless the start names a seat."""
        return 0

    def start(self, layout: Layout, log: Log) -> SheddingPosition:
        out = layout.already_out(partial(self.can_play, layout), partial(self.can_draw, layout))
        if out and self.first_out_wins:
            name = layout.seats[out[0]]
            raise SetupError(
                Message("shedding-over-already", name=name),
                self.keys[0],
                out[0],
            )
        at = SheddingPosition(
            play=self,
            hands=layout.packed_hands(),
            turn=0,
            table=layout.cards(PILE),
            stock=layout.cards(STOCK),
            discard=layout.cards(DISCARD),
            out=out,
            up=tuple(tuple(sorted(row)) for row in layout.each(UP)),
            down=layout.each(DOWN),
        )
        at.openers = self.openers(at, layout) if layout.opening else ()
        at.lead = layout.lead if at.openers else None
        at.turn = at.openers[0] if at.openers else at.at_or_after(layout.lead or 0)
        return at

    def close_opening_move(self, at: SheddingPosition, log: Log) -> None:
        at.openers = at.openers[1:]
        if at.openers:
            at.turn = at.openers[0]
        else:
            at.turn = at.at_or_after(self.first_player(at, log) if at.lead is None else at.lead)
            at.lead = None

    def traits(self) -> Traits:
        answer = Message("trait-answer-shedding")
        end = {"end": traits.FIRST_OUT_WINS} if self.first_out_wins else {}
        return {"answer": answer, "take": traits.WHOLE_TABLE, **end}

    def worth(self, pack: Cards, view: View) -> Worth:
        return _WORTH

    def sensible_move(self, view: View, moves: Sequence[Move], worth: Worth, rng: Random) -> Move:
        return player.choose(view, moves, worth, rng, partial(self.stands, top=to_match(view.table)))

    def upside_down(self, top: Card) -> bool:
        return self.sevens and top.rank == SEVEN

    def higher(self, card: Card, top: Card) -> bool:
        """By rank alone."""
        return not card.joker and (card.rank < top.rank if self.upside_down(top) else card.rank > top.rank)

    def stands(self, card: Card, top: Card | None) -> bool:
        return top is None or card.rank == top.rank or card.rank in WILD or self.higher(card, top)

    def order_rule(self, top: Card) -> Rule:
        """The rule under which a card is too low for `top`."""
        return rules.SEVENS if self.upside_down(top) else rules.RANKS

    def flip(self, at: SheddingPosition, place: int, rule: Rule, log: Log) -> Cards:
        down = at.down[at.turn]
        at.set_down(down[: place - 1] + down[place:])
        if log:
            log(Event(events.FLIPS, rule, at.turn, (down[place - 1],), number=place))
        return (down[place - 1],)

    def lay(self, at: SheddingPosition, cards: Cards, log: Log) -> bool:
        """Put cards of one rank on the pile. True if they stand, in which case they have their effect."""
        top, rank = at.to_match(), cards[0].rank
        at.table += cards
        if top and not self.stands(cards[0], top):
            if log:
                kind = events.FAILS_ON_SEVEN if self.upside_down(top) else events.FAILS
                log(Event(kind, self.order_rule(top), at.turn, cards, (top,)))
            return False
        if rank == JOKER or (rank == EIGHT and self.eights):
            at.direction = -at.direction
            if log:
                kind = events.CLOCKWISE if at.direction == 1 else events.ANTICLOCKWISE
                log(Event(kind, rules.JOKERS if rank == JOKER else rules.EIGHTS))
        elif log and not at.four_on_top():
            if rank == TWO:
                log(Event(events.RESETS, rules.TWO))
            elif self.upside_down(cards[0]):
                log(Event(events.GO_LOW, rules.SEVENS))
        return True

    def burn(self, at: SheddingPosition, rule: Rule, log: Log) -> None:
        if log:
            log(Event(events.BURNS, rule, at.turn, at.table, number=len(at.table)))
        at.discard += at.table
        at.table = ()

    def pick_up(self, at: SheddingPosition, rule: Rule, log: Log) -> None:
        """Take the whole pile into the hand."""
        if log:
            log(Event(events.TAKES, rule, at.turn, at.table, number=len(at.table)))
        at.receive(at.turn, at.table)
        at.table = ()

    def draw_up_to(self, at: SheddingPosition, size: int, rule: Rule, log: Log) -> None:
        """Fill the hand from the stock, while that lasts."""
        if at.stock and at.count(at.turn) < size:
            drawn = at.off_stock(size - at.count(at.turn))
            at.receive(at.turn, drawn)
            if log:
                log(Event(common_events.DRAWS, rule, at.turn, drawn))

    def close_turn(self, at: SheddingPosition, burnt: Rule | None, log: Log) -> None:
        """See who is out and who moves next; `burnt` is the rule under which the mover burnt the pile."""
        seat = at.turn
        if not (at.hands[seat] or at.up[seat] or at.down[seat]):
            at.go_out(seat, common.OUT, log)
            if self.first_out_wins:
                others = tuple(other for other in range(len(at.hands)) if other != seat)
                at.result = Result(at.out, seat, None, rules.FIRST_OUT.id, winners=(seat,), losers=others)
                if log:
                    log(Event(events.WINS, rules.FIRST_OUT, seat))
                return
            if at.playing() == 1:
                at.finish(log)
                return
        at.turn = at.at_or_after(seat, at.direction) if burnt else at.after(seat, at.direction)
        if log and burnt:
            log(Event(events.NEW_PILE, burnt, at.turn))


class HandsOnly(Shedding):
    """A shedding game with no rows, in which the cards dealt decide who makes the first move, and what it is."""

    def can_play(self, layout: Layout, seat: int) -> bool:
        return bool(layout.cards(HANDS, seat))

    def start(self, layout: Layout, log: Log) -> SheddingPosition:
        if layout.opening and layout.lead is not None:
            raise SetupError(Message("shedding-first-move-has-no-lead"), "lead")
        return super().start(layout, log)

    def play_from_hand(self, at: SheddingPosition, cards: Cards, rule: Rule, log: Log) -> None:
        if log:
            log(Event(events.PLAYS if at.table else events.OPENS, rule, at.turn, cards))
            log(moved(rule, at.turn, cards, HANDS, TABLE))
        at.spend(at.turn, cards)
        at.table += cards
        at.openers = ()
