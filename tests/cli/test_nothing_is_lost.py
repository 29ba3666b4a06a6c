"""The commands tell of slips, and keep an author's comments, a player's moves and the suits."""

import io
import sys
from functools import partial
from pathlib import Path

import pytest

from durak.cli import main
from durak.computer.solver import Solver
from durak.model import limits
from durak.replays import load, verify

START = "game: durak\nseats: [S, N]\nposition: {trump: ♥, hands: {S: 6♣ A♥, N: 7♣}}\n"
CUT = START + "title: Puzzle #3\nsteps: []\n"
ASKED = START + "steps:\n  - expect: {wins: S}\n  - move: S lead A♥\n    ask: true\n"


def write(text):
    Path("a.yaml").write_text(text, encoding="utf-8")


def read():
    return Path("a.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("command", ["check", "show", "solve", "fmt", "reconstruct"])
def test_a_slip_is_a_warning_in_format_1_and_an_error_in_format_2(durak, command):
    write(CUT)
    status, printed = durak(command, "a.yaml")
    assert status == 0 and "a.yaml:4: Warning: “#3”" in printed and read() == CUT
    write(CUT + "format: 2\n")
    status, printed = durak(command, "a.yaml")
    assert status == 1 and "a.yaml:4: “#3”" in printed


def test_a_file_with_a_slip_is_not_upgraded(durak):
    write(CUT)
    status, printed = durak("fmt", "--upgrade", "a.yaml")
    assert status == 1 and "a.yaml:4: “#3”" in printed and "left as it is" in printed and read() == CUT


@pytest.mark.parametrize(
    ("name", "small", "cause"),
    [
        ("durak.frames.choices.Solver", partial(Solver, 1), "wrong answers cannot be found"),
        ("durak.model.limits.ANSWERS", limits.Limit("answers", 1), "Too many legal moves"),
    ],
)
def test_check_works_out_a_question_as_the_build_does(durak, monkeypatch, name, small, cause):
    write(ASKED)
    assert durak("check", "a.yaml") == (0, "Replays checked: 1. All hold.\n")
    monkeypatch.setattr(name, small)
    status, printed = durak("check", "a.yaml")
    assert status == 0 and "a.yaml:6: Warning: " in printed and cause in printed
    assert "With warnings: 1." in printed
    assert durak("fmt", "--upgrade", "a.yaml")[0] == 1 and read() == ASKED
    write(ASKED + "format: 2\n")
    status, printed = durak("check", "a.yaml")
    assert status == 1 and printed.startswith("a.yaml:6: ") and cause in printed


@pytest.mark.parametrize(
    "text",
    [
        "// one\ngame: durak\nseats: [S, N]\nsteps:\n// two\n  - S lead 6♣\n",
        "// one\ngame: durak\nseats: [S, N]\nsteps:\n\t- S lead 6  # two\n",
        '// one\n{"game": "durak", "seats": ["S", "N"],\n// two\n"steps": ["S lead 6♣"]}\n',
        "game: durak\nseats: [S, N]\nposition: {hands: {S: 6♣}}\nsupplied:\n  # one\n  cards: 6♣  # two\n"
        "  trump: false\nsteps: [S lead 6♣]\n",
    ],
)
def test_reconstruct_keeps_every_comment(durak, text):
    write(text)
    assert durak("reconstruct", "--in-place", "a.yaml")[0] == 0
    assert durak("check", "a.yaml")[0] == 0
    for comment in ("// one", "// two", "# one", "# two"):
        assert (comment in read()) == (comment in text)


def test_a_game_is_on_disk_whenever_the_terminal_waits(durak, monkeypatch):
    typed, kept = iter(["", "1", "", "1", "", "undo", "quit", "quit"]), []

    def answer(prompt):
        kept.append(len(verify(load("a.yaml")).replay.steps))
        return next(typed)

    monkeypatch.setattr("builtins.input", answer)
    assert durak("play", "krugovoy", "--humans", "2", "--seed", "1", "--save", "a.yaml")[0] == 0
    assert kept[:3] == [0, 0, 1] and max(kept) == 2 and kept[-1] == 1


@pytest.mark.parametrize("code_page", ["cp1251", "cp1252", "cp866"])
def test_redirected_output_is_utf_8(durak, monkeypatch, code_page):
    write(START + "steps: []\n")
    file = io.BytesIO()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", io.TextIOWrapper(file, encoding=code_page))
        assert main(["show", "a.yaml", "--lang", "ru"]) == 0
        assert "Юг: 6♣ Т♥" in file.getvalue().decode()


def test_a_terminal_keeps_its_encoding_and_gets_escapes_for_what_it_lacks(durak, monkeypatch):
    class Screen(io.BytesIO):
        def isatty(self):
            return True

    write(START + "steps: []\n")
    screen = Screen()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", io.TextIOWrapper(screen, encoding="koi8-r"))
        assert main(["show", "a.yaml", "--lang", "ru"]) == 0
        assert "Юг: 6\\u2663" in screen.getvalue().decode("koi8-r")
