"""The claims of an `expect`: how each is read, and how it is checked."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from durak.computer.solver import Solver
from durak.games.core.view import on_table
from durak.language.notation import parse_move, parse_rank, parse_suit
from durak.model.cards import Cards
from durak.model.errors import DurakError
from durak.model.moves import Move, Moves, in_order
from durak.model.text import Text
from durak.replays.model import Claim, ReplayError
from durak.replays.nodes import Node
from durak.replays.seats import find_seat
from durak.replays.values import by_seat, read_cards, read_count, read_seat, says_nothing
from durak.state import State, open_view, spelled_out

_FOR_EACH_SEAT = ("hands", "up", "down", "reserve", "stocks", "trumps")
_OF_THE_RESULT = ("winner", "loser", "epaulettes")
#: The claims that are proved by search.
PROVED = ("wins", "only_win")
KEYS = (
    "turn",
    "legal",
    *_FOR_EACH_SEAT,
    "table",
    "discard",
    "stock",
    "trump",
    "over",
    "out",
    *_OF_THE_RESULT,
    *PROVED,
)


def read_claims(node: Node, seats: Sequence[str]) -> tuple[Claim, ...]:
    claims = []
    for key, entry in node.entries(KEYS).items():
        if key in _FOR_EACH_SEAT:
            claims += [
                Claim(n.key_line, key, seat, _read(key, n, seats))
                for seat, n in by_seat(entry, seats).items()
            ]
        else:
            claims.append(Claim(entry.key_line, key, None, _read(key, entry, seats)))
    if not node.entries():
        raise node.fault("This “expect” claims nothing.", "В этом «expect» нет ни одного утверждения.")
    return tuple(claims)


def _read(key: str, node: Node, seats: Sequence[str]) -> object:
    match key:
        case "only_win":
            return node.read(parse_move)
        case "turn" | "winner" | "loser" | "wins":
            return None if says_nothing(node, seats) else seats[read_seat(node, seats)]
        case "trump" | "trumps":
            return None if says_nothing(node) else node.read(parse_suit)
        case "epaulettes":
            return None if says_nothing(node) else node.read(parse_rank)
        case "stock" | "stocks":
            return read_count(node)
        case "over":
            return node.flag()
        case "out" if says_nothing(node, seats) and node.value not in seats:
            return ()
        case "out":
            return tuple(
                seats[seat] for item in node.texts() for seat in item.read(partial(_seat_list, seats))
            )
        case "legal":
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
            fault = (
                Text(f"The claim “{claim.key}” cannot be proved.", f"Утверждение «{claim.key}» не доказать.")
                + error.text
            )
    elif claim.key == "legal":
        fault = _legal_fault(cast(Moves, claim.value), state)
    elif claim.key in _OF_THE_RESULT and not state.over:
        fault = Text(
            f"“{claim.key}” can be claimed only once the game is over, and it is not.",
            f"Утверждение «{claim.key}» имеет смысл только после конца игры, а она не окончена.",
        )
    elif (actual := _actual(claim, state, seats)) != claim.value:
        about = claim.key if claim.seat is None else f"{claim.key}: {seats[claim.seat]}"
        fault = Text(
            f"The claim “{about}” is false: it says {_spell(claim.value)}, but it is {_spell(actual)}.",
            f"Утверждение «{about}» неверно: записано {_spell(claim.value)}, а на деле {_spell(actual)}.",
        )
    else:
        fault = None
    if fault:
        raise ReplayError(fault, claim.line)


def _actual(claim: Claim, state: State, seats: Sequence[str]) -> object:
    view, key = open_view(state), claim.key
    if key == "over":
        return state.over
    if key == "table":
        return tuple(sorted(on_table(view)))
    value = getattr(view.result if key in _OF_THE_RESULT else view, key)
    if claim.seat is not None:
        value = value[claim.seat] if value else None if key == "trumps" else ()
    match key:
        case "turn" | "winner" | "loser":
            return None if value is None else seats[value]
        case "trump" | "trumps" | "epaulettes":
            return value
        case "stock" | "stocks":
            return len(value)
        case "out":
            return tuple(seats[seat] for seat in value)
    return tuple(sorted(cast(Cards, value)))


def _disproof(claim: Claim, state: State, seats: Sequence[str], solver: Solver) -> Text | None:
    false = Text(f"The claim “{claim.key}” is false:", f"Утверждение «{claim.key}» неверно:")
    if isinstance(claim.value, Move):
        winning = [move for move, winner in solver.outcomes(state).items() if winner == state.turn]
        if winning == [in_order(spelled_out(state, claim.value))]:
            return None
        if not winning:
            return false + Text("no move wins.", "выигрывающего хода нет.")
        moves = "; ".join(map(str, winning))
        return false + Text(f"the winning moves are: {moves}.", f"к выигрышу ведут ходы: {moves}.")
    winner = solver.winner(state)
    if winner is None:
        return (
            None
            if claim.value is None
            else false + Text("neither can force a win.", "выигрыша нет ни у кого.")
        )
    name = seats[winner]
    return (
        None
        if claim.value == name
        else false + Text(f"with best play {name} wins.", f"при лучшей игре выигрывает {name}.")
    )


def _legal_fault(written: Moves, state: State) -> Text | None:
    claimed = {in_order(spelled_out(state, move)): move for move in written}
    legal = dict.fromkeys(state.legal_moves())
    wrong = "; ".join(str(move) for listed, move in claimed.items() if listed not in legal)
    omitted = "; ".join(str(move) for move in legal if move not in claimed)
    if not wrong and not omitted:
        return None
    fault = Text("The claim “legal” is false.", "Утверждение «legal» неверно.")
    if wrong:
        fault += Text(f"Listed but not legal: {wrong}.", f"Указаны, но невозможны: {wrong}.")
    if omitted:
        fault += Text(f"Legal but not listed: {omitted}.", f"Возможны, но не указаны: {omitted}.")
    return fault


def _spell(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{' '.join(map(str, value))}]"
    return "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
