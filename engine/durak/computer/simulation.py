"""Many deals between computer players, and what they add up to.

Each deal has a generator of its own, seeded by the run's seed and the deal's number, and only whole numbers
are added up. So the figures do not depend on how the deals are shared among processes.
"""

import multiprocessing
import os
import signal
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from random import Random
from typing import NamedTuple

from durak.computer.estimates import Estimate, mean, share
from durak.computer.players import POLICIES, Outcome, play_out
from durak.games import find_game
from durak.games.core.options import Value
from durak.games.core.variant import Variant
from durak.games.core.view import Result, Side

_BATCH = 50


class Run(NamedTuple):
    """All that decides a simulation's figures. `policy` names one player for all seats, or lists each seat's."""

    game: str
    players: int
    options: tuple[tuple[str, Value], ...] = ()
    policy: str = "sensible"
    seed: int = 0
    deals: int = 10_000

    @property
    def variant(self) -> Variant:
        return find_game(self.game).variant(self.players, dict(self.options))

    @property
    def policies(self) -> list[str]:
        """The name of each seat's player."""
        names = self.policy.split(",")
        return names * self.players if len(names) == 1 else names

    @property
    def batch(self) -> int:
        """How many deals a process is given at a time. Players that think take far longer over each."""
        return _BATCH if POLICIES.keys() >= set(self.policies) else 1


class Lengths(NamedTuple):
    """In moves. A tenth of the games are no longer than `p10`, and nine tenths no longer than `p90`."""

    shortest: int
    p10: int
    median: int
    p90: int
    longest: int
    total: int
    squares: int


@dataclass(frozen=True)
class Figures:
    """Each deal is `decided`, one of the `draws`, `called_off` with nobody out, or `unfinished`.

    `lengths` are those of the first two kinds. `idle_wins` are games that ended on one player's move with
    another's win, and no loser. A side's win or loss counts for each of its seats.
    """

    deals: int
    draws: int
    called_off: int
    unfinished: int
    losses: tuple[int, ...]
    wins: tuple[int, ...]
    idle_wins: int
    lengths: Lengths | None

    @property
    def decided(self) -> int:
        return self.deals - self.draws - self.called_off - self.unfinished

    @property
    def by_wins(self) -> bool:
        """Whether seats are compared by their wins, the game naming no loser."""
        return any(self.wins) and not any(self.losses)

    @property
    def seat_counts(self) -> tuple[int, ...]:
        return self.wins if self.by_wins else self.losses

    @property
    def seats(self) -> list[Estimate]:
        """Each seat's share of the decided games. The last seat is the dealer's."""
        return [share(count, self.decided) for count in self.seat_counts]

    def side_count(self, side: Side) -> int:
        """The games that a side lost, or if `by_wins`, won. Its seats all have the same count."""
        return self.seat_counts[side[0]]

    @property
    def mean_length(self) -> Estimate | None:
        played = self.decided + self.draws
        return mean(played, self.lengths.total, self.lengths.squares) if self.lengths and played > 1 else None


def play_deal(run: Run, number: int) -> Outcome:
    # A text seed goes through SHA-512, not `hash`, and unlike a number keeps its sign.
    return play_out(run.variant, run.policies, Random(f"{run.seed}/{number}"))


def tally(players: int, outcomes: Iterable[Outcome]) -> Figures:
    losses, wins, lengths = [0] * players, [0] * players, Counter[int]()
    deals = draws = called_off = unfinished = idle_wins = 0
    for result, moves, last_mover in outcomes:
        deals += 1
        if result is None:
            unfinished += 1
        elif not result.out:
            called_off += 1
        else:
            lengths[moves] += 1
            if not result.winners:
                draws += 1
                continue
            for seat in result.winners:
                wins[seat] += 1
            if _won_outright(result):
                idle_wins += last_mover not in result.winners
            else:
                for seat in result.losers:
                    losses[seat] += 1
    spread = _spread(lengths) if lengths else None
    return Figures(deals, draws, called_off, unfinished, tuple(losses), tuple(wins), idle_wins, spread)


def simulate(
    run: Run, cores: int | None = None, advance: Callable[[int], None] = lambda deals: None
) -> Figures:
    """Play the run on at most `cores` cores, by default all. `advance` hears of each batch of deals done."""

    def outcomes() -> Iterator[Outcome]:
        for batch in _batches(run, cores):
            yield from batch
            advance(len(batch))

    return tally(run.variant.players, outcomes())


def _won_outright(result: Result) -> bool:
    """Whether the game names no durak: its losers, if it lists any, are just all who have not won."""
    return not result.losers or (result.winner is not None and result.loser is None)


def _spread(lengths: Counter[int]) -> Lengths:
    ordered, games = sorted(lengths), lengths.total()
    reached = list(zip(ordered, accumulate(lengths[length] for length in ordered), strict=True))
    p10, median, p90 = (next(n for n, seen in reached if seen * 10 >= games * tenths) for tenths in (1, 5, 9))
    total, squares = (sum(n**power * count for n, count in lengths.items()) for power in (1, 2))
    return Lengths(ordered[0], p10, median, p90, ordered[-1], total, squares)


def _batches(run: Run, cores: int | None) -> Iterator[list[Outcome]]:
    starts, play = range(0, run.deals, run.batch), partial(_play_batch, run)
    present = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(cores or present, present, -(-run.deals // run.batch))
    if workers < 2:
        yield from map(play, starts)
        return
    # Ctrl+C reaches every process. The workers leave it to this one, which ends them.
    with multiprocessing.Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(play, starts)


def _play_batch(run: Run, start: int) -> list[Outcome]:
    return [play_deal(run, number) for number in range(start, min(start + run.batch, run.deals))]
