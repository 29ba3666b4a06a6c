"""The Durak family of card games.

The names exported here are the public interface; every submodule is private.
"""

import random

from durak.computer.knowledge import Knowledge
from durak.computer.players import player
from durak.computer.solver import OverBudget
from durak.games import find_game as _find_game
from durak.games.core.view import Result, View
from durak.language import format_message as _format_message
from durak.model.cards import Card
from durak.model.errors import DurakError, IllegalMove, SetupError, UnreadableMove
from durak.model.moves import Move
from durak.model.text import Message as _Message
from durak.record import Record, Solution, solve
from durak.state import State

__all__ = [
    "Card",
    "DurakError",
    "IllegalMove",
    "Knowledge",
    "Move",
    "OverBudget",
    "Record",
    "Result",
    "SetupError",
    "Solution",
    "State",
    "UnreadableMove",
    "View",
    "deal",
    "player",
    "solve",
]

_Message.formatter = _format_message


def deal(game: str, players: int = 2, seed: int | None = None, **options: str | int | bool) -> State:
    """Shuffle and deal `game`. Seats are numbered from 0, clockwise; the last one deals."""
    variant = _find_game(game).variant(players, options)
    return State(variant, variant.start_at_random(random.Random(seed)))
