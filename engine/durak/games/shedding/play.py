"""What a card does to the pile, and whose turn follows: the same in every shedding game."""

from abc import abstractmethod
from dataclasses import dataclass
from functools import cache

from durak.games.core import rules as common
from durak.games.core import traits
from durak.games.core.layout import Layout
from durak.games.core.play import Play
from durak.games.core.traits import Traits
from durak.games.core.view import Result
from durak.games.shedding import acts, rules
from durak.games.shedding.position import SheddingPosition
from durak.model.cards import JOKER, Card, Cards
from durak.model.errors import SetupError
from durak.model.events import Event, Log
from durak.model.moves import Move, Moves
from durak.model.rules import Rule
from durak.model.text import Text

TWO, SEVEN, EIGHT, TEN = 2, 7, 8, 10
#: The ranks that go on anything.
WILD = (TWO, TEN, JOKER)


@cache
def flips(count: int) -> Moves:
    return tuple(Move("flip", place=place) for place in range(1, count + 1))


@dataclass(frozen=True, eq=False, kw_only=True)
class Shedding(Play[SheddingPosition]):
    shape = "rows"

    sevens: bool
    eights: bool
    first_out_wins: bool

    @abstractmethod
    def can_play(self, layout: Layout, seat: int) -> bool:
        """Whether a seat starts with a card to play from."""

    @abstractmethod
    def openers(self, at: SheddingPosition, layout: Layout) -> tuple[int, ...]:
        """The seats that make an opening move."""

    def first_player(self, at: SheddingPosition, log: Log) -> int:
        """Who starts after the opening, unless the start names a seat."""
        return 0

    def start(self, layout: Layout, log: Log) -> SheddingPosition:
        out = layout.already_out(
            lambda seat: self.can_play(layout, seat), lambda seat: layout.stock or layout.reserve.get(seat)
        )
        if out and self.first_out_wins:
            name = layout.seats[out[0]]
            raise SetupError(
                Text(
                    f"{name} has no cards, so under first_out_wins the game is over already. Give {name} a card.",
                    f"У игрока {name} нет карт, а значит, при first_out_wins игра уже окончена. Дайте ему карту.",
                ),
                self.keys[0],
                out[0],
            )
        at = SheddingPosition(
            play=self,
            hands=layout.packed_hands(),
            turn=0,
            table=layout.pile,
            stock=layout.stock,
            discard=layout.discard,
            out=out,
            up=tuple(tuple(sorted(row)) for row in layout.each(layout.up)),
            down=layout.each(layout.down),
            reserve=layout.each(layout.reserve) if "reserve" in self.keys else (),
            lead=layout.lead,
        )
        at.openers = self.openers(at, layout) if layout.opening else ()
        at.turn = at.openers[0] if at.openers else at.at_or_after(layout.lead or 0)
        return at

    def close_opening_move(self, at: SheddingPosition, log: Log) -> None:
        at.openers = at.openers[1:]
        if at.openers:
            at.turn = at.openers[0]
        else:
            at.turn = at.at_or_after(self.first_player(at, log) if at.lead is None else at.lead)

    def traits(self) -> Traits:
        answer = Text(
            "play an equal or higher card of any suit", "кладут равную или старшую карту любой масти"
        )
        end = {"end": traits.FIRST_OUT_WINS} if self.first_out_wins else {}
        return {"answer": answer, "take": traits.WHOLE_TABLE, **end}

    def held(self, at: SheddingPosition) -> Cards:
        return at.cards(at.turn) + at.up[at.turn]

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
            log(Event(acts.FLIPS, rule, at.turn, (down[place - 1],), number=place))
        return (down[place - 1],)

    def lay(self, at: SheddingPosition, cards: Cards, log: Log) -> bool:
        """Put cards of one rank on the pile. True if they stand, in which case they have their effect."""
        top, rank = at.to_match(), cards[0].rank
        at.table += cards
        if top and not self.stands(cards[0], top):
            if log:
                log(Event(acts.FAILS, self.order_rule(top), at.turn, cards, (top,)))
            return False
        if rank == JOKER or (rank == EIGHT and self.eights):
            at.direction = -at.direction
            if log:
                log(Event(acts.TURNS[at.direction], rules.JOKERS if rank == JOKER else rules.EIGHTS))
        elif log and not at.four_on_top():
            if rank == TWO:
                log(Event(acts.RESETS, rules.TWO))
            elif self.upside_down(cards[0]):
                log(Event(acts.GO_LOW, rules.SEVENS))
        return True

    def burn(self, at: SheddingPosition, rule: Rule, log: Log) -> None:
        if log:
            log(Event(acts.BURNS, rule, at.turn, number=len(at.table)))
        at.discard += at.table
        at.table = ()

    def close_turn(self, at: SheddingPosition, burnt: Rule | None, log: Log) -> None:
        """See who is out and who moves next; `burnt` is the rule under which the mover burnt the pile."""
        seat = at.turn
        if not (at.hands[seat] or at.up[seat] or at.down[seat]):
            at.go_out(seat, common.OUT, log)
            if self.first_out_wins:
                at.result = Result(at.out, seat, None, rules.FIRST_OUT.id)
                if log:
                    log(Event(acts.WINS, rules.FIRST_OUT, seat))
                return
            if at.playing() == 1:
                at.finish(log)
                return
        at.turn = at.at_or_after(seat, at.direction) if burnt else at.after(seat, at.direction)
        if log and burnt:
            log(Event(acts.NEW_PILE, burnt, at.turn))
