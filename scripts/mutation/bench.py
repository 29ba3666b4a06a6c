"""The examples and the trials, the lines that each of them runs, and the verdict that they give on a mutant."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from random import Random
from typing import Generic, Literal, NamedTuple, TypeVar

from coverage import Coverage

from durak.games import GAMES
from mutation import playing, trials
from mutation.cases import Difference, Example, Trial
from mutation.examples import ROOT
from mutation.loading import load_engine
from mutation.making import Mutant
from mutation.processes import each_in_a_fork

T = TypeVar("T")

GAMES_FOLDER = ROOT / "engine" / "durak" / "games"
#: A mutant that plays this many trials like the unchanged engine is taken not to change play.
MOST_TRIALS = 80


class Covered(NamedTuple, Generic[T]):
    """Something, and the lines of the games' files that were run for it. Each file's are the bits of a number."""

    case: T
    lines: dict[Path, int]

    def reaches(self, mutant: Mutant) -> bool:
        return bool(self.lines.get(mutant.path, 0) & (1 << mutant.lines.stop) - (1 << mutant.lines.start))


class Verdict(NamedTuple):
    effect: Literal["unreached", "no import", "same play", "crash", "other play"]
    caught: bool = False
    #: For a survivor, the smallest that was found.
    difference: Difference | None = None


def _covered(work: Callable[[], T]) -> Covered[T]:
    coverage = Coverage(data_file=None, config_file=False, include=f"{GAMES_FOLDER}/*")
    with coverage.collect():
        case = work()
    data = coverage.get_data()
    lines = {Path(name): sum(1 << line for line in data.lines(name) or ()) for name in data.measured_files()}
    return Covered(case, {path: bits for path, bits in lines.items() if bits})


class Bench:
    """Each example and trial is recorded in a fork with empty caches, since a cache's hit runs no lines."""

    def __init__(self, examples: Sequence[Example], games: Collection[str], seed: int, jobs: int) -> None:
        recipes: list[Callable[[Random], Trial]] = [
            partial(trials.from_deals, table)
            for game in games
            for table in trials.random_tables(GAMES[game], Random(f"{seed} {game}"))
        ]
        recipes += [partial(trials.from_example, each) for each in examples if each.table.game in games]
        Random(seed).shuffle(recipes)
        self._import = _covered(lambda: load_engine({}))
        checks = each_in_a_fork(_covered, [partial(playing.check, each) for each in examples], jobs)
        self.examples = [Covered(each, ran.lines) for each, ran in zip(examples, checks, strict=True)]
        seeded = [partial(recipe, Random(f"{seed} {number}")) for number, recipe in enumerate(recipes)]
        self.trials = list(each_in_a_fork(_covered, seeded, jobs))

    def judge(self, mutant: Mutant) -> Verdict:
        """It loads the mutant, so call it in a fork."""
        tried, examples = self._reaching(mutant, self.trials), self._reaching(mutant, self.examples)
        if not tried:
            return Verdict("unreached")
        try:
            with playing.time_limit():
                load_engine({mutant.path: mutant.source()})
        except Exception:  # A mutant may raise anything.
            return Verdict("no import")
        found = chain.from_iterable(map(playing.differences, tried[:MOST_TRIALS]))
        first = next(found, None)
        if first is None:
            return Verdict("same play")
        caught = not all(map(playing.holds, examples))
        smallest = None if caught else min(chain([first], found), key=Difference.size)
        return Verdict("crash" if first.crashed else "other play", caught, smallest)

    def _reaching(self, mutant: Mutant, cases: Iterable[Covered[T]]) -> list[T]:
        """A line that runs on import may matter to any case, but most likely to those that run code near it."""
        if not self._import.reaches(mutant):
            return [each.case for each in cases if each.reaches(mutant)]

        def distance(each: Covered[T]) -> tuple[bool, bool]:
            return mutant.path not in each.lines, all(
                path.parent != mutant.path.parent for path in each.lines
            )

        return [each.case for each in sorted(cases, key=distance)]
