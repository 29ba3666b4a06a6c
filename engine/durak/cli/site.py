"""`durak build` and `durak serve`. MkDocs is slow to import, so only these commands do it, when they run."""

from __future__ import annotations

import argparse
import os
from pathlib import Path

DEFAULT_PORT = 8000


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    build = commands.add_parser(
        "build",
        help="verify every example and write the site to a folder",
        description="Verify every example and write the site. Only files from an earlier build are replaced.",
    )
    build.add_argument(
        "folder", metavar="DIR", type=Path, help="a new or empty folder, or a site built before"
    )
    build.set_defaults(run=_run)
    serve = commands.add_parser("serve", help="serve the site on this machine, rebuilding it on every edit")
    serve.add_argument("--port", type=_port, default=DEFAULT_PORT, help="default: %(default)s")
    serve.set_defaults(run=_run, folder=None)


def _port(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError(f"{text} is not a number from 1 to 65535")
    return int(text)


def _run(arguments: argparse.Namespace) -> int:
    from durak.site.build import runner
    from durak.site.content import faults, runtime

    os.environ[faults.LANGUAGE_VARIABLE] = arguments.lang
    root = runner.config_file().parent
    runtime.fetch_pyodide(root)
    if not runtime.find_pyodide(root):
        print(runtime.HOW_TO_ADD[arguments.lang], flush=True)
    if arguments.folder is None:
        runner.serve(arguments.port)
    else:
        runner.build(arguments.folder)
        print(f"The site is in {arguments.folder}")
    return 0
