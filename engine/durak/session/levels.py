"""How well the computer plays on the Play page."""

from random import Random
from typing import Literal

from durak.computer.expert import Effort, choose
from durak.computer.players import computer_move
from durak.model.moves import Move
from durak.session.session import Session
from durak.state import State

Level = Literal["easy", "normal", "expert"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "expert")
#: Also the level of a kept game that names none.
USUAL_LEVEL: Level = "normal"
#: How many legal moves the easy level draws in search of one of the right kind. There may be thousands.
_DRAWS = 8
#: After so many moves the easy level plays as the usual one, since careless play can make a game go round for ever.
_CARELESS_MOVES = 120


def move_at(level: Level, session: Session, rng: Random, effort: Effort) -> Move:
    """The computer's move for the seat whose turn it is."""
    if level == "expert":
        return choose(session.knowledge(session.state.turn), rng, effort).move
    if level == "easy" and len(session.moments) <= _CARELESS_MOVES:
        return _careless_move(session.state, rng)
    return computer_move(session.state, rng)


def _careless_move(state: State, rng: Random) -> Move:
    """The kind of move that the rules of thumb make, with any cards that will do. So it never takes on a whim."""
    usual, legal = computer_move(state, rng), state.legal_moves()
    drawn = (rng.choice(legal) for _ in range(_DRAWS))
    return next((move for move in drawn if move.word == usual.word), usual)
