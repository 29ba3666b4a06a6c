"""The search for a start under which every step of a replay holds."""

import random
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import count, islice
from math import exp

from durak.authoring import odds
from durak.authoring.given import Given
from durak.authoring.guesses import Guesser
from durak.authoring.impossibility import Impossible, check_room, possible_trumps
from durak.authoring.patterns import Pattern, settled
from durak.authoring.sketch import DECK, STOCK, UNUSED, Sketch
from durak.authoring.trial import Trial, size, try_out
from durak.games.core.layout import Layout, Place
from durak.model.errors import DurakError
from durak.model.moves import Move
from durak.model.text import Message, Text, Verbatim
from durak.replays.model import Played, Replay, ReplayError
from durak.replays.verifier import verify
from durak.state import open_view

#: The steps that one unit of effort may play. Counting steps, not seconds, keeps the outcome the same everywhere.
STEPS_PER_EFFORT = 100_000
EFFORT = 10

#: How readily a change for the worse is kept: one that costs this much more is kept about once in three.
_TEMPERATURE = 0.12
#: Changes in a row without a new best, beyond one for each step, after which the search starts afresh.
_PATIENCE = 40
#: How many starts to choose the most natural from, and the steps to spend on finding all but the first.
_CHOICE = 4
_BUDGET_FOR_CHOICE = 4000


class NotFound(ReplayError):
    """The search gave up at this line. A start may exist all the same."""


def reconstruct(replay: Replay, keys: Collection[str] = (), seed: int = 0, effort: int = EFFORT) -> Layout:
    """A start that keeps all of `replay.layout` and makes the replay true. `keys` are those its `position` has."""
    return fill_in(replay, keys, {}, seed, effort)[0]


def fill_in(
    replay: Replay, keys: Collection[str], patterns: Mapping[Place, Pattern], seed: int, effort: int
) -> tuple[Layout, list[Move]]:
    """Like `reconstruct`, where places have `patterns` or moves are open. Also gives those moves, in order."""
    given = Given(replay, keys, patterns)
    check_room(
        replay, ({place: tuple(cards) for place, cards in given.cards.items()} | given.patterns).values()
    )
    search = _Search(replay, given, random.Random(seed), effort * STEPS_PER_EFFORT)
    found = search.run()
    if found is None:
        raise search.failure()
    layout = found.layout()
    moves = try_out(replay, layout, found.taste).chosen
    verify(replace(replay, layout=layout, steps=settled(replay.steps, iter(moves))))
    return layout, moves


