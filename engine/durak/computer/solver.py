"""Exact results of two-player positions, with every card known to both players.

"Can this seat force a win?" is answered by a depth-first search that remembers positions. A position met again
while it is still being searched counts, for the moment, as not won: going round in a circle wins nothing. A win
found that way is always real. A failure is real only if none of the positions so assumed has turned out to be
won; otherwise the failures are forgotten and the search is run again, keeping the wins.

In a game that can go on for ever, one line may use the whole budget. So memory is spared in two ways: all but the
first positions are remembered by a digest, and the early part of a long line is shelved, to be replayed if needed.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from hashlib import blake2b
from itertools import islice
from json import JSONEncoder
from math import inf
from typing import NamedTuple

from durak.games.core.position import Position
from durak.games.core.view import Result
from durak.model.errors import DurakError
from durak.model.moves import Move
from durak.model.text import Message
from durak.state import State, position_of

#: How many moves a solver may try before it says "unknown".
BUDGET = 1_000_000
# A position's own key is quicker to make than its digest, but may take a kilobyte.
_WHOLE_KEYS = 30_000
_SHELF_FRAMES = 1000
# Quicker than `repr`, since it takes cards for the numbers that they are.
_SPELL_KEY = JSONEncoder(check_circular=False, default=repr).encode


class OverBudget(DurakError):
    """The result is unknown."""


class _Frame(NamedTuple):
    at: Position
    key: Hashable
    moves: Iterator[Move]
    #: A zero, and then the result of each move that has been searched to the end.
    lengths: list[int]


class _Shelf(NamedTuple):
    """A run of frames: the position of the first, and for each the number of its `lengths` and the greatest."""

    at: Position
    counts: list[int]
    longest: list[int]


class Solver:
    """Answers questions about the positions of one game, all within one budget."""

    def __init__(self, budget: int = BUDGET) -> None:
        self.budget = budget
        self.tried = 0
        # For each seat: the positions that it wins, with the length of the win found, and those that it does not.
        # Look a position up by `_key`.
        self._wins: dict[int, dict[Hashable, int]] = defaultdict(dict)
        self._not_won: dict[int, set[Hashable]] = defaultdict(set)
        self._whole_keys: set[Hashable] = set()

    def winner(self, state: State) -> int | None:
        """Which of the last two players wins with best play. `None`: neither can force it."""
        at = position_of(state)
        return self._winner(at, _last_two(at))

    def outcomes(self, state: State) -> dict[Move, int | None]:
        """The winner after each legal move, listed or not."""
        at = position_of(state)
        pair = _last_two(at)
        return {move: self._winner(position_of(state.play(move)), pair) for move in _every_move(at)}

    def winning_move(self, state: State) -> Move:
        """For a mover who can force a win: a move that brings it nearer, found with no further search."""
        at = position_of(state)
        seat, rival = _last_two(at)

        def distance(move: Move) -> float:
            after = at.play.apply(at.copy(), move, None)
            if after.result:
                return 0 if _has_won(after.result, seat, rival) else inf
            return self._wins[seat].get(self._key(after), inf)

        return min(self._in_order(at), key=distance)

    def best_line(self, state: State, first: Move | None = None, most: int = 60) -> list[Move]:
        """Best play from here, or after the move `first`: a winner presses on, a loser holds out.

        It stops at the end of the game, at a repeated position, or after `most` moves.
        """
        at = position_of(state)
        pair, line, seen = _last_two(at), list[Move](), set[Hashable]()
        while not at.result and len(line) < most and (key := at.play.key(at)) not in seen:
            seen.add(key)
            move = (
                first
                if first and not line
                else max(self._in_order(at), key=lambda m: self._worth(at, m, pair))
            )
            line.append(move)
            at = at.play.apply(at.copy(), move, None)
        return line

    def _worth(self, at: Position, move: Move, pair: tuple[int, int]) -> tuple[int, int]:
        after = at.play.apply(at.copy(), move, None)
        winner = self._winner(after, pair)
        if winner is None:
            return 0, bool(after.result)
        length = 0 if after.result else self._wins[winner][self._key(after)]
        return (1, -length) if winner == at.turn else (-1, length)

    def _winner(self, at: Position, pair: tuple[int, int]) -> int | None:
        for seat, rival in (pair, pair[::-1]):
            if _has_won(at.result, seat, rival) if at.result else self._can_force(at, seat, rival):
                return seat
        return None

    def _can_force(self, root: Position, seat: int, rival: int) -> bool:
        key, won, not_won = self._key(root), self._wins[seat], self._not_won[seat]
        while key not in won and key not in not_won:
            failed, assumed = self._search(root, seat, rival)
            if assumed.isdisjoint(won):
                not_won |= failed
        return key in won

    def _search(self, root: Position, seat: int, rival: int) -> tuple[set[Hashable], set[Hashable]]:
        """One pass. Adds to the wins, and gives the failures with the positions that were assumed to be such."""
        won, not_won = self._wins[seat], self._not_won[seat]
        stack = [_Frame(root, self._key(root), iter(self._in_order(root)), [0])]
        path, failed, assumed = {stack[0].key}, set[Hashable](), set[Hashable]()
        length: int | None = None  # Of the win in the position just left; -1 if there is none.
        shelves: list[_Shelf] = []
        while stack or shelves:
            stack = stack or self._unshelved(shelves.pop())
            at, key, moves, lengths = stack[-1]
            mine, decided = at.turn == seat, False
            if length is not None:
                lengths.append(length)
                decided = mine == (length >= 0)
            next_move = None if decided else next(moves, None)
            if next_move is None:
                length = max(lengths) + 1 if mine == decided else -1
                if length < 0:
                    failed.add(key)
                else:
                    won[key] = length
                path.remove(key)
                stack.pop()
                continue
            self._spend()
            after = at.play.apply(at.copy(), next_move, None)
            if after.result:
                length = 0 if _has_won(after.result, seat, rival) else -1
            elif (key := self._key(after)) in won:
                length = won[key]
            elif key in failed or key in not_won:
                length = -1
            elif key in path:
                assumed.add(key)
                length = -1
            else:
                path.add(key)
                stack.append(_Frame(after, key, iter(self._in_order(after)), [0]))
                length = None
                if len(stack) > 2 * _SHELF_FRAMES:
                    shelves.append(_shelved(stack[:_SHELF_FRAMES]))
                    del stack[:_SHELF_FRAMES]
        return failed, assumed

    def _key(self, at: Position) -> Hashable:
        """What a position is remembered by. Among a million digests, two are alike with a chance of 1 in 10²⁶."""
        key = at.play.key(at)
        if len(self._whole_keys) < _WHOLE_KEYS:
            self._whole_keys.add(key)
        elif key not in self._whole_keys:
            return int.from_bytes(blake2b(_SPELL_KEY(key).encode(), digest_size=16).digest())
        return key

    def _unshelved(self, shelf: _Shelf) -> list[_Frame]:
        at, frames = shelf.at, []
        for count, longest in zip(shelf.counts, shelf.longest, strict=True):
            moves = islice(self._in_order(at), count - 1, None)
            frames.append(_Frame(at, self._key(at), moves, [longest] * count))
            at = at.play.apply(at.copy(), next(moves), None)
        return frames

    def _in_order(self, at: Position) -> list[Move]:
        """Likely moves first: those that shed more cards, and cheaper ones."""
        moves = _every_move(at)
        if len(moves) > 1:
            trump = at.trump
            moves.sort(
                key=lambda m: (m.cards[0].suit == trump, -len(m.cards), m.cards[0]) if m.cards else (2,)
            )
        return moves

    def _spend(self) -> None:
        self.tried += 1
        if self.tried > self.budget:
            raise OverBudget(Message("solver-over-budget", budget=self.budget))


def _shelved(frames: list[_Frame]) -> _Shelf:
    lengths = [frame.lengths for frame in frames]
    return _Shelf(frames[0].at, list(map(len, lengths)), list(map(max, lengths)))


def _every_move(at: Position) -> list[Move]:
    """Several ranks thrown in at once can win where one at a time would not, so unlisted moves count."""
    return [*at.play.moves(at), *at.play.unlisted(at)]


def _last_two(at: Position) -> tuple[int, int]:
    """The player to move and their rival, who under `last_answer` may have gone out already.

    Between partnerships the last two are always of opposite sides, and each plays for theirs.
    """
    if at.result:
        raise DurakError(Message("solver-game-over"))
    if at.playing() > 2:
        raise DurakError(Message("solver-too-many", players=at.playing()))
    if at.play.has_races():
        raise DurakError(Message("solver-races"))
    return at.turn, at.after(at.turn) if at.playing() == 2 else at.out[-1]


def _has_won(result: Result, seat: int, rival: int) -> bool:
    """Between the last two, not to be the loser is to win, whoever went out before them."""
    return rival in result.losers or seat in result.winners
