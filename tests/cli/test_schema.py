"""The JSON Schema: `durak schema`, and the copy on the site."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from durak.games import GAMES
from durak.replays import ReplayError, keys, parse
from durak.replays.schema import replay_schema

REPLAYS = Path(__file__).parents[2] / "replays"
REPLAY = """\
game: podkidnoy
options: {pack: 36}
seats: [S, N]
position: {trump: ♦, hands: {S: 9♣ A♠, N: 8♣ Q♦}}
steps:
  - S lead 9♣
  - try:
      - {refuse: N beat 8♣, rule: common.beat}
  - expect: {turn: N}
"""


@pytest.fixture(scope="module")
def faults():
    validator = Draft7Validator(replay_schema())
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return lambda text: [
        e.message for e in validator.iter_errors(json.loads(json.dumps(yaml.load(text, loader))))
    ]


def keys_listed(text):
    """The keys that the reader offers in place of a stray one."""
    with pytest.raises(ReplayError) as caught:
        parse(text)
    return set(re.search(r"keys are: (.*?)\.", caught.value.text.en)[1].split(", "))


def test_the_command_prints_a_valid_schema_in_the_chosen_language(durak):
    status, said = durak("schema", "--lang", "ru")
    assert status == 0
    Draft7Validator.check_schema(json.loads(said))
    assert json.loads(said)["properties"]["title"]["description"] == "Название примера."


def test_the_site_publishes_it_in_both_languages(site_dir):
    for lang, folder in (("en", site_dir), ("ru", site_dir / "ru")):
        assert json.loads((folder / "replay.schema.json").read_bytes()) == replay_schema(lang)


def test_it_accepts_every_replay_of_ours(faults):
    found = {file.name: faults(file.read_text(encoding="utf-8")) for file in REPLAYS.rglob("*.yaml")}
    assert found
    assert {name: each for name, each in found.items() if each} == {}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("game: podkidnoy", "Game: Podkidnoy"),
        ("podkidnoy", "PODKIDNOY"),
        ("pack: 36", 'Pack: "36"'),
        ("[S, N]", "S, N"),
        ("N", "No"),
        ("N", "3"),
        ("trump: ♦", "Trump: бубны, opening: нет"),
        ("9♣ A♠", "[9c, туз пик]"),
        ("S lead 9♣", "S: ходит 9т"),
        ("common.beat", "Common.Beat"),
    ],
)
def test_it_accepts_typed_spellings(faults, old, new):
    text = REPLAY.replace(old, new)
    parse(text)
    assert faults(text) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("podkidnoy", "podkidnoi"),
        ("options", "optoins"),
        ("pack: 36", "pack: 37"),
        ("pack: 36", "pak: 36"),
        ("seats: [S, N]", ""),
        ("seats:", "trumps: {S: ♦}\nseats:"),
        ("trump: ♦", "trump: ♦, reserve: {S: 6♣}"),
        ("common.beat", "common.bet"),
        ("turn:", "trun:"),
    ],
)
def test_it_rejects_keys_and_ids_that_the_reader_rejects(faults, old, new):
    with pytest.raises(ReplayError):
        parse(REPLAY.replace(old, new))
    assert faults(REPLAY.replace(old, new))


def test_every_key_of_the_reader_is_described():
    assert keys_listed(f"zzz: 1\n{REPLAY}") == set(keys.TOP)
    assert keys_listed(REPLAY.replace("turn:", "zzz:")) == set(keys.CLAIMS)
    assert keys_listed(REPLAY.replace("rule:", "zzz:")) == set(keys.STEP)


@pytest.mark.parametrize("game", GAMES)
def test_each_game_offers_every_key_of_its_position_with_a_description(game):
    part = replay_schema()["allOf"][-len(GAMES) :][list(GAMES).index(game)]
    offered = part["then"]["properties"]["position"]["properties"]
    seats = " ".join(map(str, range(GAMES[game].plain_variants()[0].players)))
    assert keys_listed(f"game: {game}\nseats: {seats}\nposition: {{zzz: 1}}\nsteps: []") <= set(offered)
    assert all(key["description"] for key in offered.values())
