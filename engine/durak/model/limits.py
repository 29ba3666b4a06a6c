"""How much one replay may hold. Each limit is far above real use, and may be raised but never lowered."""

from typing import NamedTuple

from durak.model.errors import DurakError
from durak.model.text import Message, Text


class Limit(NamedTuple):
    name: str
    most: int

    @property
    def fault(self) -> Text:
        return Message(f"limit.{self.name}", most=self.most)


BYTES = Limit("bytes", 2**20)
STEPS = Limit("steps", 10_000)
DEPTH = Limit("depth", 64)
VALUES = Limit("values", 100_000)
CARDS = Limit("cards", 1000)
NAME = Limit("name", 100)
# libyaml compares each of these with all that came before it.
DIRECTIVES = Limit("directives", 100)
#: Legal moves at a question. A page holds the reply to each.
ANSWERS = Limit("answers", 10_000)
#: Slips that one file is warned of.
WARNINGS = 20
#: Moves that the solver may try for all the claims of one file together.
PROOF_MOVES = 400_000

ALL = (BYTES, STEPS, DEPTH, VALUES, CARDS, NAME, DIRECTIVES)


def exceeded(error: DurakError) -> bool:
    return any(error.text == limit.fault for limit in ALL)
