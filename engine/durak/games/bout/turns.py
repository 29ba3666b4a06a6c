"""Who attacks whom, who joins in, and when the game is over."""

from collections.abc import Iterable

from durak.games.bout import rules
from durak.games.bout.position import BoutPosition
from durak.games.core import rules as common
from durak.games.core.view import Side
from durak.model.events import Log
from durak.model.rules import Rule


class Turns:
    """Everyone plays alone, and attacks the next player."""

    #: The rule that says who leads next, where the rules of defending and taking do not.
    rule: Rule | None = None

    def sides(self, players: int) -> tuple[Side, ...]:
        return tuple([(seat,) for seat in range(players)])

    def first_bout(self, at: BoutPosition, leader: int, log: Log) -> None:
        at.give_lead(leader)

    def next_bout(self, at: BoutPosition, taken: bool) -> None:
        at.give_lead(at.defender + 1 if taken else at.defender)

    def allies(self, at: BoutPosition) -> tuple[int, ...]:
        """Those who may join the attack, clockwise from the attacker, who is the first."""
        return at.others

    def heirs(self, at: BoutPosition) -> Iterable[int]:
        """Those to whom the defender might transfer, in the order in which they are tried."""
        return at.clockwise_from(at.defender)[1:]

    def transfer(self, at: BoutPosition, heir: int) -> None:
        at.set_roles(at.defender, heir)

    def is_over(self, at: BoutPosition) -> bool:
        return at.playing() < 2

    def finish(self, at: BoutPosition, log: Log) -> None:
        at.finish(log, common.OVER if at.playing() else rules.DRAW)
