"""What a player with a perfect memory would know of the cards that are out of sight."""

from collections.abc import Sequence
from random import Random

from durak.computer.knowledge import Knowledge, nothing_hidden
from durak.frames.table import Data, card_names
from durak.games.core.view import Seen
from durak.model.text import Message, Text
from durak.state import open_view


def memory_rows(knowledge: Knowledge, names: Sequence[str], lang: str) -> list[Data]:
    """The cards that are gone, and then those known to be in each other hand. No row is empty."""
    rows: list[tuple[Text, Seen]] = []
    if knowledge.gone:
        rows.append((Message("play-memory.gone"), knowledge.gone))
    for seat, cards in enumerate(_hands(knowledge)):
        if cards and seat != knowledge.seat:
            rows.append((Message("play-memory.held", seat=names[seat]), cards))
    return [{"label": label[lang], "cards": card_names(sorted(filter(None, cards)))} for label, cards in rows]


def _hands(knowledge: Knowledge) -> Sequence[Seen]:
    """Once the unseen cards can be in one hand only, they are known too."""
    if nothing_hidden(knowledge):
        return open_view(knowledge.sample(Random(0))).hands
    return [knowledge.held_by(seat) for seat in range(len(knowledge.view.hands))]
