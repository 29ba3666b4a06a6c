"""Partnerships: two against two, or three against three."""

from collections.abc import Iterable

from durak.games.bout import modern_rules
from durak.games.bout.position import BoutPosition
from durak.games.bout.turns import Turns
from durak.games.core.conflicts import PLAYERS, Conflict
from durak.games.core.options import HouseRule
from durak.games.core.view import Result, Side
from durak.model.errors import SetupError
from durak.model.events import Event, EventKind, Log
from durak.model.rules import Rule, only_if
from durak.model.text import Message

RULE = only_if(Rule("durak.teams"), teams=True)
TURNS_RULE = only_if(Rule("durak.team-turns"), teams=True)
TABLES = (4, 6)

_SIDES_SIT = EventKind("modern-sides-sit")
_SIDE_LOST = EventKind("modern-side-lost")


def _side(seat: int) -> int:
    return seat % 2


def _in_line(at: BoutPosition, side: int) -> list[int]:
    """A side's members who are still in, counting on from the one who had its last turn."""
    players = len(at.hands)
    return [seat for seat in at.clockwise_from((at.last_turns[side] + 1) % players) if _side(seat) == side]


def _use_turn(at: BoutPosition, seat: int) -> int:
    even, odd = at.last_turns
    at.last_turns = (even, seat) if _side(seat) else (seat, odd)
    return seat


def _lead(at: BoutPosition, leader: int) -> None:
    defender = _in_line(at, 1 - _side(leader))[0]
    at.turn = at.leader = _use_turn(at, leader)
    at.set_roles(leader, _use_turn(at, defender))


class _BySides(Turns):
    """The even seats play against the odd. The sides take turns; leading or defending uses a side's turn."""

    rule = TURNS_RULE

    def sides(self, players: int) -> tuple[Side, ...]:
        return tuple(range(0, players, 2)), tuple(range(1, players, 2))

    def first_bout(self, at: BoutPosition, leader: int, log: Log) -> None:
        if self.is_over(at):
            raise SetupError(Message("modern-side-is-out"), "hands")
        leader = at.at_or_after(leader)
        before = (leader - 1) % len(at.hands)
        at.last_turns = before, before
        _lead(at, leader)
        if log:
            log(Event(_SIDES_SIT, RULE, number=len(at.hands)))

    def next_bout(self, at: BoutPosition, taken: bool) -> None:
        if taken or at.defender in at.out:
            _lead(at, _in_line(at, _side(at.attacker if taken else at.defender))[0])
        else:
            _lead(at, at.defender)

    def allies(self, at: BoutPosition) -> tuple[int, ...]:
        return tuple([seat for seat in at.others if _side(seat) == _side(at.attacker)])

    def heirs(self, at: BoutPosition) -> Iterable[int]:
        return _in_line(at, _side(at.attacker))

    def transfer(self, at: BoutPosition, heir: int) -> None:
        super().transfer(at, _use_turn(at, heir))

    def is_over(self, at: BoutPosition) -> bool:
        return len({_side(seat) for seat in at.clockwise_from(0)}) < 2

    def finish(self, at: BoutPosition, log: Log) -> None:
        if not at.playing():
            super().finish(at, log)
            return
        left = at.clockwise_from(0)[0]
        sides = self.sides(len(at.hands))
        at.result = Result.between(at.out, RULE.id, sides[1 - _side(left)], sides[_side(left)])
        if log:
            log(Event(_SIDE_LOST, RULE, left))


HOUSE_RULE = HouseRule(
    name="teams",
    order=35,
    rule=RULE,
    more_rules=(TURNS_RULE,),
    change=lambda parts, agreed: parts.with_play(turns=_BySides()) if agreed else parts,
    conflicts=(
        Conflict(
            {
                "teams": (True,),
                PLAYERS: [count for count in range(modern_rules.MOST_PLAYERS + 1) if count not in TABLES],
            },
            Message("conflict-teams-players"),
        ),
    ),
    common=True,
)
