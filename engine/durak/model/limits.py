"""How much one replay may hold. Each limit is far above real use, and may be raised but never lowered."""

from typing import NamedTuple

from durak.model.errors import DurakError
from durak.model.text import Text


class Limit(NamedTuple):
    most: int
    what: Text

    @property
    def fault(self) -> Text:
        return Text(
            f"{self.what.en}: the limit is {self.most}.", f"{self.what.ru}: допустимо не больше {self.most}."
        )


BYTES = Limit(2**20, Text("The file's size in bytes is over 1 MB", "Размер файла в байтах превышает 1 МБ"))
STEPS = Limit(10_000, Text("Too many steps, side lines included", "Слишком много шагов, считая варианты"))
DEPTH = Limit(64, Text("Too many levels of nesting", "Слишком много уровней вложенности"))
VALUES = Limit(100_000, Text("Too many keys and values", "Слишком много ключей и значений"))
CARDS = Limit(1000, Text("Too many cards in one move or list", "Слишком много карт в одном ходе или списке"))
NAME = Limit(100, Text("Too many letters in a seat's name", "Слишком много букв в имени игрока"))
# libyaml compares each of these with all that came before it.
DIRECTIVES = Limit(100, Text("Too many %TAG directives", "Слишком много директив %TAG"))
#: Moves that the solver may try for all the claims of one file together.
PROOF_MOVES = 400_000

ALL = (BYTES, STEPS, DEPTH, VALUES, CARDS, NAME, DIRECTIVES)


def exceeded(error: DurakError) -> bool:
    return any(error.text == limit.fault for limit in ALL)
