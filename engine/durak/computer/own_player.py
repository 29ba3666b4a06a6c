"""A player that a user has written, named as `module:name`."""

import importlib
import sys
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random

from durak.computer.knowledge import Knowledge
from durak.language.notation import parse_move
from durak.model.errors import DurakError
from durak.model.moves import Move
from durak.model.names import clip
from durak.model.text import Message

#: It is given the knowledge of the seat to move and a source of chance, and gives a move.
Player = Callable[[Knowledge, Random], Move]

_PACKAGE = str(Path(__file__).parents[1])


@cache
def load_player(name: str) -> Player:
    """The module is looked for in the current folder too. Whatever goes wrong in it becomes a `DurakError`."""
    module, _, function = name.partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        choose = getattr(importlib.import_module(module), function)
    except Exception as error:
        raise DurakError(Message("own-player.missing", name=clip(name), cause=_cause(error))) from None

    def player(knowledge: Knowledge, rng: Random) -> Move:
        try:
            given = choose(knowledge, rng)
        except Exception as error:
            raise DurakError(Message("own-player.failed", name=name, cause=_cause(error))) from None
        return given if isinstance(given, Move) else parse_move(str(given))

    return player


def _cause(error: Exception) -> str:
    """The error, after the last line of the user's own code that led to it."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [
        each
        for each in frames
        if not each.filename.startswith(("<", _PACKAGE)) and "importlib" not in each.filename
    ]
    place = f"{own[-1].filename}:{own[-1].lineno}: " if own else ""
    return f"{place}{type(error).__name__}: {error}"
