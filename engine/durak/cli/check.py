"""`durak check`: verify replay files."""

import argparse
from pathlib import Path

from durak.cli.output import named_path
from durak.cli.terminal import visible
from durak.model.text import Text
from durak.replays import ReplayError, find_replays, load, verify


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "check",
        help="verify replay files",
        description="Exit status 0: all hold. 1: at least one is false or malformed. 2: a wrong call.",
    )
    parser.add_argument(
        "paths", metavar="PATH", nargs="+", type=replays_at, help="a file, or a folder of them"
    )
    parser.set_defaults(run=_run)


def replays_at(name: str) -> list[Path]:
    path = named_path(name)
    try:
        if not path.exists():
            raise argparse.ArgumentTypeError(f"{name}: no such file or folder")
        files = find_replays(path) if path.is_dir() else [path]
    except OSError as error:
        raise argparse.ArgumentTypeError(f"{name}: {error.strerror}") from None
    if not files:
        raise argparse.ArgumentTypeError(f"{name}: the folder has no replay files")
    return files


def _run(args: argparse.Namespace) -> int:
    files = list(dict.fromkeys(file for files in args.paths for file in files))
    failed = 0
    for file in files:
        try:
            verify(load(file))
        except ReplayError as error:
            print(visible(error.message(args.lang)))
            failed += 1
    total = Text(f"Replays checked: {len(files)}.", f"Проверено записей: {len(files)}.")
    if failed:
        total += Text(f"False or malformed: {failed}.", f"С ошибками: {failed}.")
    else:
        total += Text("All hold.", "Ошибок нет.")
    print(total[args.lang])
    return 1 if failed else 0
