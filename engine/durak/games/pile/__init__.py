"""Games in which a player beats the top card and adds another, on a pile that is never discarded."""

from durak.model.text import Text

FAMILY = Text("Pile games", "Игры в навалку")
