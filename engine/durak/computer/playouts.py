"""Playing an imagined deal to its end by the game's rules of thumb, and judging how it ended."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from durak.games.core.position import Position
from durak.games.core.view import Result
from durak.model.cards import Cards

#: A playout that has not ended in this many moves counts as a draw.
_LONGEST = 400
DRAWN = 0.5
#: The most that the cards left in the hands add to a score or take from it, and how many cards give half of that.
_MOST_FOR_CARDS, _HALFWAY_CARDS = 0.3, 4
#: After so many moves, an ending counts half as much.
_HALFWAY_MOVES = 400


class Playout(NamedTuple):
    end: Position
    moves: int


def score(result: Result | None, seat: int) -> float:
    """1 for not losing, 0 for losing, and a half for a draw. Where nobody loses, only winning counts."""
    if result is None or not (result.winners or result.losers):
        return DRAWN
    return float(seat not in result.losers if result.losers else seat in result.winners)


def merit(playout: Playout, seat: int) -> float:
    """A finer measure than the score: a win is the better for being wide and quick, a loss for being narrow and slow.

    By scores alone, all moves look alike to a player who is far ahead or far behind.
    """
    end = playout.end
    ours = sum(map(end.count, end.side_of(seat)))
    theirs = sum(map(end.count, range(len(end.hands)))) - ours
    for_cards = _MOST_FOR_CARDS * (theirs - ours) / (abs(theirs - ours) + _HALFWAY_CARDS)
    return (score(end.result, seat) - DRAWN + for_cards) * _HALFWAY_MOVES / (_HALFWAY_MOVES + playout.moves)


def play_to_end(at: Position, pack: Cards, rng: Random, whims: Sequence[float] = ()) -> Playout:
    """`at` is used up. `whims` gives, for each seat, how often it moves at random; by default none does."""
    for made in range(_LONGEST):
        if at.result:
            return Playout(at, made)
        play = at.play
        moves = play.moves(at)
        if len(moves) == 1:
            move = moves[0]
        elif whims and rng.random() < whims[at.turn]:
            move = rng.choice(moves)
        else:
            move = play.quick_move(at, moves, pack, rng)
        at = play.apply(at, move, None)
    return Playout(at, _LONGEST)
