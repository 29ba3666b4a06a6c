"""The lists of spellings, which editors extend: none is lost, and none means two things."""

import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest

from durak.games import GAMES, VERBS, ZONES
from durak.language.notation import WORDS, moves, parse_move, words
from durak.model import names
from durak.model.errors import UnreadableMove
from durak.model.moves import Move
from durak.model.names import Vocabulary, fold, shape
from durak.model.text import Verbatim
from durak.model.verbs import Verb
from durak.replays import seats, values

VOCABULARIES = words.SECOND_WORDS | {
    name: value
    for module in (words, names, seats, values)
    for name, value in vars(module).items()
    if isinstance(value, Vocabulary)
}
#: Vocabularies whose words may stand in the same place. A suit's letter is told from a rank's by its place.
RIVALS = [
    *([name] for name in VOCABULARIES),
    ["RANKS", "SUIT_WORDS", "COLOURS", "ASIDES", "PARTICLES", "NOTHING", *words.SECOND_WORDS],
    ["SUIT_LETTERS", "SUIT_LOOK_ALIKES", "ASIDES"],
    ["MOVE_WORDS", "NOTHING"],
]


def ambiguous(vocabularies):
    """The words that have two meanings, or that look like a word with another meaning."""
    meanings = defaultdict(set)
    for vocabulary in vocabularies:
        for word, meaning in vocabulary.entries:
            meanings[shape(fold(word)) if len(word) > 2 else fold(word)].add(meaning)
    return [word for word in meanings if len(meanings[word]) > 1]


@pytest.mark.parametrize("rivals", RIVALS, ids="+".join)
def test_no_spelling_has_two_meanings(rivals):
    assert ambiguous(VOCABULARIES[name] for name in rivals) == []


def test_that_check_sees_through_case_and_look_alike_letters():
    assert ambiguous([Vocabulary({"cover": Verbatim("кот ход"), "lead": Verbatim("KOT")})]) == ["kot"]


def test_no_spelling_of_two_words_is_hidden_by_a_move_word_that_begins_it():
    assert [word for word in words.MOVE_WORDS.folded if "-" in word and word.split("-")[0] in WORDS] == []


def test_every_released_spelling_keeps_its_meaning():
    released = Path(__file__).with_name("released_spellings.txt").read_text("utf-8").splitlines()[1:]
    assert released
    for name, meaning, spellings in (line.split(": ") for line in released):
        for word in spellings.split():
            assert str(VOCABULARIES[name].folded.get(fold(word))) == meaning, word


def test_a_move_word_or_a_zone_is_written_alike_in_every_game_that_has_it():
    for variant in (variant for game in GAMES.values() for variant in game.plain_variants()):
        assert all(verb.arguments == VERBS[word].arguments for word, verb in variant.verbs.items())
        for zone in variant.zones:
            assert (zone.per_seat, zone.counted) == (ZONES[zone.name].per_seat, ZONES[zone.name].counted)


def test_canonical_moves_are_read_without_loading_any_messages():
    script = """import sys, durak.language.notation as notation
for move in ("lead 6\\u2663", "beat 6\\u2663 with RJ", "take", "take 9\\u2660", "flip 2"): notation.parse_move(move)
sys.exit("fluent.runtime" in sys.modules)"""
    subprocess.run([sys.executable, "-c", script], check=True)


class TestAVerbThatTakesASuit:
    @pytest.fixture(autouse=True)
    def declared(self, monkeypatch):
        monkeypatch.setitem(VERBS, "declare", Verb("declare", "suit"))
        monkeypatch.setattr(moves, "WORDS", (*WORDS, "declare"))

    @pytest.mark.parametrize("typed", ["declare ♥", "Declare hearts.", "declare h", "declare черви"])
    def test_reads_it_in_any_spelling(self, typed):
        assert parse_move(typed) == Move("declare", suit="♥")

    @pytest.mark.parametrize(
        ("typed", "cause"),
        [("declare", "takes one suit"), ("declare ♥ ♠", "takes one suit"), ("declare 6♥", "is not a suit")],
    )
    def test_takes_nothing_else(self, typed, cause):
        with pytest.raises(UnreadableMove, match=cause):
            parse_move(typed)