class _Search:
    """Simulated annealing with restarts. Each try is one change, followed by repairs for as long as they help."""

    def __init__(self, replay: Replay, given: Given, rng: random.Random, budget: int) -> None:
        self.replay, self.given, self.rng, self.budget = replay, given, rng, budget
        self.guesser = Guesser(replay, given, rng, possible_trumps(replay))
        self.furthest: Trial | None = None
        self.nothing_left_open = (
            not self.guesser.has_open_moves
            and DECK in given.sketch.cards
            and not given.sketch.cards[UNUSED]
            and not replay.variant.deal.keys
        )
        moves = sum(isinstance(step, Played) for step in replay.steps)
        self.long = (
            moves >= len(replay.variant.pack) * 0.8 or len(self.guesser.named) > len(replay.variant.pack) / 2
        )

    def run(self) -> Sketch | None:
        """The most natural of the first few starts found, or `None`."""
        found: list[Sketch] = []
        for sketch in islice(self._solutions(), _CHOICE):
            if DECK in sketch.cards or self.long:
                return sketch if DECK in sketch.cards else self.tidied(sketch)
            found.append(self.tidied(sketch))
            self.budget = min(self.budget, _BUDGET_FOR_CHOICE)
        return min(found, key=self._oddness, default=None)

    def _oddness(self, sketch: Sketch) -> float:
        """A penalty for many cards, short hands beside a stock, rows longer than dealt, and seats that go out."""
        odd = len(sketch.slots()) + 2.0 * (self._out(sketch) or 0) + sketch.opening
        for place, cards in sketch.cards.items():
            over = len(cards) - len(self.guesser.deal.cards.get(place, ()))
            if place[0] == self.guesser.zone and sketch.cards.get(STOCK):
                odd += 1.5 * max(0, -over)
            if sketch.is_row(place):
                odd += 5 * max(0, over)
        return odd

    def _solutions(self) -> Iterator[Sketch]:
        for round_, shape in enumerate(self._shapes()):
            sketch, trial = self._improved(self.guesser.first(shape))
            best, idle = trial.cost, 0
            patience = (_PATIENCE + size(self.replay.steps)) * (1 + round_ // 3)
            while trial.cost and idle < patience and self.budget > 0 and not self.nothing_left_open:
                changed, outcome = self._improved(
                    self._changed(sketch, trial, self.rng.random() < odds.BLIND_CHANGE)
                )
                if outcome.cost <= trial.cost or self.rng.random() < exp(
                    (trial.cost - outcome.cost) / _TEMPERATURE
                ):
                    sketch, trial = changed, outcome
                best, idle = (trial.cost, 0) if trial.cost < best - 1e-9 else (best, idle + 1)
            if not trial.cost:
                yield sketch
            if self.budget <= 0 or self.nothing_left_open:
                return

    def _shapes(self) -> Iterator[str]:
        order = (
            ("dealt", "dealt", "bare", "dealt", "midway")
            if self.long
            else ("bare", "bare", "midway", "dealt", "midway")
        )
        return (order[index % len(order)] for index in count())

    def _try(self, sketch: Sketch) -> Trial:
        self.guesser.fit_trump(sketch)
        kept = self.given.impose(sketch)
        trial = try_out(self.replay, sketch.layout(), sketch.taste)
        trial.cost += not kept
        self.budget -= trial.work + 5
        if self.furthest is None or (trial.sound, -trial.cost) > (self.furthest.sound, -self.furthest.cost):
            self.furthest = trial
        return trial

    def _changed(self, sketch: Sketch, trial: Trial, blindly: bool = False) -> Sketch:
        for _ in range(10):
            changed = sketch.copy()
            if trial.bad_start:
                self.guesser.mend_start(changed, trial.bad_start)
            elif blindly:
                self.guesser.shake(changed)
            else:
                faults = trial.faults
                fault = self.rng.choice((faults[0], faults[-1], self.rng.choice(faults)))
                self.guesser.repair(changed, fault)
            if self.given.impose(changed) and changed != sketch:
                return changed
        return sketch

    def _improved(self, sketch: Sketch) -> tuple[Sketch, Trial]:
        """Try a sketch, then mend its start and supply missing cards for as long as that helps."""
        trial, misses = self._try(sketch), 0
        while (
            misses < 2 and self.budget > 0 and (trial.bad_start or (trial.stuck and trial.faults[-1].wanted))
        ):
            changed = self._changed(sketch, replace(trial, faults=trial.faults[-1:]))
            outcome = self._try(changed)
            if outcome.bad_start and not trial.bad_start:
                changed = self._changed(changed, outcome)
                outcome = self._try(changed)
            misses = 0 if outcome.cost < trial.cost else misses + 1
            if outcome.cost <= trial.cost:
                sketch, trial = changed, outcome
        return sketch, trial

    def tidied(self, sketch: Sketch) -> Sketch:
        """The start without the cards and keys that no step needs, and with as few seats going out as can be."""
        sketch = self._if_true(replace(sketch.copy(), lead=None)) or sketch
        if self.long and sketch.opening and not sketch.cards[UNUSED]:
            return sketch
        sketch = self._if_true(replace(sketch.copy(), opening=False)) or sketch
        sketch = self._if_true(replace(sketch.copy(), lead=None)) or sketch
        out = self._out(sketch) or 0
        for seat in self.guesser.seats:
            for index in range(len(sketch.cards[UNUSED]) if out else 0):
                larger = sketch.copy()
                larger.move((UNUSED, index), (self.guesser.zone, seat))
                if (now := self._out(larger)) is not None and now < out:
                    sketch, out = larger, now
                    break
        while smaller := next(self._smaller(sketch, out), None):
            sketch = smaller
        return sketch

    def _smaller(self, sketch: Sketch, out: int) -> Iterator[Sketch]:
        for place, smaller in sketch.without_one_card():
            if place in self.given.patterns:
                continue
            # While there is a stock, a hand looks wrong with fewer cards than were dealt.
            short = place[0] == self.guesser.zone and len(smaller.cards[place]) < len(
                self.guesser.deal.cards[place]
            )
            if (
                not (short and sketch.cards.get(STOCK))
                and (now := self._out(smaller)) is not None
                and now <= out
            ):
                yield smaller

    def _if_true(self, sketch: Sketch) -> Sketch | None:
        return None if self._out(sketch) is None else sketch

    def _out(self, sketch: Sketch) -> int | None:
        """How many seats are out at the end, or `None` if the replay is false."""
        if not self.given.impose(sketch):
            return None
        trial = try_out(self.replay, sketch.layout(), sketch.taste)
        return None if trial.cost or not trial.end else len(open_view(trial.end).out)

    def failure(self) -> ReplayError:
        assert self.furthest is not None
        line = 1
        why: Text = Verbatim("")
        try:
            steps = settled(self.replay.steps, iter(self.furthest.chosen))
            verify(replace(self.replay, layout=self.furthest.layout, steps=steps))
        except DurakError as error:
            line, why = getattr(error, "line", line), error.text
        if self.nothing_left_open:
            return Impossible(why, line, self.replay.path)
        return NotFound(
            Message("authoring-no-start") + why,
            line,
            self.replay.path,
        )
