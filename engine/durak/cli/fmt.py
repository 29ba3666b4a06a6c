"""`durak fmt`: rewrite replay files in canonical spelling."""

import argparse
from pathlib import Path

from durak.authoring.respelling import respell
from durak.cli.check import replays_at
from durak.cli.terminal import visible
from durak.model.errors import DurakError
from durak.model.text import Text
from durak.replays import ReplayError
from durak.replays.files import check_rewritable, read_text
from durak.replays.writer import write_file

_REWRITTEN = Text("rewritten", "переписан")
_TO_REWRITE = Text("would be rewritten", "нужно переписать")


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "fmt",
        help="rewrite replay files in canonical spelling",
        description="""Rewrite keys, ids, cards, suits, seats and moves in canonical spelling (`n beats Qd` becomes
        `N beat Q♦`), and save each file as UTF-8. Comments, notes, layout, line ends and permissions stay. A file
        is replaced whole, and only after the new text has been read back and found to mean the same. A false
        replay is formatted like any other; one that cannot be read is reported and left alone.""",
        epilog="""Exit status 0: every file is now canonical. 1: a file cannot be read or written, or with --check
        would be rewritten. 2: a wrong call.""",
    )
    parser.add_argument(
        "paths", metavar="PATH", nargs="+", type=replays_at, help="a file, or a folder of them"
    )
    parser.add_argument(
        "--check", action="store_true", help="write nothing; name the files that would change"
    )
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    files = list(dict.fromkeys(file for files in args.paths for file in files))
    changed = failed = 0
    for file in files:
        try:
            if _format(file, write=not args.check):
                changed += 1
                print(visible(f"{file}: {(_TO_REWRITE if args.check else _REWRITTEN)[args.lang]}"))
        except DurakError as error:
            failed += 1
            print(
                visible(error.message(args.lang) if isinstance(error, ReplayError) else error.text[args.lang])
            )
    total = Text(f"Files: {len(files)}.", f"Файлов: {len(files)}.")
    if args.check:
        total += Text(f"To be rewritten: {changed}.", f"Нужно переписать: {changed}.")
    else:
        total += Text(f"Rewritten: {changed}.", f"Переписано: {changed}.")
    if failed:
        total += Text(f"Left alone for errors: {failed}.", f"Пропущено из-за ошибок: {failed}.")
    print(total[args.lang])
    return 1 if failed or (args.check and changed) else 0


def _format(file: Path, write: bool) -> bool:
    """Whether the file differs from its canonical form."""
    check_rewritable(file)
    text = respell(read_text(file), str(file))
    differs = text.encode() != file.read_bytes()
    if differs and write:
        write_file(file, text)
    return differs
