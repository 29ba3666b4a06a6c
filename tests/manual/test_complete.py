"""The manual names everything that the product has, and nothing that it lacks."""

import dataclasses
import re

import pytest

import durak
from durak.cli import _commands
from durak.games import GAMES
from durak.language.notation import parse_move
from durak.model.text import LANGUAGES
from durak.replays import keys
from manual.pages import ROOT, read, rows, sections, terms

each_language = pytest.mark.parametrize("lang", LANGUAGES)
POSITION = {
    name: key for game in GAMES.values() for name, key in keys.position_keys(game.plain_variants()[0]).items()
}
EVERYWHERE = {"-h", "--help", "--lang"}


def commands():
    return _commands("en").subparsers.choices


def public_members(kind):
    fields = [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    return {name for name in (*vars(kind), *fields) if not name.startswith("_")}


def flags(text):
    return set(re.findall(r"(?<=[` ])--?[a-z][a-z-]*", text))


@each_language
def test_each_command_has_a_section_with_exactly_its_flags(lang):
    page = read(lang, "commands")
    told = sections(page)
    assert told.keys() - {"environment"} == commands().keys()
    assert flags(page.partition("\n## ")[0]) >= EVERYWHERE
    for name, parser in commands().items():
        own = {flag for action in parser._actions for flag in action.option_strings} - EVERYWHERE
        assert flags(told[name].replace("pip install -e", "")) == own, name


@each_language
def test_a_flag_s_row_gives_its_default(lang):
    told = sections(read(lang, "commands"))
    for name, parser in commands().items():
        for action in (action for action in parser._actions if type(action.default) is int):
            for line in told[name].splitlines():
                if line.startswith(f"| `{action.option_strings[-1]} "):
                    assert re.search(rf"\b{action.default}\b", line), line


@each_language
def test_every_environment_variable_is_listed(lang):
    sources = [ROOT / "mkdocs.yml", *ROOT.glob("engine/**/*.py"), *ROOT.glob("scripts/*.py")]
    used = {name for path in sources for name in re.findall(r"\bDURAK_[A-Z_]+", path.read_text("utf-8"))}
    assert terms(sections(read(lang, "commands"))["environment"]) == used


@each_language
@pytest.mark.parametrize(
    ("anchor", "known"),
    [("file", keys.TOP), ("start", POSITION), ("steps", keys.STEP), ("claims", keys.CLAIMS)],
)
def test_every_key_of_a_replay_is_in_its_table(lang, anchor, known):
    assert terms(sections(read(lang, "format"))[anchor]) == known.keys()


@each_language
def test_each_game_s_start_keys_are_listed(lang):
    table = rows(sections(read(lang, "format"))["start-keys"])
    listed = {game: (set(inside), set(beside)) for games, inside, beside in table for game in games}
    assert listed.keys() >= {"krugovoy", "shithead"}
    for game, told in listed.items():
        variant = GAMES[game].plain_variants()[0]
        assert told == (set(variant.play.keys), set(variant.deal.keys)), game


@each_language
def test_the_move_words_are_canonical_and_are_those_of_the_spellings(lang):
    moves = terms(sections(read(lang, "format"))["words"])
    assert {str(parse_move(move)) for move in moves} == moves
    assert moves >= terms(sections(read(lang, "spellings"))["moves"])


@each_language
def test_the_python_page_has_exactly_the_public_names_and_their_members(lang):
    told = sections(read(lang, "python"))
    errors = terms(told.pop("errors"))
    assert {name.lower() for name in set(durak.__all__) - errors} == told.keys()
    assert errors <= set(durak.__all__)
    members = {anchor: {term.partition("(")[0] for term in terms(text)} for anchor, text in told.items()}
    assert members["state"] == public_members(durak.State)
    assert members["view"] == public_members(durak.View) - {"zones", "cards"}  # Those two serve the package.
    assert members["result"] == public_members(durak.Result) - {"between", "winners"}  # So do those.
    assert members["record"] == public_members(durak.Record)
    assert members["knowledge"] == public_members(durak.Knowledge)
    assert members["solution"] == set(durak.Solution._fields)
    assert members["move"] == set(durak.Move._fields)
    assert members["card"] == durak.Card.__annotations__.keys()


def test_the_readme_links_to_every_page_of_the_manual():
    linked = re.findall(r"\(docs/en/manual/([\w-]+\.md)", (ROOT / "README.md").read_text(encoding="utf-8"))
    assert set(linked) == {path.name for path in (ROOT / "docs/en/manual").glob("*.md")}
