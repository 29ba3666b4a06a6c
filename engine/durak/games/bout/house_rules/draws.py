"""Whether a defender who beats the last card with a last card draws the game, or loses it."""

from durak.games.bout import rules
from durak.games.core.options import HouseRule, sets

HOUSE_RULE = HouseRule(
    name="draws", order=120, values=(True, False), default=True, rule=rules.DRAW, change=sets("draws")
)
