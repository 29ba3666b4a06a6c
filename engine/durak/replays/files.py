"""Finding replay files and getting their text."""

import errno
import os
import stat
from pathlib import Path

from durak.model import limits
from durak.model.text import Message, Text
from durak.replays.encoding import decode
from durak.replays.model import Replay, ReplayError
from durak.replays.reader import parse

SUFFIXES = (".yaml", ".yml", ".json")


def cause_of(error: OSError | ValueError) -> Text:
    """Why the system refused. A rare cause stays in the system's own words."""
    said = getattr(error, "strerror", None) or str(error)
    return Message("file-error", code=errno.errorcode.get(getattr(error, "errno", 0), "other"), said=said)


def find_replays(folder: Path) -> list[Path]:
    """The replays at any depth. A folder that cannot be listed is among them, so that reading it tells why."""
    found: list[Path] = []
    unlisted: list[OSError] = []
    for parent, _, names in os.walk(folder, onerror=unlisted.append):
        paths = (Path(parent, name) for name in names)
        found += (path for path in paths if path.suffix.lower() in SUFFIXES and not is_special(path))
    return sorted(found + [Path(error.filename) for error in unlisted])


def _kind(path: Path | str) -> int | None:
    """One of `stat`'s kinds, or `None` if it cannot be told: reading or writing the path will say why."""
    try:
        return stat.S_IFMT(Path(path).stat().st_mode)
    except (OSError, ValueError):
        return None


def is_ordinary(path: Path) -> bool:
    return _kind(path) == stat.S_IFREG


def is_special(path: Path) -> bool:
    """Whether it is a pipe, a device or the like, which may block a reader and must not be replaced."""
    return _kind(path) not in (None, stat.S_IFREG, stat.S_IFDIR)


def check_rewritable(path: Path) -> None:
    if is_special(path):
        fault = Message("file-not-ordinary")
        raise ReplayError(fault, 1, str(path))


def read_text(path: Path | str) -> str:
    """The text of a replay file in any accepted encoding. No more is read than a replay may hold."""
    try:
        with Path(path).open("rb") as file:
            return decode(file.read(limits.BYTES.most + 1))
    except ReplayError as error:
        raise ReplayError(error.text, error.line, str(path)) from None
    except (OSError, ValueError) as error:
        cause = cause_of(error)
        if _kind(path) == stat.S_IFDIR and not os.access(path, os.R_OK):
            fault = Message("file-unreadable-folder", cause=cause)
        else:
            fault = Message("file-unreadable", cause=cause)
        raise ReplayError(fault, 1, str(path)) from None


def load(path: Path | str) -> Replay:
    return parse(read_text(path), str(path))
