"""The `durak` command. Each module here adds its subcommands in `register`."""

import argparse
import importlib
import pkgutil
from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="durak", description="The Durak rules reference and its engine.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for found in pkgutil.iter_modules(__path__, f"{__name__}."):
        module = importlib.import_module(found.name)
        if hasattr(module, "register"):
            module.register(commands)
    args = parser.parse_args(argv)
    status: int = args.run(args)
    return status
