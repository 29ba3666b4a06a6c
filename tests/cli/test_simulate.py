import json
import re
import sys

import pytest


def test_the_table_and_the_json_give_the_same_counts(durak):
    arguments = ("simulate", "navalka", "--players", "3", "--option", "last_answer=true", "--deals", "40")
    status, table = durak(*arguments)
    data = json.loads(durak(*arguments, "--json")[1])
    assert status == 0
    assert "last_answer=true" in table
    assert f"unfinished at {data['move_cap']} moves" in table
    assert (data["options"]["last_answer"], data["measure"]) == (True, "losses")
    counts = [seat["count"] for seat in data["seats"]]
    assert [int(count) for count in re.findall(r"seat \d(?: \(dealer\))? +(\d+)", table)] == counts
    assert sum(counts) + sum(data[end]["count"] for end in ("draws", "unfinished", "called_off")) == 40


def test_a_game_without_a_loser_reports_wins_in_russian(durak):
    status, said = durak("simulate", "polsky", "--deals", "1", "--lang", "ru")
    assert status == 0
    assert "Победы" in said
    assert "место 2 (сдающий)" in said


def test_a_run_with_no_decided_game_gives_no_shares(durak, monkeypatch):
    monkeypatch.setattr("durak.computer.players.MOVE_CAP", 2)
    assert "No game had a winner" in durak("simulate", "durak", "--deals", "2")[1]
    data = json.loads(durak("simulate", "durak", "--deals", "2", "--json")[1])
    assert (data["length"], data["seats"][0]["share"], data["unfinished"]["share"]) == (None, None, 1)


def test_progress_is_shown_only_on_a_terminal(durak, monkeypatch):
    assert "5/5" not in durak("simulate", "krugovoy", "--deals", "5")[1]
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "5/5" in durak("simulate", "krugovoy", "--deals", "5")[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess", "There is no game"),
        ("durak --players 1", "is for 2–12 players"),
        ("durak --option pack=35", "cannot be “35”"),
        ("durak --deals 0", "above 0"),
        ("durak --cores -1", "above 0"),
        ("durak --policy clever", "invalid choice"),
    ],
)
def test_a_bad_argument_is_refused_with_its_cause(durak, arguments, cause):
    status, said = durak("simulate", *arguments.split())
    assert status != 0
    assert cause in said


def test_partnerships_are_reported_by_side(durak):
    arguments = ("simulate", "podkidnoy", "--players", "4", "--option", "teams=true", "--deals", "30")
    table, data = durak(*arguments)[1], json.loads(durak(*arguments, "--json")[1])
    counts = [side["count"] for side in data["sides"]]
    assert [side["seats"] for side in data["sides"]] == [[0, 2], [1, 3]]
    assert min(counts) > 0
    assert sum(counts) == data["decided"] == 30 - data["draws"]["count"]
    assert [seat["count"] for seat in data["seats"]] == counts * 2
    assert re.findall(r"side of seats (\d, \d)\D+(\d+)", table) == [
        ("1, 3", str(counts[0])),
        ("2, 4", str(counts[1])),
    ]
    assert "команда: места 2, 4 (сдаёт)" in durak(*arguments, "--lang", "ru")[1]
