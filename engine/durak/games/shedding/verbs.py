"""The move words of the shedding games."""

from durak.games.shedding import events
from durak.model.text import Message
from durak.model.verbs import Verb

SWAP = Verb("swap", "cards", listed=Message("verb-swap.listed"), opens=events.ARRANGES)
EXPOSE = Verb(
    "expose",
    "cards",
    listed=Message("verb-expose.listed"),
    prompt=Message("verb-expose.prompt"),
    opens=events.ARRANGES,
)
PLAY = Verb("play", "cards")
FLIP = Verb("flip", "place", listed=Message("verb-flip.listed"))
