"""`durak fmt`: rewrite replay files in canonical spelling."""

import argparse
from pathlib import Path

from durak.authoring.respelling import respell
from durak.authoring.upgrading import not_upgraded, upgrade
from durak.cli.arguments import Commands, add_replay_paths, named_replays
from durak.cli.terminal import error_words, visible, warn
from durak.frames.vetting import vet
from durak.model.errors import DurakError
from durak.model.text import Message
from durak.replays import parse, verify
from durak.replays.files import check_rewritable, read_text
from durak.replays.model import FORMAT
from durak.replays.writer import write_file


def register(commands: Commands) -> None:
    arguments = commands.add(
        "fmt", _run, Message("help-fmt"), Message("help-fmt.about"), Message("help-fmt.end")
    )
    add_replay_paths(arguments)
    arguments.add("--check", action="store_true", help=Message("help-fmt.check"))
    arguments.add("--upgrade", action="store_true", help=Message("help-fmt.upgrade"))


def _run(args: argparse.Namespace) -> int:
    files = named_replays(args)
    outcome = "to-rewrite" if args.check else "rewritten"
    changed = failed = 0
    for file in files:
        try:
            if _format(file, args):
                changed += 1
                print(visible(Message(f"fmt-file.{outcome}", path=str(file))[args.lang]))
        except DurakError as error:
            failed += 1
            print(error_words(error, args.lang))
    total = Message("fmt-total", files=len(files)) + Message(f"fmt-total.{outcome}", files=changed)
    if failed:
        total += Message("fmt-total.failed", files=failed)
    print(total[args.lang])
    return 1 if failed or (args.check and changed) else 0


def _format(file: Path, args: argparse.Namespace) -> bool:
    """Whether the file differs from its canonical form."""
    check_rewritable(file)
    typed, path = read_text(file), str(file)
    replay = parse(typed, path)
    if args.upgrade:
        text = upgrade(typed, path)
        if replay.format != FORMAT and (slips := vet(verify(replay))):
            raise not_upgraded(slips[0], path)
    else:
        warn(replay.slips, path, args.lang)
        text = respell(typed, path)
    differs = text.encode() != file.read_bytes()
    if differs and not args.check:
        write_file(file, text)
    return differs
