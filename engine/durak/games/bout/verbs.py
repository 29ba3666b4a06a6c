"""The move words of the bout games."""

from dataclasses import replace

from durak.games.core import verbs as common
from durak.model.text import Message
from durak.model.verbs import Verb

THROW_IN = replace(common.ADD, wording="verb-throw-in", prompt=None)
TRANSFER = Verb("transfer", "cards", listed=Message("verb-transfer.listed"))
SHOW = Verb("show", "cards", listed=Message("verb-show.listed"), keeps_cards=True)
SWAP = replace(common.SWAP, confirmed=True)
