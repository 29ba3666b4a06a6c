"""The course of a bout. What may be led, what beats and who draws are parts that a game plugs in."""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from random import Random

from durak.games.bout import begun, disputed, events, partner, player, rules, verbs, zones
from durak.games.bout.attack import Leads, Limit
from durak.games.bout.defence import Defence
from durak.games.bout.position import BoutPosition
from durak.games.bout.supply import Supply
from durak.games.bout.swap import Swap
from durak.games.bout.throwing import Throwing
from durak.games.bout.transfer import Transfer
from durak.games.bout.turns import Turns
from durak.games.core import events as common_events
from durak.games.core import traits
from durak.games.core import verbs as common_verbs
from durak.games.core.layout import Layout
from durak.games.core.parts import Parts
from durak.games.core.play import Play
from durak.games.core.standing import Standing
from durak.games.core.traits import Traits
from durak.games.core.view import Side, View
from durak.games.core.worth import Worth, by_victims, mover
from durak.games.core.zones import DISCARD, HANDS, STOCK
from durak.model.cards import RANK_NAMES, Cards, Suit
from durak.model.errors import SetupError
from durak.model.events import Event, Log
from durak.model.hands import hand_of
from durak.model.moves import PASS, TAKE, Move, in_order
from durak.model.rules import Rule
from durak.model.text import Message, Text

_TAKE = (TAKE,)


