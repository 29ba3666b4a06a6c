"""`durak review`: a game with the moves that cost one seat most, as an annotated replay."""

import argparse

from durak.cli.arguments import FILE, NUMBER, Commands, named_path
from durak.cli.output import add_output_flags, check_output, deliver
from durak.cli.terminal import load_and_warn
from durak.computer.review import judged, worst
from durak.model.text import Message
from durak.replays import verify
from durak.replays.seats import find_seat
from durak.session.reviewing import annotated, decisions
from durak.session.session import Session


def register(commands: Commands) -> None:
    arguments = commands.add("review", _run, Message("help-review"), Message("help-review.about"))
    arguments.add("file", metavar=FILE, type=named_path, help=Message("help-replay-file"))
    arguments.add("--seat", help=Message("help-review.seat"))
    arguments.add("--seed", type=int, default=0, metavar=NUMBER, help=Message("help-review.seed"))
    add_output_flags(arguments)


def _run(args: argparse.Namespace) -> int:
    check_output(args)
    session = Session.from_main_line(verify(load_and_warn(args.file, args.lang)))
    result = session.state.result
    loser = result.losers[0] if result and result.losers else 0
    seat = loser if args.seat is None else find_seat(session.layout.seats, args.seat)
    mistakes = worst(list(judged(decisions(session, seat), args.seed)))
    deliver(annotated(session, seat, mistakes), args, args.output)
    return 0
