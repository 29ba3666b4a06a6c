"""Cards, suits and moves as people type them: all that the manual shows, and what must not be guessed."""

import re
import unicodedata
from pathlib import Path

import pytest

import durak
from durak.computer.solver import BUDGET
from durak.language.grammar import card_in_words, card_index
from durak.language.notation import WORDS, parse_card, parse_cards, parse_move, parse_suit
from durak.model import limits
from durak.model.cards import CARDS, spell
from durak.model.errors import UnreadableMove

DOCS = Path(__file__).parent.parent.parent / "docs"
READERS = {
    "cards": lambda text: spell(parse_cards(text)),
    "suits": parse_suit,
    "moves": lambda text: str(parse_move(text)),
}


def rows(lang, anchor):
    page = (DOCS / lang / "manual/spellings.md").read_text(encoding="utf-8")
    section = page.split(f"{{ #{anchor} }}")[1].split("\n## ")[0]
    found = [line.split("|")[1:3] for line in section.splitlines() if line.startswith("| ")][1:]
    assert found
    return found


def quoted(cell):
    return re.findall(r"`([^`]+)`", cell)


@pytest.mark.parametrize("lang", ["en", "ru"])
class TestTheManual:
    @pytest.mark.parametrize("kind", READERS)
    def test_every_spelling_is_read_as_it_says_however_it_is_typed(self, lang, kind):
        for meaning, spellings in rows(lang, kind):
            for text in quoted(meaning) + quoted(spellings):
                for typed in (
                    text,
                    text.upper(),
                    text.replace("ё", "е") + ".",
                    unicodedata.normalize("NFD", text),
                    "\u200b".join(text).replace(" ", "\u00a0"),
                ):
                    assert [READERS[kind](typed)] == quoted(meaning), typed

    def test_every_move_word_is_shown(self, lang):
        assert {quoted(meaning)[0].split()[0] for meaning, _ in rows(lang, "moves")} == set(WORDS)

    def test_what_it_calls_refused_is_refused(self, lang):
        for text in (text for written, _ in rows(lang, "refused") for text in quoted(written)):
            with pytest.raises(UnreadableMove):
                parse_move(text)

    def test_the_limits_are_those_in_force(self, lang):
        stated = [int(re.sub(r"\s", "", most)) for most, _ in rows(lang, "limits")]
        assert stated == [limit.most for limit in limits.ALL] + [
            limits.PROOF_MOVES,
            BUDGET,
            limits.ANSWERS.most,
        ]


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_card_is_read_back_from_the_site_s_own_words(lang):
    for card in CARDS.values():
        for text in (
            card_index(card, lang),
            *(card_in_words(card, lang, case) for case in ("nom", "acc", "ins")),
        ):
            assert parse_card(text) is card


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("T♠", "10♠"),
        ("\u0422♠", "A♠"),
        ("т т", "A♣"),
        ("Kт", "K♣"),
        ("\u0410s", "A♠"),
        ("Bп", "J♠"),
        ("6\u0441", "6♣"),
        ("6T", "6♣"),
        ("Зч", "3♥"),
        ("1Oh", "10♥"),
        ("д\u0061ма тр\u0065ф", "Q♣"),
        ("Д-б", "Q♦"),
        ("a spades", "A♠"),
        ("🂭", "Q♠"),
        ("🃑", "A♣"),
        ("🂻", "J♥"),
    ],
)
def test_a_card_with_one_possible_reading_gets_it(typed, card):
    assert parse_card(typed).name == card


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((text, "Latin T is the ten") for text in ("Tч", "\u0422h", "TT", "Tт", "\u0422\u0441", "T треф")),
        ("AK", "not a card"),
        ("AT", "not a card"),
        ("т6", "not a card"),
        ("tens", "not a card"),
        ("6, ♣", "lacks a suit"),
        ("♠ A K ♥ ♦ Q", "lacks a suit"),
        ("козырная дама", "trumps depend"),
        ("джокер", "which joker"),
        ("6?", "UTF-8"),
        ("queen of dimonds", "Did you mean “diamonds”"),
        ("шистёрка треф", "Did you mean “шестёрка”"),
    ],
)
def test_doubtful_cards_are_refused_with_the_cause(typed, cause):
    with pytest.raises(UnreadableMove, match=cause):
        parse_cards(typed)


def test_russian_cases_pair_several_cards_in_the_order_written():
    move = parse_move("кроет шестёрку треф и шестёрку пик тузом треф и семёркой пик")
    assert str(move) == "beat 6♣ 6♠ with A♣ 7♠"


def test_a_state_takes_the_same_spellings():
    state = durak.deal("krugovoy", seed=1)
    move = state.legal_moves()[0]
    after = state.play(f"Ходит {card_in_words(move.cards[0], 'ru', 'ins')}.")
    assert tuple(after.view(0).table) == move.cards
