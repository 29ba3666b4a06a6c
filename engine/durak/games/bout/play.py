"""The course of a bout. What may be led, what beats and who draws are parts that a game plugs in."""

from collections.abc import Collection
from dataclasses import dataclass, field

from durak.cards import without
from durak.events import Event, Log
from durak.games.bout import acts, rules
from durak.games.bout.attack import Leads, Limit
from durak.games.bout.defence import Defence
from durak.games.bout.position import BoutPosition
from durak.games.bout.supply import Supply
from durak.games.core import acts as common_acts
from durak.games.core import rules as common
from durak.games.core.layout import Layout
from durak.games.core.play import Play
from durak.moves import TAKE, Move, Moves, in_order


@dataclass(eq=False, kw_only=True)
class Bout(Play[BoutPosition]):
    shape = "bout"

    leads: Leads
    limit: Limit
    defence: Defence = field(default_factory=Defence)
    supply: Supply = field(default_factory=Supply)

    def __post_init__(self) -> None:
        self.keys = self.supply.keys

    def start(self, layout: Layout, log: Log) -> BoutPosition:
        at = BoutPosition(
            play=self, hands=layout.sorted_hands(), turn=0, stock=layout.stock, discard=layout.discard
        )
        self.supply.set_up(at, layout)
        at.out = layout.already_out(layout.hands.get, lambda seat: self.supply.can_draw(at, seat))
        _give_lead(at, at.at_or_after(layout.lead or 0))
        return at

    def moves(self, at: BoutPosition) -> Moves:
        if not at.table:
            return self.leads.moves(at.hands[at.turn], self.limit.room(at, at.defender))
        return (*self.defence.moves(at), TAKE)

    def words(self, at: BoutPosition) -> Collection[str]:
        return ("beat", "take") if at.table else ("lead",)

    def spelled_out(self, at: BoutPosition, move: Move) -> Move:
        if move.word == "beat" and not move.targets and len(at.unbeaten) == 1:
            return move._replace(targets=at.unbeaten)
        return move

    def refusal(self, at: BoutPosition, move: Move) -> Event:
        if move.word == "beat":
            return self.defence.refusal(at, move)
        cards = in_order(move).cards
        if in_order(move) in self.leads.moves(cards, len(cards)):
            return self.limit.exceeded(at, at.defender, cards)
        return self.leads.misshapen(cards)

    def apply(self, at: BoutPosition, move: Move, log: Log) -> BoutPosition:
        if move.word == "beat":
            if log:
                log(self.defence.event(at, move))
            at.spend(at.turn, move.cards)
            at.unbeaten = without(at.unbeaten, move.targets)
            at.beats += (move,)
        elif move.word == "take":
            if log:
                log(Event(acts.GIVES_UP, rules.TAKE, at.turn))
            at.taking = True
        else:
            if log:
                log(Event(common_acts.LEAD, self.leads.rule, at.turn, move.cards))
            at.attack_with(move.cards)
        if at.unbeaten and not at.taking:
            at.turn = at.defender
        else:
            self._end_bout(at, log)
        return at

    def _end_bout(self, at: BoutPosition, log: Log) -> None:
        taken = at.taking
        if taken:
            cards = at.table + at.defence()
            at.receive(at.defender, cards)
        else:
            cards = at.beaten_pairs()
            at.discard += cards
        why = rules.TAKE if taken else rules.DEFEND
        if log:
            log(Event(acts.PICKS_UP if taken else acts.BEATEN_OFF, why, at.defender, cards))
        self.supply.refill(at, log)
        for seat in at.emptied:
            if not at.hands[seat]:
                at.go_out(seat, rules.OUT, log)
        at.table = at.unbeaten = at.beats = at.emptied = ()
        at.taking = False
        if at.playing() < 2:
            at.finish(log, common.OVER if at.playing() else rules.DRAW)
            return
        _give_lead(at, at.after(at.defender) if taken else at.at_or_after(at.defender))
        if log:
            log(Event(common_acts.LEADS_NEXT, why, at.turn))


def _give_lead(at: BoutPosition, seat: int) -> None:
    at.turn = at.attacker = seat
    at.defender = at.after(seat)
