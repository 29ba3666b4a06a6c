"""Measure how well the site's examples pin the rules: change the engine in small ways, and see if one fails.

python scripts/mutants.py [--files PATH ...] [--games GAME ...] [--sample N] [--seed N] [--jobs N]

It prints each mutant that changes play and that no example catches. The exit status is 1 if the examples catch
less than 95%. It needs `fork`, so it does not run on Windows. docs/en/manual/performance.md has the method.
"""

import argparse
import sys
from pathlib import Path
from random import Random

from mutation import report
from mutation.bench import GAMES_FOLDER, Bench
from mutation.examples import site_examples
from mutation.making import mutants_of
from mutation.processes import each_in_a_fork

from durak.games import GAMES
from durak.replays import ReplayError, verify

GOAL = 0.95


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Measure how many changes to the engine the examples catch.")
    add = parser.add_argument
    add(
        "--files",
        metavar="PATH",
        nargs="+",
        type=Path,
        default=[GAMES_FOLDER],
        help="to mutate; default: all",
    )
    add(
        "--games", metavar="GAME", nargs="+", choices=GAMES, default=list(GAMES), help="to play; default: all"
    )
    add("--sample", metavar="N", type=int, default=500, help="the most mutants to try; default: 500")
    add("--seed", metavar="N", type=int, default=0, help="of the sample and the random play; default: 0")
    add("--jobs", metavar="N", type=int, default=1, help="cores to use; default: 1")
    args = parser.parse_args()
    if args.sample < 1 or args.jobs < 1:
        parser.error("give at least one mutant and one job")
    for path in args.files:
        if not (path.resolve().is_relative_to(GAMES_FOLDER) and python_files(path)):
            parser.error(f"{path} is not a Python file or a folder of them in {GAMES_FOLDER}")
    return args


def python_files(path: Path) -> list[Path]:
    found = path.rglob("*.py") if path.is_dir() else [path]
    return [file.resolve() for file in found if file.suffix == ".py" and file.is_file()]


def main() -> int:
    args = read_arguments()
    files = sorted({file for path in args.files for file in python_files(path)})
    every = [mutant for file in files for mutant in mutants_of(file)]
    chosen = sorted(Random(args.seed).sample(range(len(every)), min(args.sample, len(every))))
    mutants = [every[index] for index in chosen]
    try:
        examples = site_examples()
        for example in examples:
            verify(example.replay)
    except ReplayError as error:
        sys.exit(f"The examples must hold before anything is changed.\n{error}")
    bench = Bench(examples, list(dict.fromkeys(args.games)), args.seed, args.jobs)
    positions = sum(len(playout.stops) for trial in bench.trials for playout in trial.case.playouts)
    print(
        f"{len(mutants)} of {len(every)} mutants, {len(examples)} examples, {positions} random positions.\n"
    )
    verdicts = []
    for mutant, verdict in zip(mutants, each_in_a_fork(bench.judge, mutants, args.jobs), strict=True):
        verdicts.append(verdict)
        if verdict.difference:
            print(report.survivor(mutant, verdict.difference), flush=True)
    print(*report.summary(verdicts), sep="\n")
    return 0 if report.share_caught(verdicts) >= GOAL else 1


if __name__ == "__main__":
    sys.exit(main())
