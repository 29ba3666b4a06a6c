"""`durak find` writes a short, true replay in which the engine cites the rule."""

import pytest

from durak.authoring.find import find_example
from durak.cli import main
from durak.games import GAMES
from durak.games.core.zones import HANDS
from durak.replays import load, parse, verify
from durak.replays.model import Refused

RULES = [(game.id, rule.id) for game in GAMES.values() for rule in game.rules if not rule.custom]


@pytest.mark.parametrize(("game", "rule"), RULES[::17])
def test_a_rule_gets_a_true_example_that_cites_it(game, rule):
    replay = parse(find_example(GAMES[game], rule))
    assert rule in verify(replay).cited()
    assert set(replay.title.texts) == {"en", "ru"}
    assert all(step.rule == rule for step in replay.steps if isinstance(step, Refused))


def test_a_beat_takes_two_moves_and_a_card_to_spare_each():
    replay = parse(find_example(GAMES["krugovoy"], "common.beat"))
    assert [step.move.word for step in replay.steps] == ["lead", "beat"]
    assert sum(map(len, replay.layout.each(HANDS))) <= 4


def test_the_option_that_a_rule_needs_is_found_and_no_other():
    assert parse(find_example(GAMES["navalka"], "common.last-answer")).options == {"last_answer": "true"}


def test_the_command_writes_for_the_players_asked_and_replaces_nothing(tmp_path):
    path = tmp_path / "a.yaml"
    call = ["find", "krugovoy", "--rule", "common.turn", "--players", "5", "-o", str(path)]
    assert main(call) == 0
    written = path.read_bytes()
    assert verify(load(path)).replay.variant.players == 5
    assert main([*call, "--seed", "1"]) == 1
    assert path.read_bytes() == written


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--rule common.loser-deals", "is a custom"),
        ("--rule common.loser-deals --lang ru", "обычай"),
        ("--rule common.baet", "Did you mean “common.beat”"),
        ("--rule common.beat --players 0", "for 2–6 players"),
    ],
)
def test_what_cannot_be_shown_is_explained(flags, words, capsys):
    assert main(["find", "krugovoy", *flags.split()]) == 1
    assert words in capsys.readouterr().err
