"""Games in which each beating card must be beaten in turn, round the table."""

from durak.model.text import Text

FAMILY = Text("Round games", "Игры по кругу")
