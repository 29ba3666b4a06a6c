"""`durak solve`: the result of a replay's last position with best play."""

import argparse
from collections.abc import Sequence

from durak.cli.arguments import FILE, NUMBER, Commands, named_path, positive
from durak.cli.terminal import load_and_warn, visible
from durak.computer.solver import BUDGET, OverBudget, Solver
from durak.frames.timeline import no_such_step
from durak.model.errors import DurakError
from durak.model.text import Message
from durak.replays import ReplayError, verify
from durak.state import State

UNKNOWN = 3


def register(commands: Commands) -> None:
    arguments = commands.add("solve", _run, Message("help-solve"), Message("help-solve.about"))
    arguments.add("file", metavar=FILE, type=named_path, help=Message("help-replay-file"))
    arguments.add("--step", type=int, metavar=NUMBER, help=Message("help-solve.step"))
    about_budget = Message("help-solve.budget", default=BUDGET)
    arguments.add("--budget", type=positive, default=BUDGET, metavar=NUMBER, help=about_budget)


def _run(args: argparse.Namespace) -> int:
    replay = load_and_warn(args.file, args.lang)
    moments, last_line = verify(replay).moments, replay.steps[-1].line if replay.steps else 1
    if args.step is None:
        state = next(moment for moment in reversed(moments) if not moment.depth).state
    elif args.step in range(len(moments)):
        state = moments[args.step].state
    else:
        raise ReplayError(no_such_step(args.step, len(moments) - 1), last_line, replay.path)
    seats, solver = [visible(seat) for seat in replay.layout.seats], Solver(args.budget)
    try:
        winner = solver.winner(state)
    except OverBudget as error:
        print(error.text[args.lang])
        return UNKNOWN
    except DurakError as error:
        cause = error.text + Message("solve-earlier") if state.over else error.text
        raise ReplayError(cause, last_line, replay.path) from None
    result = (
        Message("solve-result.neither")
        if winner is None
        else Message("solve-result.wins", seat=seats[winner])
    )
    print(result[args.lang])
    try:
        _print_moves(solver, state, seats, args.lang)
    except OverBudget:
        print(Message("solve-moves.over-budget")[args.lang])
    return 0


def _print_moves(solver: Solver, state: State, seats: Sequence[str], lang: str) -> None:
    """Each legal move's result, and then a line of best play."""
    outcomes, line = solver.outcomes(state), solver.best_line(state)
    print(Message("solve-moves", seat=seats[state.turn or 0])[lang])
    for move, winner in outcomes.items():
        if winner is None:
            outcome = Message("solve-moves.neither", move=str(move))
        else:
            outcome = Message("solve-moves.wins", move=str(move), seat=seats[winner])
        print(f"  {outcome[lang]}")
    print(Message("solve-line")[lang])
    for move in line:
        print(f"  - {seats[state.turn or 0]} {move}")
        state = state.play(move)
