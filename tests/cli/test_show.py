"""`durak show`."""

import json
import re
from pathlib import Path

import pytest

from durak.games import GAMES

REPLAYS = Path(__file__).parents[2] / "replays"
REPLAY = """\
game: krugovoy
title: {en: A choice, ru: Выбор}
seats: [W, N, E]
position: {trump: ♦, hands: {W: 7♣ 7♥, N: K♣ Q♦, E: 9♣ 6♠}}
steps:
  - W lead 7♣
  - try: [N beat Q♦]
    note: Or a trump.
  - N beat K♣
  - refuse: E beat 9♣
"""


def test_the_narration_has_the_position_the_steps_their_rules_and_indented_side_lines(durak):
    Path("a.yaml").write_text(REPLAY, encoding="utf-8")
    status, said = durak("show", "a.yaml")
    assert status == 0
    assert said.startswith("A choice\n")
    assert "  North: Q♦ K♣\n  East: 6♠ 9♣\n  Trumps: ♦\n" in said
    assert re.search(
        r"^1\. West leads the seven .*\n    2\. Side line\.\n       — Or a trump\.\n    3\. North .*queen",
        said,
        re.M,
    )
    assert re.search(r"^   Back to the main line\.\n4\. North .*king", said, re.M)
    assert re.search(r"^5\. Not allowed\. East tries .*\[common\.beat\]", said, re.M | re.S)


def test_in_russian_the_position_has_russian_cards_and_seats(durak):
    Path("a.yaml").write_text(REPLAY, encoding="utf-8")
    said = durak("show", "a.yaml", "--lang", "ru")[1]
    assert said.startswith("Выбор\n")
    assert "  Север: Д♦ К♣\n" in said
    assert "5. Так нельзя. Восток пробует" in said


def test_json_gives_the_frames(durak):
    Path("a.yaml").write_text(REPLAY, encoding="utf-8")
    frames = json.loads(durak("show", "--json", "a.yaml")[1])["frames"]
    assert [frame["kind"] for frame in frames] == ["start", "move", "try", "move", "move", "refuse"]
    assert frames[4]["view"]["table"] == ["7♣", "K♣"]


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_control_characters_in_a_title_note_or_name_are_never_printed_raw(durak, flags):
    odd = r"\e[2J\x9b\r\b\x7f\u202e"
    text = REPLAY.replace("A choice", f'"{odd}"').replace("Or a trump.", f'"{odd}"')
    text = text.replace("[W,", r'["W\e",').replace("{W:", r'{"W\e":').replace("W lead 7♣", r'"W\e lead 7♣"')
    Path("a.yaml").write_text(text, encoding="utf-8")
    status, said = durak("show", "a.yaml", *flags)
    assert status == 0
    assert said.replace("\n", "").isprintable()
    assert r"W\u001b" in said
    if flags:
        assert json.loads(said)["title"] == "\x1b[2J\x9b\r\b\x7f\u202e"


def test_a_false_or_missing_file_is_reported_with_its_line(durak):
    Path("a.yaml").write_text(REPLAY.replace("lead 7♣", "lead 8♣"), encoding="utf-8")
    for name, start in (("a.yaml", "a.yaml:6: "), ("b.yaml", "b.yaml:1: ")):
        status, said = durak("show", name)
        assert (status, said[: len(start)]) == (1, start)


@pytest.mark.parametrize("game", GAMES)
def test_every_step_of_every_game_gets_its_number(durak, game):
    file = str(min((REPLAYS / game).glob("*.yaml")))
    frames = json.loads(durak("show", "--json", file)[1])["frames"]
    said = durak("show", file)[1]
    assert all(re.search(rf"^ *{number}\. \S", said, re.M) for number in range(len(frames)))
