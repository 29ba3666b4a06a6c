"""Odd paths, pipes, permissions and closed streams, across the commands."""

import errno
import os
import sys
from pathlib import Path

import pytest

from durak.cli import main

TYPED = """\
game: durak
seats: [S, N]
position: {trump: h, hands: {S: 6c Ah, N: 7c}}
steps: []
"""
MOVES = "game: durak\nseats: [S, N]\nsteps: [S lead 6c]\n"
FIND = ("find", "krugovoy", "--rule", "krugovoy.take")
posix = pytest.mark.skipif(os.name != "posix", reason="needs pipes that have names")


@pytest.fixture(autouse=True)
def replay(durak):
    Path("a.yaml").write_text(TYPED)


@pytest.mark.parametrize(
    "call",
    [
        *((command, "") for command in ("check", "fmt", "show", "solve", "reconstruct")),
        (*FIND, "-o", ""),
        (*FIND, "-o", "new/"),
        ("play", "durak", "--humans", "0", "--save", "new/"),
        ("solve", "a.yaml", "--budget", "-5"),
    ],
    ids=" ".join,
)
def test_a_wrong_call_changes_nothing(durak, call):
    assert durak(*call)[0] == 2
    assert {file.name: file.read_text() for file in Path().iterdir()} == {"a.yaml": TYPED}


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (("show", "b.yaml"), "b.yaml:1: Файл не читается: нет такого файла или папки."),
        (("solve", "."), ".:1: Файл не читается: это папка."),
        ((*FIND, "-o", "no/b.yaml"), "no/b.yaml: не удалось записать файл: нет такого файла или папки."),
    ],
)
def test_the_systems_refusals_are_told_in_russian(durak, call, said):
    assert durak(*call, "--lang", "ru") == (1, said + "\n")


@pytest.mark.parametrize("command", ["check", "fmt"])
def test_a_folder_that_cannot_be_read_is_reported_and_the_rest_is_done(durak, monkeypatch, command):
    def barring(call):
        def barred(path, *arguments, **keywords):
            if str(path) == "shut":
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            return call(path, *arguments, **keywords)

        return barred

    # Permissions themselves would not stop root.
    Path("shut").mkdir()
    scandir = barring(os.scandir)
    monkeypatch.setattr("os.scandir", lambda path: scandir(Path(path)))
    monkeypatch.setattr(Path, "open", barring(Path.open))
    monkeypatch.setattr("os.access", lambda path, mode: str(path) != "shut")
    status, printed = durak(command, ".")
    assert status == 1 and "shut:1: The folder cannot be read: Permission denied." in printed
    assert ": 2." in printed.splitlines()[-1]


def test_a_read_only_file_is_left_alone(durak, monkeypatch):
    Path("a.yaml").chmod(0o444)
    monkeypatch.setattr("os.access", lambda path, mode: mode != os.W_OK)  # Root may write anything.
    status, printed = durak("fmt", "a.yaml")
    assert status == 1 and "cannot be written" in printed
    assert Path("a.yaml").read_text() == TYPED


@posix
def test_a_pipe_in_a_folder_is_not_waited_for(durak):
    os.mkfifo("b.yaml")
    assert durak("check", ".") == (0, "Replays checked: 1. All hold.\n")


@posix
@pytest.mark.parametrize("call", [(*FIND, "-o"), ("play", "durak", "--humans", "0", "--seed", "1", "--save")])
def test_a_replay_can_be_written_to_the_pipe_that_a_shell_names(durak, call):
    reader, writer = os.pipe()
    with os.fdopen(reader, "rb") as pipe:
        with os.fdopen(writer, "wb"):
            assert durak(*call, f"/dev/fd/{writer}")[0] == 0
        Path("b.yaml").write_bytes(pipe.read())
    assert durak("check", "b.yaml")[0] == 0


@posix
def test_a_pipe_is_not_reconstructed_in_place(durak):
    reader, writer = os.pipe()
    with os.fdopen(reader, "rb"):
        with os.fdopen(writer, "w") as pipe:
            pipe.write(MOVES)
        status, printed = durak("reconstruct", f"/dev/fd/{reader}", "--in-place")
    assert status == 1 and "Only an ordinary file" in printed


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
@pytest.mark.parametrize(
    "call", [("check", "a.yaml"), ("schema",), FIND, ("simulate", "durak", "--deals", "1")], ids=" ".join
)
def test_a_closed_stream_only_silences_the_command(monkeypatch, stream, call):
    with monkeypatch.context() as patch:
        patch.setattr(sys, stream, None)
        assert main(call) == 0
        getattr(sys, stream).close()


@pytest.mark.parametrize(
    ("command", "steps"),
    [("solve", "[]"), ("check", "[N take]"), ("show", "[N take]"), ("solve", "[N take]")],
)
def test_control_characters_in_a_file_do_not_reach_the_terminal(durak, command, steps):
    Path("a.yaml").write_text(TYPED.replace("S", r'"S\e[2J"').replace("[]", steps))
    printed = durak(command, "a.yaml")[1]
    assert r"S\u001b[2J" in printed and "\x1b" not in printed
