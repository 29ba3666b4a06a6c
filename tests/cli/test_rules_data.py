"""The rules as data: `durak games --json`, and the site's `rules.json`."""

import json
import re
from functools import cache
from random import Random

import pytest

from durak.games import GAMES
from durak.model.release import VERSION
from durak.model.text import LANGUAGES
from durak.sources.export import game_data, reference_data
from manual.pages import blocks, read

each_language = pytest.mark.parametrize("lang", LANGUAGES)


@cache
def reference(lang):
    return json.loads(json.dumps(reference_data(GAMES.values(), lang)))


def by_id(listed):
    return {each["id"]: each for each in listed}


def matching(rule, settings):
    return [
        each for each in rule["wordings"] if any(when.items() <= settings.items() for when in each["when"])
    ]


def maps_in(data):
    """Every map at any depth, but for those whose keys are the names of options."""
    if isinstance(data, list):
        for each in data:
            yield from maps_in(each)
    elif isinstance(data, dict):
        yield data
        for key, value in data.items():
            if key not in ("when", "needs", "in_force") and not (
                key == "options" and isinstance(value, dict)
            ):
                yield from maps_in(value)


def test_the_released_keys_keep_their_values(durak):
    game = json.loads(durak("games", "krugovoy", "--json")[1])
    released = {"id": "krugovoy", "name": "Round Durak", "family": "round", "players": [2, 3, 4, 5, 6]}
    assert game.items() >= released.items() and "beat" in game["summary"]
    option = game["options"][0]
    released = {"name": "must_beat", "default": True, "default_depends": None, "rule": "round.must-beat"}
    assert option.items() >= released.items() and option["label"]
    assert [(each["value"], bool(each["meaning"])) for each in option["values"]] == [
        (True, True),
        (False, True),
    ]
    rule = by_id(game["rules"])["round.lead"]
    assert rule.items() >= {"title": "The lead", "provenance": "source", "custom": False}.items()
    assert "any one card" in rule["text"]


def test_an_option_s_value_brings_its_own_provenance_reading_and_citation():
    game = game_data(GAMES["krugovoy"], "en")
    rule = by_id(game["rules"])["round.must-beat"]
    [duty], [free] = (matching(rule, {"must_beat": value}) for value in (True, False))
    assert (duty["provenance"], free["provenance"]) == ("source", "reading")
    [citation] = duty["clauses"][0]["citations"]
    assert (citation["work"], citation["locator"]) == ("compilation", "10.4")
    assert citation["text"].endswith("§10, para. 4")
    assert by_id(game["readings"])[free["clauses"][0]["reading"]]["rules"] == ["round.must-beat"]
    assert game["names"][0]["clauses"][0]["mark"] == "coined"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_under_any_options_a_rule_in_force_has_one_wording_and_it_is_the_page_s(game):
    rules, random = by_id(by_id(reference("ru")["games"])[game.id]["rules"]), Random(0)
    assert list(rules) == list(game.rules_by_id)
    single = [{option.name: value} for option in game.options for value in option.values]
    mixed = [{option.name: random.choice(option.values) for option in game.options} for _ in range(20)]
    for chosen in ({}, *single, *mixed):
        settings = {**game.usual_settings, **chosen}
        for rule in game.rules:
            data = rules[rule.id]
            in_force = all(settings[name] in values for name, values in data["in_force"].items())
            assert in_force == rule.in_force(settings)
            if in_force:
                [wording], worded = matching(data, settings), rule.under(settings)
                assert (wording["title"], wording["text"]) == (worded.title.ru, worded.text.ru)
    for data in rules.values():
        [usual] = matching(data, {**game.usual_settings, **data["needs"]})
        assert all(data[key] == usual[key] for key in ("title", "text", "provenance"))


def test_a_game_holds_just_the_works_and_readings_that_it_refers_to():
    for game in reference("en")["games"]:
        maps = list(maps_in(game))
        assert {each["work"] for each in maps if "work" in each} == by_id(game["works"]).keys()
        assert {each["reading"] for each in maps if each.get("reading")} == by_id(game["readings"]).keys()


@each_language
def test_the_manual_names_every_key(lang):
    keys = {key for each in maps_in(reference(lang)) for key in each}
    assert keys - set(re.findall(r"`(\w+)`", read(lang, "data"))) == set()


@each_language
def test_the_site_publishes_what_the_command_prints_and_the_manual_s_program_reads_it(
    durak, site_dir, lang, monkeypatch, capsys
):
    folder = site_dir if lang == LANGUAGES[0] else site_dir / lang
    published = json.loads((folder / "rules.json").read_bytes())
    assert (published["version"], published["language"]) == (VERSION, lang)
    assert published["games"] == json.loads(durak("games", "--json", "--lang", lang)[1])
    assert by_id(published["games"])["mudak"]["name"] == GAMES["mudak"].name[lang]
    monkeypatch.chdir(folder)
    exec(*blocks(read(lang, "data"), "python"), {})
    assert capsys.readouterr().out == "reading\n"
