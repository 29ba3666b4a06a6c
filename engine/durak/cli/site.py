"""`durak build` and `durak serve`. MkDocs is slow to import, so only these commands do it, when they run."""

import argparse
import os
from pathlib import Path

from durak.cli.arguments import Commands
from durak.model.text import Message

DEFAULT_PORT = 8000


def register(commands: Commands) -> None:
    build = commands.add("build", _run, Message("help-build"), Message("help-build.about"))
    build.add("folder", metavar=Message("help-value.folder"), type=Path, help=Message("help-build.folder"))
    serve = commands.add("serve", _run, Message("help-serve"))
    serve.add(
        "--port", type=_port, default=DEFAULT_PORT, help=Message("help-serve.port", default=DEFAULT_PORT)
    )


def _port(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError(Message("call-not-port", typed=text))
    return int(text)


def _run(arguments: argparse.Namespace) -> int:
    from durak.site.build import runner
    from durak.site.content import faults, runtime

    os.environ[faults.LANGUAGE_VARIABLE] = arguments.lang
    root = runner.config_file().parent
    runtime.fetch_pyodide(root)
    if not runtime.find_pyodide(root):
        print(runtime.HOW_TO_ADD[arguments.lang], flush=True)
    if "port" in arguments:
        runner.serve(arguments.port)
    else:
        runner.build(arguments.folder)
        print(Message("output-site", folder=str(arguments.folder))[arguments.lang])
    return 0
