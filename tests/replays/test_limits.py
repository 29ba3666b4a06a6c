"""Each limit holds to the unit, and no input at all gets anything but our own error."""

import contextlib
import random
import re
import tracemalloc
from pathlib import Path

import pytest

from durak.computer.solver import Solver
from durak.frames.timeline import timeline
from durak.replays import ReplayError, find_replays, load, parse, verify
from durak.replays.encoding import decode
from durak.replays.nodes import read_tree

HEAD = "game: krugovoy\nseats: [A, B]\nposition: {trump: d, hands: {A: 6c, B: 7c}}\n"
EMPTY = HEAD + "steps: []\n"
SIZED = {
    "1 MB": (2**20, lambda n: parse(decode(EMPTY.ljust(n).encode()))),
    "steps": (10_000, lambda n: parse(HEAD + "steps:\n- Try:\n" + "  - A take\n" * (n - 1))),
    "nesting": (64, lambda n: read_tree("[" * n + "a" + "]" * n)),
    "keys and values": (100_000, lambda n: read_tree("- a\n" * (n - 1))),
    "cards in one move": (1000, lambda n: parse(HEAD + "steps:\n- A lead" + " the six of clubs," * n)),
    "move or list": (1000, lambda n: parse(HEAD + f"steps:\n- expect: {{table: [{'6c, ' * n}]}}")),
    "name": (100, lambda n: parse(EMPTY.replace("A", "A" * n))),
    "%TAG": (100, lambda n: parse("".join(f"%TAG !t{i}! x\n" for i in range(n)) + "---\n" + EMPTY)),
}


@pytest.mark.parametrize("what", SIZED)
def test_a_limit_may_be_reached_but_not_passed(what):
    most, read = SIZED[what]
    read(most)
    with pytest.raises(ReplayError, match=f"{what}.*the limit is {most}"):
        read(most + 1)


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge.yaml").open("wb") as file:
        file.truncate(2**26)
    tracemalloc.start()
    try:
        with pytest.raises(ReplayError, match=r"huge\.yaml:1: .*1 MB"):
            load(tmp_path / "huge.yaml")
        assert tracemalloc.get_traced_memory()[1] < 2**22
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("old", ["krugovoy", "seats", "trump", "6c", "take"])
def test_a_message_is_one_short_line_whatever_it_quotes(old):
    text = (HEAD + "steps: [A take]").replace("A take", '"A take"' if old == "take" else "A take")
    odd = "\\e[2Jx" * 150
    with pytest.raises(ReplayError) as caught:
        parse(text.replace(old, odd if old == "take" else f'"{odd}\\n"'))
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 600


SCRAPS = [
    *"[]{}:,-?&*!|>'\"#%\t\r\n\0\u00a0\u200b\u0301\u2028\ufeff²٣♠🂡",
    *(
        "",
        "null",
        "[]",
        "{}",
        "- ",
        ": ",
        "try",
        "with",
        "Tч",
        "бьёт",
        "joker",
        "-1",
        "9" * 5000,
        '"\\ud800"',
    ),
]


def mangled(rng, text):
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(pieces))
        pieces[at : at + rng.randint(0, 3)] = [rng.choice(rng.choice((SCRAPS, pieces)))]
    lines = "".join(pieces).split("\n")
    if rng.random() < 0.5:
        lines = text.split("\n")
        at = rng.randrange(len(lines))
        value = rng.choice((*SCRAPS, rng.choice(lines).partition(":")[2]))
        lines[at] = rng.choice(("", rng.choice(lines), f"{lines[at].partition(':')[0]}: {value}"))
    data = bytearray("\n".join(lines).encode(rng.choice(("utf-8", "utf-8", "utf-16", "cp1251")), "replace"))
    if rng.random() < 0.1:
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data)


def test_a_mangled_file_is_read_or_refused_with_our_own_error():
    rng = random.Random(1)
    samples = [
        path.read_text(encoding="utf-8") for path in find_replays(Path(__file__).parents[2] / "replays")
    ]
    tries, read = 1500, 0
    for _ in range(tries):
        data = mangled(rng, rng.choice(samples))
        with contextlib.suppress(ReplayError):
            timeline(verify(parse(decode(data))), "en")
            read += 1
    assert tries / 20 < read < tries * 0.8


def test_a_proof_that_gave_up_is_not_tried_again_under_other_rules(monkeypatch):
    solvers = []
    monkeypatch.setattr(
        "durak.replays.verifier.Solver", lambda budget: solvers.append(Solver(1)) or solvers[-1]
    )
    start = "game: durak\nseats: [S, N]\nposition: {trump: ♥, hands: {S: 6♣ A♥, N: 7♣}}\n"
    with pytest.raises(ReplayError, match="gave up"):
        verify(parse(start + "steps: [expect: {wins: S}]"))
    assert len(solvers) == 1
