"""What is wrong with the site, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, order=True)
class Fault:
    path: Path
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{shown(self.path)}:{self.line}: {self.cause}"


def shown(path: Path) -> str:
    """A path as the reader would type it: relative, if it is under the current folder."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def report(faults: Iterable[Fault]) -> str:
    """A heading, then each fault once, starting a line of its own so that editors can jump to it."""
    lines = [str(fault) for fault in sorted(set(faults))]
    return "\n".join([f"The site has {len(lines)} fault{'s' * (len(lines) != 1)}:", *lines])


def line_at(text: str, index: int) -> int:
    """The line that holds a character; the first line for -1, which is what a failed search gives."""
    return text.count("\n", 0, max(index, 0)) + 1
