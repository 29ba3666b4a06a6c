"""A move in dispute, at a bout's table that has not been played on from."""

from durak.games.bout import events, rules
from durak.games.bout.position import BoutPosition
from durak.games.core.layout import ImpossibleTable, Layout
from durak.games.core.standing import Standing
from durak.games.core.zones import HANDS
from durak.model.errors import SetupError
from durak.model.events import Event
from durak.model.moves import Move
from durak.model.text import Message


def standing(at: BoutPosition, layout: Layout, seat: int, move: Move) -> Standing:
    """The layout's `lead` attacks their neighbour."""
    _check_roles(at, layout)
    at.first_bout = layout.opening
    if not at.table:
        return Standing(at)
    if at.play.throwing and move.word in ("add", "pass"):
        return at.play.throwing.standing(at, seat)
    at.turn = at.defender
    if move.word == "lead":
        return Standing(at, Event(events.NOT_OVER, at.play.leads.rule))
    if at.taking:
        return Standing(at, Event(events.HAS_TAKEN, at.play.take_rule, at.defender))
    if not at.unbeaten:
        return Standing(at, Event(events.ALL_BEATEN, rules.DEFEND, at.defender))
    return Standing(at)


def _check_roles(at: BoutPosition, layout: Layout) -> None:
    """A start passes over a player without cards, but a dispute has said who attacks and who defends."""
    attacker = layout.lead or 0
    defender = (attacker + 1) % len(at.hands)
    if at.table and at.defender != defender:
        raise ImpossibleTable(at.play.limit.exceeded(at, defender, ()))
    for named, found in ((attacker, at.attacker), (defender, at.defender)):
        if named != found:
            raise SetupError(Message("seat-cannot-play", name=layout.seats[named]), HANDS.name, named)
