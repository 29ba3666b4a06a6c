"""What a page states and shows. The build learns it from a dry run of the page's macros."""

from dataclasses import dataclass, field
from pathlib import Path

from durak.games import GAMES
from durak.model.names import closest
from durak.site.content.faults import Fault


@dataclass(frozen=True)
class Shown:
    """An example on a page."""

    key: str  # "game/name"
    anchor: str
    line: int
    ask: str | None = None  # The seat whose moves the reader is to find.

    @property
    def game(self) -> str:
        return self.key.partition("/")[0]


@dataclass
class Outline:
    path: Path
    game: str | None  # The game whose page this is.
    rules: dict[str, int] = field(default_factory=dict)  # Rule id to line, in page order.
    examples: dict[str, Shown] = field(default_factory=dict)  # By anchor, in page order.
    sections: dict[str, int] = field(default_factory=dict)  # Macros used once a page, to their lines.
    faults: list[Fault] = field(default_factory=list)
    blank: bool = False
    complete: bool = True  # False when the dry run stopped early, so what is missing says nothing.


def game_of(path: Path) -> str | None:
    return path.stem if path.parent.name == "games" and path.stem in GAMES else None


def example_key(name: str, game: str | None) -> str:
    return name if "/" in name else f"{game}/{name}"


def example_anchor(name: str, anchor: str | None) -> str:
    return anchor or name.rpartition("/")[2]


def suggestion(name: str, known: list[str]) -> str:
    close = closest(name, known)
    return f"; did you mean {close}?" if close else ""
