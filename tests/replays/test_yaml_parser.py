"""A browser has no libyaml, and must read what the command reads."""

import pytest

from durak.replays import ReplayError, parse
from durak.replays.nodes import read_tree

START = "game: durak\nseats: [S, N]\nposition: {trump: ♥, hands: {S: 6♣ A♥, N: 7♣}}\nsteps: [S lead A♥]\n"


@pytest.fixture(params=["command", "browser"], autouse=True)
def reader(request, monkeypatch):
    if request.param == "browser":
        monkeypatch.setattr("durak.replays.yaml_parser.QUICK_LOADER", None)


@pytest.mark.parametrize(
    ("written", "title"),
    [
        ("title: {en: Who wins?, ru: Кто выиграет?}", "Who wins?"),
        ("title: {en: Who ? wins, ru: Кто}", "Who ? wins"),
        ("title:\tWho wins\t# a comment", "Who wins"),
        ("title: {en:\tWho wins,\tru: Кто\t}\t", "Who wins"),
        ("title: Who\n \twins", "Who wins"),
        ("title: >-\t# a comment\n  Who wins", "Who wins"),
        ("title: >-# a comment\n  Who wins", "Who wins"),
        ("title: Who wins\n# a comment\n\ufeff", "Who wins"),
    ],
)
def test_both_read_the_same(written, title):
    assert parse(f"{START}{written}\n").title.in_language("en") == title


def test_a_tab_parts_the_words_of_a_move():
    assert len(parse(START.replace("S lead A♥", "S\tlead\tA♥")).steps) == 1


def test_both_refuse_a_tab_that_indents():
    with pytest.raises(ReplayError, match="tab") as caught:
        read_tree(f"{START}title:\n\ten: Who wins\n")
    assert caught.value.line == 6


@pytest.mark.parametrize("escape", [r"\ud83c", r"\U00110000", r"\UFFFFFFFF"])
def test_both_refuse_an_escape_of_no_character(escape):
    with pytest.raises(ReplayError) as caught:
        parse(f'{START}title: "{escape}"\n')
    assert caught.value.line == 5
