"""`durak play`."""

import io

import pytest

import durak
from durak.cli import main
from durak.games import GAMES
from durak.language.grammar import cards_in_words
from durak.replays import load, verify


@pytest.fixture
def play(monkeypatch, capsys):
    def run(arguments, *typed, status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        assert main(["play", "--seed", "1", *map(str, arguments)]) == status
        return "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_saved_as_a_replay_that_holds(play, tmp_path, game):
    file = tmp_path / "game.yaml"
    play([game, "--save", file, "--lang", "ru"], *["1"] * 1000)
    assert verify(load(file)).moments[-1].state.over


@pytest.mark.parametrize("ending", [[], ["quit", "1"]])
def test_a_game_that_is_left_is_saved_as_it_stands(play, tmp_path, ending):
    file = tmp_path / "game.yaml"
    assert "unfinished" in play(["s-par", "--save", file], *ending)
    assert main(["check", str(file)]) == 0
    assert load(file).steps == ()


def test_a_wrong_move_is_answered_with_its_rule_and_changes_nothing(play, tmp_path):
    hand = durak.deal("krugovoy", seed=1).view(0).hands[0]
    file = tmp_path / "game.yaml"
    said = play(["krugovoy", "--save", file], f"lead {hand[0]} {hand[1]}", "dance", "0", "9" * 5000, "undo")
    assert "Rule round.lead:" in said
    assert "“dance” is not a move word" in said
    assert said.count("numbered 1 to 18") == 2
    assert "no move to take back" in said
    assert load(file).steps == ()


def test_undo_takes_back_the_players_move_and_the_computers_answer(play, tmp_path):
    file = tmp_path / "game.yaml"
    said = play(["s-par", "--save", file], "1", "undo", "hint")
    assert "taken back" in said
    assert "Hint: lead" in said
    assert "trial games" in said
    assert load(file).steps == ()


def test_the_computers_hand_and_its_draws_are_not_shown(play, tmp_path):
    file = tmp_path / "game.yaml"
    said = play(["s-par", "--save", file], "1", "1", "1")
    moments = verify(load(file)).moments
    secret = set(moments[-1].state.view(1).hands[1]) - {
        card for m in moments if m.move for card in m.move.cards
    }
    assert secret - set(moments[0].state.view(1).hands[1]), "the computer should have drawn a card"
    assert [
        card for card in secret if str(card) in said or cards_in_words((card,), "en", "nom") in said
    ] == []


def test_the_next_persons_hand_waits_until_the_keyboard_is_passed(play):
    hand = " ".join(map(str, durak.deal("s-par", seed=1).view(1).hands[1]))
    assert hand not in play(["s-par", "--humans", 2], "", "1")
    assert hand in play(["s-par", "--humans", 2], "", "1", "")


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_only_the_player_who_took_is_told_that_they_could_have_beaten(play, lang):
    secret = {"en": "North could have beaten", "ru": "было чем побить"}[lang]
    call = ["navalka-five", "--humans", 2, "--seed", 2, "--lang", lang]
    to_south = play(call, "", "1", "", "take", "")
    assert to_south.count("South>" if lang == "en" else "Юг>") == 2
    assert secret not in to_south
    assert secret in play(call, "", "1", "", "take", "", "1", "")


def test_options_and_players_reach_the_saved_game(play, tmp_path):
    file = tmp_path / "game.yaml"
    play(["durak", "--players", 5, "--option", "pack=52", "--humans", 0, "--save", file])
    variant = load(file).variant
    assert (variant.players, len(variant.pack)) == (5, 52)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "no game “chess”"),
        (["durak", "--players", 0], "not 0"),
        (["durak", "--humans", 3], "0 to 2"),
        (["durak", "--option", "pack=7"], "24, 32, 36 or 52"),
        (["durak", "--option", "pack=24", "--option", "pack=52"], "two values"),
    ],
)
def test_a_wrong_call_is_explained(play, arguments, cause):
    assert cause in play(arguments, status=1)


def test_saving_neither_overwrites_a_file_nor_fails_after_the_game(play, tmp_path):
    file = tmp_path / "game.yaml"
    file.write_text("mine")
    assert "exists already" in play(["durak", "--save", file], status=1)
    assert file.read_text() == "mine"
    said = play(["durak", "--save", tmp_path / "missing" / "game.yaml"], status=1)
    assert "cannot be written" in said
    assert "South>" not in said


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("teams=true", "Partners: South and North; West and East"),
        ("trump_card=hidden", "its last card is the hidden trump"),
        ("trump_card=none", "No trumps, stock"),
    ],
)
def test_the_table_tells_what_has_been_agreed(play, option, words):
    assert words in play(["podkidnoy", "--players", 4, "--option", option])
