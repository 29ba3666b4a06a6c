"""Settings that do not go together. They are data, so that a page can say why without running the engine."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from durak.model.errors import SetupError
from durak.model.text import Text

#: Stands among a conflict's options for the number of players.
PLAYERS = "players"


@dataclass(frozen=True, eq=False)
class Conflict:
    """It arises when every option in `when` has one of the values listed for it."""

    when: Mapping[str, Collection[object]]
    #: For a player, so it names no option's key.
    reason: Text
    #: What to write instead, for whoever gave the options in a file or a program.
    remedy: Text | None = None
    #: The keys of a replay that lead to the line at fault. By default, that of the option which declares it.
    where: tuple[str, ...] = ()

    def arises(self, players: int, settings: Mapping[str, object]) -> bool:
        """It cannot arise in a game that lacks one of its options."""
        given = {**settings, PLAYERS: players}
        return all(name in given and given[name] in values for name, values in self.when.items())


class ConflictError(SetupError):
    """A game was asked for with settings that conflict."""

    def __init__(self, text: Text, *where: str | int, reason: Text | None = None) -> None:
        super().__init__(text, *where)
        #: The `text` without its remedy.
        self.reason = reason or text
