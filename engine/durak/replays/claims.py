"""The claims of an `expect`: how each is read, and how it is checked."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from durak.computer.solver import Solver
from durak.games import ZONES
from durak.games.core.view import View, on_table
from durak.games.core.zones import TABLE
from durak.language.notation import parse_move, parse_rank, parse_suit
from durak.model.cards import Cards
from durak.model.errors import DurakError
from durak.model.moves import Move, Moves, in_order
from durak.model.text import Message, Text, Verbatim
from durak.replays.keys import CLAIMS
from durak.replays.model import Claim, ReplayError
from durak.replays.nodes import Node
from durak.replays.seats import find_seat
from durak.replays.values import by_seat, read_cards, read_count, read_seat, says_nothing
from durak.state import State, open_view, position_of, spelled_out

_OF_THE_RESULT = ("winner", "loser", "losers", "epaulettes")
# How much of a list an error quotes. The largest game has fewer cards than that.
_MOST_MOVES, _MOST_ITEMS = 12, 200
#: The claims that are proved by search.
PROVED = ("wins", "only_win")


def read_claims(node: Node, seats: Sequence[str]) -> tuple[Claim, ...]:
    claims = []
    for key, entry in node.entries(CLAIMS).items():
        if CLAIMS[key].by_seat:
            claims += [
                Claim(n.key_line, key, seat, _read(key, n, seats))
                for seat, n in by_seat(entry, seats).items()
            ]
        else:
            claims.append(Claim(entry.key_line, key, None, _read(key, entry, seats)))
    if not node.entries():
        raise node.fault(Message("claim-none"))
    return tuple(claims)


def _read(key: str, node: Node, seats: Sequence[str]) -> object:
    match CLAIMS[key].kind:
        case "seat":
            return None if says_nothing(node, seats) else seats[read_seat(node, seats)]
        case "suit":
            return None if says_nothing(node) else node.read(parse_suit)
        case "rank":
            return None if says_nothing(node) else node.read(parse_rank)
        case "count":
            return read_count(node)
        case "flag":
            return node.flag()
        case "names" if says_nothing(node, seats) and node.value not in seats:
            return ()
        case "names":
            return tuple(
                seats[seat] for item in node.texts() for seat in item.read(partial(_seat_list, seats))
            )
        case "moves" if key == "only_win":
            return node.read(parse_move)
        case "moves":
            return (
                ()
                if node.value == "" or says_nothing(node)
                else tuple(item.read(parse_move) for item in node.texts())
            )
    return tuple(sorted(read_cards(node)))


def _seat_list(seats: Sequence[str], text: str) -> list[int]:
    return [find_seat(seats, name) for name in text.replace(",", " ").split()]


def check_claim(claim: Claim, state: State, seats: Sequence[str], solver: Solver) -> None:
    fault: Text | None
    if claim.key in PROVED:
        try:
            fault = _disproof(claim, state, seats, solver)
        except DurakError as error:
            fault = Message("claim-unproved", key=claim.key) + error.text
    elif claim.key == "legal":
        fault = _legal_fault(cast(Moves, claim.value), state)
    elif claim.key in _OF_THE_RESULT and not state.over:
        fault = Message("claim-too-early", key=claim.key)
    elif (actual := _actual(claim, state, seats)) != claim.value:
        about = claim.key if claim.seat is None else f"{claim.key}: {seats[claim.seat]}"
        fault = Message("claim-false", key=about, claimed=_spell(claim.value), actual=_spell(actual))
    else:
        fault = None
    if fault:
        raise ReplayError(fault, claim.line)


def cards_claimed_about(claim: Claim, view: View) -> Cards:
    """What really lies in the zone that a claim is about. The cards that beat others count as on the table."""
    return (
        on_table(view) if claim.key == TABLE.name else cast(Cards, view.cards(ZONES[claim.key], claim.seat))
    )


def _actual(claim: Claim, state: State, seats: Sequence[str]) -> object:
    view, key = open_view(state), claim.key
    if key == "over":
        return state.over
    if key in ZONES:
        cards = cards_claimed_about(claim, view)
        return len(cards) if ZONES[key].counted else tuple(sorted(cards))
    value = getattr(view.result if key in _OF_THE_RESULT else view, key)
    if claim.seat is not None:
        return value[claim.seat] if value else None
    match CLAIMS[key].kind:
        case "seat":
            return None if value is None else seats[value]
        case "names":
            return tuple(seats[seat] for seat in value)
    return value


def _disproof(claim: Claim, state: State, seats: Sequence[str], solver: Solver) -> Text | None:
    if isinstance(claim.value, Move):
        winning = [move for move, winner in solver.outcomes(state).items() if winner == state.turn]
        if winning == [in_order(spelled_out(state, claim.value))]:
            return None
        if not winning:
            return Message("claim-no-move-wins")
        return Message("claim-other-moves-win", moves=_some(winning))
    winner = solver.winner(state)
    if winner is None:
        return None if claim.value is None else Message("claim-nobody-wins")
    side = [seats[seat] for seat in position_of(state).side_of(winner)]
    return None if claim.value in side else Message("claim-other-wins", name=seats[winner])


def _legal_fault(written: Moves, state: State) -> Text | None:
    claimed = {in_order(spelled_out(state, move)): move for move in written}
    legal = dict.fromkeys(state.legal_moves())
    wrong = [move for listed, move in claimed.items() if listed not in legal]
    omitted = [move for move in legal if move not in claimed]
    if not wrong and not omitted:
        return None
    fault: Text = Message("claim-legal-false")
    if wrong:
        fault += Message("claim-legal-extra", moves=_some(wrong))
    if omitted:
        fault += Message("claim-legal-omitted", moves=_some(omitted))
    return fault


def _some(moves: Sequence[Move]) -> Text:
    """The first few: a large hand has a hundred thousand leads."""
    first, more = "; ".join(map(str, moves[:_MOST_MOVES])), len(moves) - _MOST_MOVES
    return Message("claim-moves-and-more", moves=first, more=more) if more > 0 else Verbatim(first)


def _spell(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{' '.join(map(str, value[:_MOST_ITEMS]))}{' …' * (len(value) > _MOST_ITEMS)}]"
    return "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
