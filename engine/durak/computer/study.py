"""The simulations that the site reports: which they are, and their stored figures."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from pathlib import Path
from random import Random
from typing import NamedTuple

from durak.computer import expert
from durak.computer.players import EXPERT, Outcome, play_out
from durak.computer.simulation import Figures, Lengths, Run, play_deal
from durak.games import GAMES
from durak.games.core.game import OptionExperiment

FIGURES = Path(__file__).with_name("figures.json")
#: How many deals from each end of a run its check replays. Of the experts' deals, which are slow, it plays one.
SAMPLE = 15
_FULL_TABLE = 4


class Comparison(NamedTuple):
    """An experiment's two runs: under the game's defaults, and with its option changed."""

    experiment: OptionExperiment
    usual: Run
    other: Run


class Entry(NamedTuple):
    figures: Figures
    check: str


def plain_runs(game: str) -> list[Run]:
    """Under the default options: with the fewest players, and with four or the nearest number."""
    counts = [variant.players for variant in GAMES[game].plain_variants()]
    nearest = min(counts, key=lambda count: abs(count - _FULL_TABLE))
    return [Run(game, count) for count in sorted({min(counts), nearest})]


def comparisons(game: str) -> Iterator[Comparison]:
    for experiment in GAMES[game].experiments:
        usual = Run(game, experiment.players, policy=experiment.policy)
        yield Comparison(experiment, usual, usual._replace(options=((experiment.option, experiment.value),)))


def policy_runs(game: str) -> list[Run]:
    """The game with its fewest players, under the usual policy and those that it contrasts; or no runs."""
    usual = plain_runs(game)[0]
    others = [usual._replace(policy=policy) for policy in GAMES[game].contrasted_policies]
    return [usual, *others] if others else []


def expert_runs(game: str) -> list[Run]:
    """Two experts against each other, in a game that asks for it."""
    deals = GAMES[game].expert_deals
    return [Run(game, 2, policy=EXPERT, deals=deals)] if deals else []


def planned(game: str) -> list[Run]:
    compared = (run for each in comparisons(game) for run in (each.usual, each.other))
    return list(dict.fromkeys([*plain_runs(game), *compared, *policy_runs(game), *expert_runs(game)]))


def check_of(run: Run, figures: Figures) -> str:
    """A digest of the figures, and of how a sample of deals goes when it is played now."""
    sample = _expert_sample(run) if run.policy == EXPERT else _sample(run)
    return hashlib.sha256(json.dumps([asdict(figures), sample]).encode()).hexdigest()[:16]


def _sample(run: Run) -> list[object]:
    numbers = range(run.deals)
    return [_in_brief(play_deal(run, number)) for number in (*numbers[:SAMPLE], *numbers[-SAMPLE:])]


def _expert_sample(run: Run) -> list[object]:
    """One deal often ends alike whoever plays it. The next random number tells whether they also thought alike."""
    rng = Random(run.seed)
    return [expert.USUAL, _in_brief(play_out(run.variant, run.policies, rng)), rng.random()]


def _in_brief(outcome: Outcome) -> object:
    end, moves, mover = outcome
    return moves, mover, end and (end.out, end.winner, end.loser)


def load(path: Path = FIGURES) -> dict[Run, Entry]:
    entries = {}
    for each in json.loads(path.read_text(encoding="utf-8")) if path.exists() else ():
        run, figures = each["run"], each["figures"]
        figures |= {seats: tuple(figures[seats]) for seats in ("losses", "wins")}
        figures["lengths"] = figures["lengths"] and Lengths(**figures["lengths"])
        run["options"] = tuple(run["options"].items())
        entries[Run(**run)] = Entry(Figures(**figures), each["check"])
    return entries


def dumps(entries: Mapping[Run, Entry]) -> str:
    """A run to a line, so that a change to one game is a change to its lines."""
    lines = sorted(
        json.dumps(
            {
                "run": run._asdict() | {"options": dict(run.options)},
                "figures": asdict(figures) | {"lengths": figures.lengths and figures.lengths._asdict()},
                "check": check,
            }
        )
        for run, (figures, check) in entries.items()
    )
    return "[\n" + ",\n".join(lines) + "\n]\n"
