"""The simulations that the site reports: which they are, and their stored figures."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from durak.computer.simulation import Figures, Lengths, Run, play_deal
from durak.games import GAMES
from durak.games.core.options import Value

FIGURES = Path(__file__).with_name("figures.json")
#: How many deals from each end of a run its check replays.
SAMPLE = 15
_FULL_TABLE = 4


class OptionExperiment(NamedTuple):
    """The other side of a doubtful point, to be set against the game's default."""

    game: str
    players: int
    option: str
    value: Value
    policy: str = "sensible"

    @property
    def usual(self) -> Run:
        return Run(self.game, self.players, policy=self.policy)

    @property
    def other(self) -> Run:
        return self.usual._replace(options=((self.option, self.value),))


def _pile_doubts(game: str, take: str) -> list[OptionExperiment]:
    return [
        OptionExperiment(game, 2, *other)
        for other in (("take", take), ("must_beat", True), ("last_answer", True))
    ]


DOUBTS = (
    OptionExperiment("krugovoy", 2, "last_answer", True),
    *_pile_doubts("navalka", "top"),
    # Only a player who would take by choice feels the duty to beat.
    OptionExperiment("navalka", 2, "must_beat", True, "random"),
    *_pile_doubts("navalka-five", "top"),
    *_pile_doubts("svoi-kozyri", "all"),
    OptionExperiment("fofany", 4, "play", "podkidnoy"),
    OptionExperiment("durak", 2, "add_ranks", "defence"),
    OptionExperiment("podkidnoy", 4, "add_ranks", "defence"),
    OptionExperiment("podkidnoy", 4, "after_take", "none"),
    OptionExperiment("podkidnoy", 4, "after_take", "unlimited"),
    OptionExperiment("mudak", 4, "sevens", True),
)

#: One game under two policies, to show how far a figure depends on who plays.
CONTRAST = (Run("krugovoy", 2), Run("krugovoy", 2, policy="cheapest"))


class Entry(NamedTuple):
    figures: Figures
    check: str


def plain_runs(game: str) -> list[Run]:
    """Under the default options: with the fewest players, and with four or the nearest number."""
    counts = [variant.players for variant in GAMES[game].plain_variants()]
    nearest = min(counts, key=lambda count: abs(count - _FULL_TABLE))
    return [Run(game, count) for count in sorted({min(counts), nearest})]


def planned(game: str) -> list[Run]:
    others = (*(run for doubt in DOUBTS for run in (doubt.usual, doubt.other)), *CONTRAST)
    return list(dict.fromkeys([*plain_runs(game), *(run for run in others if run.game == game)]))


def check_of(run: Run, figures: Figures) -> str:
    """A digest of the figures, and of how the run's first and last deals go when they are played now."""
    numbers = range(run.deals)
    outcomes = [play_deal(run, number) for number in (*numbers[:SAMPLE], *numbers[-SAMPLE:])]
    sample = [(moves, mover, end and (end.out, end.winner, end.loser)) for end, moves, mover in outcomes]
    return hashlib.sha256(json.dumps([asdict(figures), sample]).encode()).hexdigest()[:16]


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
