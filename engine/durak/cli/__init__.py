"""The `durak` command. Each module here adds its subcommands in `register`."""

import argparse
from collections.abc import Sequence

from durak.cli import check, site

_MODULES = (check, site)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="durak", description="The Durak rules reference and its engine.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in _MODULES:
        module.register(commands)
    args = parser.parse_args(argv)
    status: int = args.run(args)
    return status
