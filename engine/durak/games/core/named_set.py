"""A way of playing that people know by name, as a set of options."""

from collections.abc import Mapping
from dataclasses import dataclass

from durak.games.core.options import Value
from durak.model.text import Message, Text


@dataclass(frozen=True, eq=False, kw_only=True)
class NamedSet:
    """Its name is the message `set-ID`. Sets for different games may share an id, and so a name."""

    id: str
    #: The ids of the games whose pages offer it. Its name leads to the first.
    games: tuple[str, ...]
    #: Any other option keeps its default.
    options: Mapping[str, Value]
    aliases: tuple[Text, ...] = ()
    #: How many play, if the name says so.
    players: int | None = None

    @property
    def name(self) -> Text:
        return Message(f"set-{self.id}")

    def messages(self) -> list[Text]:
        return [self.name]
