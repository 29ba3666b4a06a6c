"""Bring the figures of "How it plays" up to date.

python scripts/figures.py [GAME ...] [--all] [--cores N]

Plays the runs that are missing or whose sample of deals now goes differently, and every run of the games
named. The file is saved after each run, so the command can be stopped, and resumed without arguments.
"""

import argparse
import sys

from durak.cli.arguments import positive
from durak.computer.simulation import simulate
from durak.computer.study import FIGURES, Entry, check_of, dumps, load, planned
from durak.games import GAMES
from durak.replays.writer import write_file


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", metavar="GAME", nargs="*", help="play these again, stale or not")
    parser.add_argument("--all", action="store_true", help="play every game again")
    parser.add_argument("--cores", type=positive, metavar="N", help="default: all")
    args = parser.parse_args()
    if not set(args.games) <= set(GAMES):
        parser.error(f"choose games from: {', '.join(GAMES)}")
    plan = [run for game in GAMES for run in planned(game)]
    entries = {
        run: entry
        for run, entry in load().items()
        if run in plan and not args.all and run.game not in args.games
        if entry.check == check_of(run, entry.figures)
    }
    write_file(FIGURES, dumps(entries))
    due = [run for run in plan if run not in entries]
    for number, run in enumerate(due, 1):
        print(f"{number}/{len(due)} {run.variant!r}, {run.policy}", flush=True)
        figures = simulate(run, args.cores)
        entries[run] = Entry(figures, check_of(run, figures))
        write_file(FIGURES, dumps(entries))
    print(f"All {len(plan)} runs are up to date.")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("Stopped. Run the command without arguments to go on.")
