"""`durak fmt`."""

import json
import os
from pathlib import Path

import pytest
import yaml

from durak.authoring import respelling
from durak.authoring.respelling import respell

REPLAYS = Path(__file__).parents[2] / "replays"
TYPED = """\
# Qd stays in a comment. 🂡
Game: Krugovoy   # and here
title: 'n beats Qd'
seats: W, N, E

position:
  Trump: бубны
  hands:
    w: 6c, Ac
    N: [8C,  Qd]  # two
    E: Кт 10ч
steps:
  - w leads 6c
  - N: бьёт восьмёркой треф
  - refuse: "e beats Th"
    Rule: Common.Beat
    note: {EN: "Th is no club", ru: Дб}
  - try:
      - E: takes
        note: |
          E takes  6c
  - expect: {turn: e, legal: [beats Kc, takes], table: 8c 6c, over: no, discard: none, hands: {n: Qd}}
"""
CANONICAL = """\
# Qd stays in a comment. 🂡
game: krugovoy   # and here
title: 'n beats Qd'
seats: [W, N, E]

position:
  trump: ♦
  hands:
    W: 6♣ A♣
    N: [8♣,  Q♦]  # two
    E: K♣ 10♥
steps:
  - W lead 6♣
  - N beat 8♣
  - refuse: E beat 10♥
    rule: common.beat
    note: {en: "Th is no club", ru: Дб}
  - try:
      - move: E take
        note: |
          E takes  6c
  - expect: {turn: E, legal: [beat K♣, take], table: 8♣ 6♣, over: false, discard: [], hands: {N: Q♦}}
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_only_spelling_and_encoding_change_and_a_second_run_changes_nothing(durak, encoding, line_end):
    def saved(text):
        return (text.replace("🂡", "") if encoding == "cp1251" else text).replace("\n", line_end)

    file = Path("a.yaml")
    file.write_bytes(saved(TYPED).encode(encoding))
    file.chmod(0o640)
    assert durak("fmt", ".") == (0, "a.yaml: rewritten\nFiles: 1. Rewritten: 1.\n")
    assert file.read_bytes().decode() == saved(CANONICAL)
    assert file.stat().st_mode & 0o777 == 0o640
    assert durak("fmt", "--check", ".") == (0, "Files: 1. To be rewritten: 0.\n")


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("6c\n      Ac", "6♣\n      A♣"),
        ('"6c\n      Ac"', '"6♣\n      A♣"'),
        (">-  # 6c\n      6c,\n      Ac\n", ">-  # 6c\n      6♣\n      A♣\n"),
        ("|\n      6c ace of\n      clubs", "|\n      6♣ A♣"),
        ("\n      - 6c  # low\n      - Ac", "\n      - 6♣  # low\n      - A♣"),
    ],
)
def test_cards_over_several_lines_keep_their_lines_and_comments(typed, canonical):
    assert respell(CANONICAL.replace("6♣ A♣", typed)) == CANONICAL.replace("6♣ A♣", canonical)


def test_no_break_spaces_become_plain_ones():
    assert respell(CANONICAL.replace("    W: 6♣ A♣", "\u00a0   W:\u00a06♣\u00a0A♣")) == CANONICAL


def test_a_comment_after_slashes_is_kept():
    assert respell(f"// From Qd\n{TYPED}") == f"# From Qd\n{CANONICAL}"
    commented = f"// From Qd\n{json.dumps(yaml.safe_load(CANONICAL))}"
    assert respell(commented).startswith("// From Qd\n{")


def test_json_stays_json():
    position = {"trump": "d", "opening": "no", "hands": {"3": "6c", "Ю": ["7c"]}}
    typed = {"Game": "krugovoy", "seats": "З Ю", "position": position, "steps": [{"3": "leads 6c"}]}
    assert json.loads(respell(json.dumps(typed))) == {
        "game": "krugovoy",
        "seats": ["З", "Ю"],
        "position": {"trump": "♦", "opening": False, "hands": {"З": "6♣", "Ю": ["7♣"]}},
        "steps": [{"move": "З lead 6♣"}],
    }


def test_check_names_the_file_and_writes_nothing(durak):
    Path("a.yaml").write_text(TYPED, encoding="utf-8")
    said = "a.yaml: нужно переписать\nФайлов: 1. Нужно переписать: 1.\n"
    assert durak("fmt", "--check", "--lang", "ru", "a.yaml") == (1, said)
    assert Path("a.yaml").read_text(encoding="utf-8") == TYPED


def test_an_unreadable_file_is_left_alone_and_a_false_one_is_formatted(durak):
    unreadable = TYPED.replace("leads 6c", "leads 6x")
    Path("a.yaml").write_text(unreadable, encoding="utf-8")
    Path("b.yaml").write_text(TYPED.replace("leads 6c", "leads 9c"), encoding="utf-8")
    status, said = durak("fmt", ".")
    assert (status, said[:11]) == (1, "a.yaml:13: ")
    assert Path("a.yaml").read_text(encoding="utf-8") == unreadable
    assert Path("b.yaml").read_text(encoding="utf-8") == CANONICAL.replace("lead 6♣", "lead 9♣")


def full_disk(descriptor):
    raise OSError(28, "No space left on device")


@pytest.mark.parametrize(
    ("module", "name", "faulty", "cause"),
    [
        (respelling, "parse_suit", lambda text: "♠", "changing what it says"),
        (os, "fsync", full_disk, "No space"),
    ],
)
def test_a_changed_meaning_or_a_failed_write_leaves_the_file_whole(
    durak, monkeypatch, module, name, faulty, cause
):
    Path("a.yaml").write_text(TYPED, encoding="utf-8")
    monkeypatch.setattr(module, name, faulty)
    status, said = durak("fmt", "a.yaml")
    assert status == 1
    assert cause in said
    assert [(file.name, file.read_text(encoding="utf-8")) for file in Path().iterdir()] == [("a.yaml", TYPED)]


def test_every_replay_of_ours_can_be_respelt_once_and_for_all():
    for file in REPLAYS.rglob("*.yaml"):
        text = file.read_text(encoding="utf-8")
        once = respell(text, str(file))
        assert once == text or respell(once) == once
