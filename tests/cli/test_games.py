"""`durak games`."""

import json

from durak.games import GAMES


def test_the_list_has_every_game_and_option_but_no_rules(durak):
    status, said = durak("games")
    assert status == 0
    for game in GAMES.values():
        assert f"\n  {game.id} — {game.name.en}; players: " in said
        assert all(f"      {option.name}: " in said for option in game.options)
    assert "      pack: 24 | 32 | 36 | 52 (default: 36)" in said
    assert "common.beat" not in said


def test_one_game_comes_with_its_rules_in_the_chosen_language(durak):
    status, said = durak("games", "podkidnoy", "--lang", "ru")
    assert status == 0
    assert "36: от шестёрки до туза" in said
    assert all(f"  {rule.id} — {rule.title.ru}" in said for rule in GAMES["podkidnoy"].rules)


def test_json_is_a_list_of_games_or_one_game_with_its_rules(durak):
    assert [game["id"] for game in json.loads(durak("games", "--json")[1])] == list(GAMES)
    game = json.loads(durak("games", "podkidnoy", "--json")[1])
    pack = next(option for option in game["options"] if option["name"] == "pack")
    assert ([each["value"] for each in pack["values"]], pack["default"]) == ([24, 32, 36, 52], 36)
    assert "common.beat" in [rule["id"] for rule in game["rules"]]


def test_an_unknown_game_is_an_error_that_names_the_known_ones(durak):
    status, said = durak("games", "podkidnoi")
    assert status == 1
    assert "podkidnoy" in said


def test_a_rule_that_is_not_in_force_is_worded_for_the_option_that_brings_it_in(durak):
    assert "Jokers (not in force by default; as with jokers: any)" in durak("games", "podkidnoy")[1]
    rules = {rule["id"]: rule for rule in json.loads(durak("games", "durak", "--json")[1])["rules"]}
    assert rules["durak.show"]["needs"] == {"transfer": True, "show_transfer": True}
    assert rules["durak.throwers"]["needs"] == {}
    assert "Only the attacker" in rules["durak.throwers"]["text"]
