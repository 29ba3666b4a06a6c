"""The move words that several families have."""

from durak.model.text import Message
from durak.model.verbs import Verb

LEAD = Verb("lead", "cards", prompt=Message("verb-lead.prompt"))
BEAT = Verb("beat", "cards-on-targets")
ADD = Verb("add", "cards", prompt=Message("verb-add.prompt"))
TAKE = Verb("take", "optional-cards", listed=Message("verb-take.listed"), confirmed=True)
TAKE_ALL = Verb("take all", listed=TAKE.listed)
PASS = Verb("pass", button=Message("verb-pass.button"), listed=Message("verb-pass.listed"))
DRAW = Verb("draw", listed=Message("verb-draw.listed"))
SWAP = Verb("swap", "cards", listed=Message("verb-swap.listed"))
