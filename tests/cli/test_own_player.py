"""`durak simulate --policy` takes a player for each seat, and a user's own."""

import json

import pytest

from durak.cli import main

PLAYERS = """\
def first(knowledge, rng):
    return str(knowledge.legal_moves()[-1])


def broken(knowledge, rng):
    return 1 / 0


def cheat(knowledge, rng):
    return "lead RJ"
"""


@pytest.fixture
def simulate(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own_players.py").write_text(PLAYERS, encoding="utf-8")

    def run(policy, *flags):
        status = main(["simulate", "podkidnoy", "--policy", policy, "--deals", "4", *flags])
        return status, "".join(capsys.readouterr())

    return run


def test_each_seat_plays_by_its_own_policy_on_any_number_of_cores(simulate):
    # The last legal move of a defender is to take.
    reports = [simulate("sensible,own_players:first", "--json", "--cores", cores) for cores in "12"]
    assert reports[0] == reports[1]
    assert [seat["count"] for seat in json.loads(reports[0][1])["seats"]] == [0, 4]


@pytest.mark.parametrize(
    ("policy", "words"),
    [
        ("random,random,random", "each of the 2 seats, not 3"),
        ("nowhere:play", "cannot be loaded"),
        ("own_players:missing", "cannot be loaded"),
        ("own_players:broken", "own_players.py:6: ZeroDivisionError"),
        ("own_players:cheat", "chose “lead RJ”, which is not legal"),
    ],
)
def test_a_wrong_player_is_reported_without_a_traceback(simulate, policy, words):
    status, printed = simulate(policy)
    assert status and words in printed and "Traceback" not in printed
