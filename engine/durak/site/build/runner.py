"""Runs MkDocs on the project's own site, from a checkout or from the copy inside the installed package."""

import json
import logging
import os
import socket
import sys
import tempfile
from pathlib import Path
from typing import Any

from mkdocs.commands import build as mkdocs_build
from mkdocs.commands import serve as mkdocs_serve
from mkdocs.config import load_config
from mkdocs.exceptions import Abort, MkDocsException

from durak.model.errors import DurakError
from durak.model.text import Message, Text, Verbatim
from durak.replays.files import cause_of
from durak.site.build.manifest import built_files, install
from durak.site.content.faults import for_author

HOST = "127.0.0.1"


class SiteError(DurakError):
    """The site was not built or served. The faults, if any, have been logged."""


def config_file() -> Path:
    here = Path(__file__).resolve().parent.parent
    packaged = here / "project" / "mkdocs.yml"
    return packaged if packaged.is_file() else here.parents[2] / "mkdocs.yml"


def build(folder: Path) -> None:
    """Build the site aside, and move it into `folder` only once it has passed every check."""
    _prepare(progress=())
    try:
        built_files(folder)  # Refuse a foreign folder before the work, not after.
        with tempfile.TemporaryDirectory(prefix="durak-site-") as site:
            mkdocs_build.build(load_config(str(config_file()), site_dir=site, strict=True))
            install(Path(site), folder)
    except MkDocsException as error:
        _log_unless_logged(error)
        raise SiteError(Message("build-stopped", folder=str(folder))) from error
    except OSError as error:
        raise SiteError(Message("build-cannot-write", folder=str(folder), error=_cause(error))) from error


def serve(port: int) -> None:
    """Serve the site on this machine until interrupted, rebuilding it after each edit."""
    _prepare(progress=("mkdocs.commands.serve", "mkdocs.livereload", "mkdocs.durak"))
    try:
        socket.create_server((HOST, port)).close()
    except OSError as error:
        reason = cause_of(OSError(error.errno, os.strerror(error.errno or 0)))  # Without the address.
        raise SiteError(Message("build-port-unusable", port=port, error=reason)) from error
    try:
        mkdocs_serve.serve(str(config_file()), dev_addr=f"{HOST}:{port}")
    except MkDocsException as error:
        _log_unless_logged(error)
        raise SiteError(Message("build-not-served")) from error
    except OSError as error:
        raise SiteError(Message("build-cannot-build", error=_cause(error))) from error


def _build_for_server(settings: dict[str, Any]) -> int:
    """The clean build that `serve` starts in another process."""
    _prepare(progress=())
    try:
        mkdocs_build.build(load_config(**settings))
    except MkDocsException as error:
        _log_unless_logged(error)
        return 1
    except OSError as error:
        logging.getLogger("mkdocs").error(for_author(Message("build-cannot-build", error=_cause(error))))
        return 1
    return 0


def _cause(error: OSError) -> Text:
    return Verbatim(f"{error.filename}:") + cause_of(error) if error.filename else cause_of(error)


def _log_unless_logged(error: MkDocsException) -> None:
    """MkDocs logs why it aborts, but not why it cannot read its configuration."""
    if not isinstance(error, Abort):
        logging.getLogger("mkdocs").error(error.message)


def _prepare(progress: tuple[str, ...]) -> None:
    """Print MkDocs' warnings and errors, and the progress messages of the loggers named."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    logging.basicConfig(format="%(message)s", level=logging.WARNING)
    for name in progress:
        logging.getLogger(name).setLevel(logging.INFO)


if __name__ == "__main__":
    sys.exit(_build_for_server(json.loads(sys.argv[1])))
