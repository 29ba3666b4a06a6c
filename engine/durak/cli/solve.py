"""`durak solve`: the result of a replay's last position with best play."""

import argparse

from durak.cli.output import named_path, positive
from durak.cli.terminal import visible
from durak.computer.solver import BUDGET, OverBudget, Solver
from durak.frames.timeline import no_such_step
from durak.model.errors import DurakError
from durak.model.text import Text
from durak.replays import ReplayError, load, verify

UNKNOWN = 3

_WINS = Text("{} wins", "выигрывает {}")
_NEITHER = Text("neither can force a win", "выигрыша нет ни у кого")
_RESULT = Text("With best play {}.", "При лучшей игре {}.")
_MOVES = Text("{} to move:", "Ходит {}:")
_LINE = Text("Best play:", "Лучшая игра:")
_EARLIER = Text("Choose an earlier position with --step.", "Выберите позицию пораньше флагом --step.")


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "solve",
        help="find who wins a two-player position with best play",
        description="Solve the position after a replay's last step, with every card known to both players, the "
        "order of the stock too. Exit status 3: the result is unknown within the budget.",
    )
    parser.add_argument("file", metavar="FILE", type=named_path, help="a replay file")
    parser.add_argument(
        "--step",
        type=int,
        metavar="N",
        help="solve after this step, as `durak show` numbers them; 0 is the start",
    )
    parser.add_argument(
        "--budget",
        type=positive,
        default=BUDGET,
        metavar="N",
        help="moves to try before giving up; default: %(default)s",
    )
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    replay = load(args.file)
    moments, last_line = verify(replay).moments, replay.steps[-1].line if replay.steps else 1
    if args.step is None:
        state = next(moment for moment in reversed(moments) if not moment.depth).state
    elif args.step in range(len(moments)):
        state = moments[args.step].state
    else:
        raise ReplayError(no_such_step(args.step, len(moments) - 1), last_line, replay.path)
    seats, solver = [visible(seat) for seat in replay.layout.seats], Solver(args.budget)

    def verdict(winner: int | None) -> str:
        return _NEITHER[args.lang] if winner is None else _WINS[args.lang].format(seats[winner])

    try:
        print(_RESULT[args.lang].format(verdict(solver.winner(state))))
    except OverBudget as error:
        print(error.text[args.lang])
        return UNKNOWN
    except DurakError as error:
        raise ReplayError(
            error.text + _EARLIER if state.over else error.text, last_line, replay.path
        ) from None
    try:
        outcomes, line = solver.outcomes(state), solver.best_line(state)
    except OverBudget:
        spent = Text(
            "The budget does not stretch to each move's result.", "На оценку каждого хода запаса не хватило."
        )
        print(spent[args.lang])
        return 0
    print(_MOVES[args.lang].format(seats[state.turn or 0]))
    for move, winner in outcomes.items():
        print(f"  {move}: {verdict(winner)}")
    print(_LINE[args.lang])
    for move in line:
        print(f"  - {seats[state.turn or 0]} {move}")
        state = state.play(move)
    return 0
