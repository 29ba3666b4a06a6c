"""The move words of the shedding games."""

from dataclasses import replace

from durak.games.core import verbs as common
from durak.games.shedding import events
from durak.model.text import Message
from durak.model.verbs import Verb

SWAP = replace(common.SWAP, prompt=Message("verb-swap.prompt"), opens=events.ARRANGES)
EXPOSE = Verb(
    "expose",
    "cards",
    listed=Message("verb-expose.listed"),
    prompt=Message("verb-expose.prompt"),
    opens=events.ARRANGES,
)
PLAY = Verb("play", "cards")
FLIP = Verb("flip", "place", listed=Message("verb-flip.listed"))
