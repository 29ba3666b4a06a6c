"""Places where cards lie. A game declares its zones; the reader, the views and the viewer work from that."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from durak.model.text import Message, Text

#: How a zone is drawn. A replay lists its zones in the order of their looks here.
#: `hand`: held in a fan. `row`: side by side.
#: `covered-row`: side by side under a `row`, and numbered if a move names a place.
#: `stack`: squared up, the first card on top. `heap`: thrown together, the last card on top.
#: `pile`: spread so that each index shows, the last card on top. `pairs`: attack cards with their answers.
#: `ring`: round the middle of the table.
Look = Literal["hand", "row", "covered-row", "stack", "ring", "pile", "pairs", "heap"]


class Audience(IntEnum):
    """Who may see something, from the fewest to the most."""

    NOBODY = 0
    OWNER = 1
    EVERYONE = 2

    def includes(self, seat: int | None, owner: int | None) -> bool:
        """A `seat` of `None` is an onlooker."""
        return self is Audience.EVERYONE or (self is Audience.OWNER and seat is not None and seat == owner)


@dataclass(frozen=True)
class Zone:
    """`name` is the position's field that holds the cards, and the zone's key in a view and in a claim."""

    name: str
    look: Look
    #: Whether each seat has one of its own, or the table has one for all.
    per_seat: bool = False
    seen_by: Audience = Audience.NOBODY
    #: Its key in a replay's `position`, if that is not its name.
    written_as: str = ""
    #: Whether a replay's `position` may put cards there.
    in_position: bool = True
    #: Whether the order of its cards matters.
    ordered: bool = True
    #: Whether its owner names its cards in a move.
    playable: bool = False
    #: Whether a claim gives the number of its cards, and not their names.
    counted: bool = False

    @property
    def key(self) -> str | None:
        """Its key in a replay's `position`, if it has one."""
        return (self.written_as or self.name) if self.in_position else None

    @property
    def label(self) -> Text:
        """Its name for a reader, in lower case."""
        return Message(f"zone-{self.name}")

    def messages(self) -> list[Text]:
        return [self.label]
