"""Playing an imagined deal to its end by the game's rules of thumb."""

from random import Random

from durak.games.core.position import Position
from durak.games.core.view import Result
from durak.model.cards import Cards

#: A playout that has not ended in this many moves counts as a draw.
_LONGEST = 400
DRAWN = 0.5


def score(result: Result | None, seat: int) -> float:
    """1 for not losing, 0 for losing, and a half for a draw. Where nobody loses, only winning counts."""
    if result is None or not (result.winners or result.losers):
        return DRAWN
    return float(seat not in result.losers if result.losers else seat in result.winners)


def play_to_end(at: Position, pack: Cards, rng: Random) -> tuple[Result | None, int]:
    """The result, and how many moves it took. `at` is used up."""
    for made in range(_LONGEST):
        if at.result:
            return at.result, made
        play = at.play
        moves = play.moves(at)
        at = play.apply(at, moves[0] if len(moves) == 1 else play.quick_move(at, moves, pack, rng), None)
    return at.result, _LONGEST