@dataclass(eq=False, kw_only=True)
class Bout(Play[BoutPosition]):
    """`first_leader` chooses who opens a deal. With `discards_pairs` a taker leaves the beaten pairs to the discard."""

    shape = "bout"

    leads: Leads
    limit: Limit
    defence: Defence = field(default_factory=Defence)
    supply: Supply = field(default_factory=Supply)
    throwing: Throwing | None = None
    transfer: Transfer | None = None
    swap: Swap | None = None
    turns: Turns = field(default_factory=Turns)
    first_leader: Callable[[BoutPosition, int | None, Log], int] | None = None
    take_rule: Rule = rules.TAKE
    discards_pairs: bool = False
    #: After a transfer, whether whoever first led draws first, and not the last to transfer.
    leader_draws_first: bool = False
    #: Whether a game can be drawn. If not, the defender who beats the last card loses.
    draws: bool = True
    epaulettes: Rule | None = None
    position: type[BoutPosition] = BoutPosition

    def __post_init__(self) -> None:
        self.zones = (HANDS, zones.TABLE, *self.supply.zones, DISCARD)
        self.trump_keys = self.supply.trump_keys
        self.verbs = (common_verbs.LEAD, common_verbs.BEAT, common_verbs.TAKE)
        self.verbs += (verbs.THROW_IN, common_verbs.PASS) if self.throwing else ()
        self.verbs += self.transfer.verbs if self.transfer else ()
        self.verbs += (verbs.SWAP,) if self.swap else ()

    @property
    def keys(self) -> tuple[str, ...]:
        return *super().keys, "table", "taking"

    def _laid_out(self, layout: Layout) -> BoutPosition:
        at = self.position(
            play=self,
            hands=layout.packed_hands(),
            turn=0,
            stock=layout.cards(STOCK),
            discard=layout.cards(DISCARD),
            first_bout=layout.opening,
        )
        self.supply.set_up(at, layout)
        return at

    def as_it_lies(self, layout: Layout, seat: int, move: Move) -> Standing:
        if not layout.table:
            return disputed.standing(self.start(replace(layout, opening=False), None), layout, seat, move)
        at = self._laid_out(layout)
        begun.take_up(at, layout, None)
        return disputed.standing(at, layout, seat, move)

    def start(self, layout: Layout, log: Log) -> BoutPosition:
        at = self._laid_out(layout)
        if layout.table:
            return self._go_on(at, begun.take_up(at, layout, log), log)
        if layout.taking:
            raise SetupError(Message("bout-nothing-to-take"), "taking")
        at.out = layout.already_out(partial(layout.cards, HANDS), lambda seat: self.supply.can_draw(at, seat))
        lead = (
            self.first_leader(at, layout.lead, log) if layout.opening and self.first_leader else layout.lead
        )
        self.turns.first_bout(at, lead or 0, log)
        return at

    def moves(self, at: BoutPosition) -> Sequence[Move]:
        if not at.table:
            moves = self.leads.moves(at.hands[at.turn], self.limit.room(at, at.defender))
        elif at.asking and self.throwing:
            return self.throwing.moves(at)
        elif self.transfer and self.transfer.allowed:
            moves = self.defence.moves(at, self.transfer.moves(at) + _TAKE)
        else:
            moves = self.defence.moves(at, _TAKE)
        return (*moves, *self.swap.moves(at)) if self.swap else moves

    def words(self, at: BoutPosition) -> Collection[str]:
        if at.asking:
            return ("add", "pass")
        swap = ("swap",) if self.swap else ()
        if not at.table:
            return ("lead", *swap)
        return (
            "beat",
            "take",
            *swap,
            *(verb.word for verb in (self.transfer.verbs if self.transfer else ())),
        )

    def step_in(self, at: BoutPosition, seat: int, move: Move) -> BoutPosition | None:
        return self.throwing.step_in(at, seat) if self.throwing and move.word == "add" else None

    def accepts_unlisted(self, at: BoutPosition, move: Move) -> bool:
        return (
            move.word == "add" and self.throwing is not None and self.throwing.accepts_mixed(at, move.cards)
        )

    def under_turned(self) -> int:
        return self.supply.under_turned

    def unlisted(self, at: BoutPosition) -> Sequence[Move]:
        return self.throwing.mixed_adds(at) if self.throwing and at.asking else ()

    def has_races(self) -> bool:
        return self.throwing is not None and self.throwing.has_races()

    def sides(self, players: int) -> tuple[Side, ...]:
        return self.turns.sides(players)

    def is_made_for(self, at: BoutPosition, move: Move) -> bool:
        if move.word == "transfer" and self.transfer and self.transfer.allowed:
            return {card.rank for card in move.cards} <= {card.rank for card in at.unbeaten}
        return move.word == "swap" and self.swap is not None and self.swap.is_made_for(at, move.cards)

    def button(self, at: BoutPosition, move: Move) -> Text | None:
        """A pass ends the bout if nobody who is yet to be asked has cards, whatever those cards may be."""
        all_answered = at.taking or not at.unbeaten
        if move == PASS and at.asking and all_answered and not any(at.hands[seat] for seat in at.asking[1:]):
            return Message("bout-last-pass.taken" if at.taking else "bout-last-pass.beaten")
        return None

    def spelled_out(self, at: BoutPosition, move: Move) -> Move:
        if move.word == "beat" and not move.targets and len(at.unbeaten) == 1:
            return replace(move, targets=at.unbeaten)
        return move

    def refusal(self, at: BoutPosition, move: Move) -> Event:
        if move.word == "beat":
            return self.defence.refusal(at, move)
        if move.word == "swap" and self.swap:
            return self.swap.refusal(at, move)
        if at.asking and self.throwing:
            return self.throwing.refusal(at, move)
        if at.table and self.transfer:
            return self.transfer.refusal(at, move)
        cards = in_order(move).cards
        if in_order(move) in self.leads.moves(hand_of(cards), len(cards)):
            return self.limit.exceeded(at, at.defender, cards)
        return self.leads.misshapen(cards)

    def apply(self, at: BoutPosition, move: Move, log: Log) -> BoutPosition:
        word, throwing = move.word, self.throwing
        if word == "lead":
            if log:
                log(Event(common_events.LEAD, self.leads.rule, at.turn, move.cards))
            at.lay(move)
        elif word == "beat":
            if log:
                log(self.defence.event(at, move))
            at.lay(move)
        elif word == "take":
            if log:
                log(Event(events.GIVES_UP, self.take_rule, at.turn))
            at.taking = True
        elif at.asking and throwing:
            if log:
                throwing.tell(at, move, log)
            if word == "add":
                at.lay(move)
        elif word == "swap" and self.swap:
            self.swap.apply(at, move, log)
            return at
        elif self.transfer:
            self.transfer.apply(at, move, log)
        return self._go_on(at, word, log)

    def _go_on(self, at: BoutPosition, word: str, log: Log) -> BoutPosition:
        """After a move of this word: ask the throwers, give the turn to the defender, or end the bout."""
        throwing = self.throwing
        if at.taking or not at.unbeaten:
            if not (throwing and throwing.ask(at, word, log)):
                self._end_bout(at, log)
        elif not (throwing and throwing.early and throwing.ask(at, word, log)):
            at.turn, at.asking = at.defender, ()
        return at

    def key(self, at: BoutPosition) -> Hashable:
        # The order in which the table's cards were laid shows only in the discard, which seldom comes back.
        order = self.supply.recycles and (at.discard, at.table, at.beats)
        beaten = hand_of(at.beaten()) if at.beats else 0
        table = beaten, at.unbeaten, len(at.table), self.throwing and self.throwing.remembers(at)
        bout = at.others, at.defender, at.taking, at.asking, at.first_bout, at.emptied, at.last_turns
        transfer = self.transfer and self.transfer.remembers(at), at.shown
        stock = at.stock, at.trump, at.swap_barred, self._leader_may_draw(at)
        return *at.hands, at.turn, table, bout, transfer, stock, at.out, order, at.extras()

    def worth(self, pack: Cards, view: View) -> Worth:
        return _worth(
            self.defence.with_own(view.trumps[mover(view)] if view.trumps else None), pack, view.trump
        )

    def sensible_move(self, view: View, moves: Sequence[Move], worth: Worth, rng: Random) -> Move:
        duels_circle = bool(self.transfer and self.transfer.allowed and not self.supply.has_trumps)
        move = player.choose(view, moves, worth, rng, self.discards_pairs, duels_circle)
        for side in self.sides(len(view.hands)):
            if len(side) > 1 and mover(view) in side:
                return partner.for_the_side(move, view, moves, worth, side)
        return move

    def traits(self) -> Traits:
        unbeaten = Message("trait-take-unbeaten")
        found = {
            "lead": self.leads.trait(),
            "answer": Message("trait-answer-bout"),
            "take": unbeaten if self.discards_pairs else traits.WHOLE_TABLE,
            "limit": self.limit.trait(),
            "swap": traits.yes_if(self.swap),
            "draw": traits.yes_if(self.draws),
            "epaulettes": traits.yes_if(self.epaulettes),
        }
        if self.throwing:
            found |= self.throwing.traits()
        if self.transfer and self.transfer.allowed:
            found["transfer"] = self.transfer.trait()
        return found

    def _leader_may_draw(self, at: BoutPosition) -> int | None:
        """Who led the bout, if that will decide the order of drawing."""
        return at.leader if self.leader_draws_first and (at.stock or self.supply.outlasts_stock) else None

    def _drawing_order(self, at: BoutPosition) -> tuple[int, ...]:
        if not self.leader_draws_first or at.leader == at.others[0]:
            return *at.others, at.defender
        seats = at.clockwise_from(at.leader)
        return (
            seats
            if at.leader == at.defender
            else (*(seat for seat in seats if seat != at.defender), at.defender)
        )

    def _end_bout(self, at: BoutPosition, log: Log) -> None:
        taken, unbeaten = at.taking, at.unbeaten
        if taken:
            self._pick_up(at, log)
        else:
            cards = at.beaten_pairs()
            at.discard += cards
            if log:
                log(Event(events.BEATEN_OFF, rules.DEFEND, at.defender, cards))
        if at.stock or self.supply.outlasts_stock:
            self.supply.refill(at, self._drawing_order(at), log)
        at.table = at.unbeaten = at.beats = at.asking = at.offers = ()
        at.taking = at.first_bout = False
        at.ranks = 0
        if at.emptied:
            self._let_out(at, log)
            if self.turns.is_over(at):
                self._end_game(at, unbeaten, log)
                return
        self.turns.next_bout(at, taken)
        if log:
            rule = self.turns.rule or (self.take_rule if taken else rules.DEFEND)
            log(Event(common_events.LEADS_NEXT, rule, at.turn))

    def _let_out(self, at: BoutPosition, log: Log) -> None:
        """Those who are left without cards go out, in the order in which they laid their last."""
        loser = None if self.draws or any(at.hands) else at.defender
        for seat in at.emptied:
            if not at.hands[seat] and seat != loser:
                at.go_out(seat, rules.OUT, log)
        at.emptied = ()
        if log and loser is not None:
            log(Event(events.NO_DRAWS, rules.DRAW, loser))

    def _end_game(self, at: BoutPosition, unbeaten: Cards, log: Log) -> None:
        self.turns.finish(at, log)
        # Whoever takes has cards, so a game that ends on a take is lost by the taker's side.
        if self.epaulettes and at.result and len(unbeaten) > 1 and len({card.rank for card in unbeaten}) == 1:
            at.result = at.result._replace(epaulettes=RANK_NAMES[unbeaten[0].rank])
            if log:
                log(Event(events.EPAULETTES, self.epaulettes, at.defender, unbeaten))

    def _pick_up(self, at: BoutPosition, log: Log) -> None:
        cards = at.beaten() + at.unbeaten if at.beats and not self.discards_pairs else at.unbeaten
        at.receive(at.defender, cards)
        if self.swap:
            self.swap.picked_up(at, cards)
        if log:
            log(Event(events.PICKS_UP, self.take_rule, at.defender, cards))
        if self.discards_pairs and at.beats:
            at.discard += at.beaten_pairs()
            if log:
                log(Event(events.BEATEN_PAIRS_GO, self.take_rule, cards=at.beaten_pairs()))


def bout_of(parts: Parts) -> Bout:
    """For a house rule that changes a part of the bout."""
    assert isinstance(parts.play, Bout)
    return parts.play


@lru_cache(maxsize=256)
def _worth(defence: Defence, pack: Cards, trump: Suit | None) -> Worth:
    return by_victims(pack, lambda card, target: defence.judge(card, target, trump)[0])
