"""Games played in bouts: one player attacks, the next defends against every card."""

from durak.model.text import Text

FAMILY = Text("Bout games", "Игры с заходами")
