"""What scripts/mutants.py prints."""

from collections import Counter
from collections.abc import Iterator, Sequence
from textwrap import indent

from durak.replays.model import Played
from durak.replays.writer import replay_text
from mutation import playing
from mutation.bench import Verdict
from mutation.cases import Difference
from mutation.examples import ROOT
from mutation.making import Mutant


def survivor(mutant: Mutant, difference: Difference) -> str:
    """The change, a replay that leads to a position where it shows, and what differs there."""
    usual = playing.at_the_end(difference.table, difference.playout)
    lines = [f"{mutant.path.relative_to(ROOT)}:{mutant.lines.start}", *mutant.diff()]
    lines.append(indent(_replay(difference).rstrip(), "    "))
    for key in dict.fromkeys([*difference.shown, *([] if difference.crashed else usual)]):
        if usual.get(key) != difference.shown.get(key):
            lines += [f"  {key}", f"    engine: {usual.get(key)}", f"    mutant: {difference.shown.get(key)}"]
    return "\n".join(lines) + "\n"


def _replay(difference: Difference) -> str:
    """Its seats are named by their numbers, as they are in what differs."""
    table, playout = difference.table, difference.playout
    start = {**playout.start, "seats": tuple(map(str, range(table.players)))}
    state, steps = playing.begin(table, start), []
    for stop in playout.stops[:-1]:
        assert state.turn is not None and stop.move is not None
        steps.append(Played(0, None, state.turn, stop.move))
        state = state.play(stop.move)
    return replay_text(playing.variant_at(table), playing.layout_of(start), steps)


def share_caught(verdicts: Sequence[Verdict]) -> float:
    """Of the mutants that change play. With none of those, nothing has got away."""
    changing = [verdict.caught for verdict in verdicts if verdict.effect in ("crash", "other play")]
    return sum(changing) / len(changing) if changing else 1


def summary(verdicts: Sequence[Verdict]) -> Iterator[str]:
    total = Counter(verdict.effect for verdict in verdicts)
    caught = Counter(verdict.effect for verdict in verdicts if verdict.caught)
    yield f"{total['unreached']:5} are on lines that random play never runs"
    yield f"{total['no import']:5} cannot be imported"
    yield f"{total['same play']:5} play the same at random"
    yield f"{total['crash']:5} crash, hang or refuse to start; caught: {caught['crash']}"
    yield f"{total['other play']:5} play differently; caught: {caught['other play']}"
    changing, stopped = (count["crash"] + count["other play"] for count in (total, caught))
    yield f"The examples catch {stopped} of the {changing} that change play: {share_caught(verdicts):.1%}."
