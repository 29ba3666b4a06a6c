"""Where a player stands who wants to make a move at a table as it lies."""

from typing import NamedTuple

from durak.games.core.position import Position
from durak.model.events import Event
from durak.model.text import Text


class Standing(NamedTuple):
    """`at` is the position in which the move is judged like any other."""

    at: Position
    #: Why the player has no such move, whatever its cards.
    barred: Event | None = None
    #: Why the move has to wait, if nothing else is wrong with it.
    too_soon: Event | None = None
    #: Who is asked first.
    after: tuple[int, ...] = ()
    #: What has been taken for granted, as the cards on the table do not show it.
    granted: Text | None = None
