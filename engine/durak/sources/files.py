"""Reading this folder's YAML files, so that a fault has its file and line."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from durak.model.errors import DurakError
from durak.model.text import Message, Text
from durak.replays.model import ReplayError
from durak.replays.nodes import Node, read_tree

FOLDER = Path(__file__).resolve().parent


class SourcesError(DurakError):
    """The bibliography, or a file of citations, cannot be read."""

    def __init__(self, cause: Text, path: Path, line: int) -> None:
        super().__init__(Message("cite-fault", file=str(path), line=line, cause=cause))
        self.cause, self.path, self.line = cause, path, line


@contextmanager
def opened(path: Path) -> Iterator[Node]:
    """The file's tree. A node's complaint inside the block becomes a `SourcesError`."""
    try:
        yield read_tree(path.read_text(encoding="utf-8-sig", errors="replace"))
    except ReplayError as error:
        raise SourcesError(error.text, path, error.line) from None
