"""The points on which games are compared. Each mechanism describes itself on those that concern it."""

from durak.model.text import Text

Traits = dict[str, Text]

#: What holds unless a mechanism says otherwise.
USUAL: Traits = {
    "lead": Text("one card", "одной картой"),
    "adding": Text("no", "нет"),
    "transfer": Text("no", "нет"),
    "end": Text("the last player with cards loses", "проигрывает оставшийся с картами"),
}

WHOLE_TABLE = Text("everything on the table", "всё со стола")
ONE_RANK = Text("one or more cards of a rank", "одной или несколькими картами одного достоинства")
FIRST_OUT_WINS = Text(
    "the first player out wins, and play stops", "первый вышедший выигрывает, и игра кончается"
)
