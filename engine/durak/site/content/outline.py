"""What a page states and shows. The build learns it from a dry run of the page's macros."""

from dataclasses import dataclass, field
from pathlib import Path

from durak.games import GAMES
from durak.site.content.faults import Fault


@dataclass(frozen=True)
class Shown:
    """An example on a page."""

    key: str  # The replay's file, as "game/name".
    game: str  # The game under whose rules it is played here.
    anchor: str
    line: int
    ask: str | None = None  # The seat whose moves the reader is to find.
    then: str | None = None  # The anchor that its last button leads on to.

    @property
    def borrowed(self) -> bool:
        """Whether the replay was written for another game."""
        return self.game != game_of_replay(self.key)

    @property
    def address(self) -> str:
        """What the Play page's `?from=` calls it."""
        return f"{self.game}/{self.anchor}" if self.borrowed else self.key


@dataclass
class Outline:
    path: Path
    game: str | None  # The game whose page this is.
    borrows: bool = True  # Whether another game's example is played under this page's rules.
    one_table: bool = False  # Whether its examples are folded away, and shown one at a time.
    rules: dict[str, int] = field(default_factory=dict)  # Rule id to line, in page order.
    examples: dict[str, Shown] = field(default_factory=dict)  # By anchor, in page order.
    taught_by: dict[str, list[str]] = field(default_factory=dict)  # Rule id to the examples right after it.
    sections: dict[str, int] = field(default_factory=dict)  # Macros used once a page, to their lines.
    works: set[str] = field(default_factory=set)  # The ids of those that it cites.
    faults: list[Fault] = field(default_factory=list)
    blank: bool = False
    complete: bool = True  # False when the dry run stopped early, so what is missing says nothing.

    def shown(
        self,
        name: str,
        anchor: str | None,
        ask: str | None,
        game: str | None,
        then: str | None,
        line: int = 1,
    ) -> Shown:
        """What these arguments of `example` mean on this page."""
        key = name if "/" in name else f"{self.game}/{name}"
        usual_game = self.game if self.game and self.borrows else game_of_replay(key)
        return Shown(key, game or usual_game, anchor or name.rpartition("/")[2], line, ask, then)


def game_of(path: Path) -> str | None:
    return path.stem if path.parent.name == "games" and path.stem in GAMES else None


def game_of_replay(key: str) -> str:
    return key.partition("/")[0]
