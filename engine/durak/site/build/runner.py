"""Runs MkDocs on the project's own site, from a checkout or from the copy inside the installed package."""

import logging
import os
import socket
import tempfile
from pathlib import Path

from mkdocs.commands import build as mkdocs_build
from mkdocs.commands import serve as mkdocs_serve
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from durak.site.build.manifest import FolderError, built_files, install

HOST = "127.0.0.1"


class SiteError(Exception):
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
        raise SiteError(f"{error.message} Nothing in {folder} was changed.") from error
    except FolderError as error:
        raise SiteError(str(error)) from error
    except OSError as error:
        raise SiteError(f"Cannot write the site to {folder}: {error}") from error


def serve(port: int) -> None:
    """Serve the site on this machine until interrupted, rebuilding it after each edit."""
    _prepare(progress=("mkdocs.commands.serve", "mkdocs.livereload"))
    try:
        socket.create_server((HOST, port)).close()
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise SiteError(f"Cannot serve on port {port}: {reason}. Choose another with --port.") from error
    try:
        mkdocs_serve.serve(str(config_file()), dev_addr=f"{HOST}:{port}")
    except MkDocsException as error:
        raise SiteError(error.message) from error


def _prepare(progress: tuple[str, ...]) -> None:
    """Print MkDocs' warnings and errors, and the progress messages of the loggers named."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    logging.basicConfig(format="%(message)s", level=logging.WARNING)
    for name in progress:
        logging.getLogger(name).setLevel(logging.INFO)
