"""A file as someone types and saves it means what the clean one means, or says why it cannot."""

import codecs
import json
import os
import subprocess
import sys
import unicodedata

import pytest

from durak.cli import check, main
from durak.replays import ReplayError, load, parse, verify

CLEAN = """\
game: krugovoy
seats: [S, W, N]
position:
  trump: ♥
  hands:
    S: 9♠ A♠ 7♦
    W: 10♠ J♥ 6♣
    N: 6♠ K♦ Q♣
steps:
  - S lead 9♠
  - W beat 10♠
  - N take
  - S beat A♠
  - expect: {turn: W, over: false, hands: {N: 6♠ 9♠ K♦ Q♣}}
"""
KEYBOARD = """\
Game: KRUGOVOY
seats: S, W, N
Position:
  Trump: Hearts
  hands:
    s: 9s, As, 7d
    West: [TS, JH, 6C]
    N: ♠6 ♦K ♣Q
steps:
  - South leads the nine of spades.
  - "W: beats Ts"
  - N: picks up
  - s - covers with A♠️
  - Expect: {Turn: w, over: no, hands: {n: 6s 9s Kd Qc}}
"""
RUSSIAN = """\
game: krugovoy
title: Север берёт
seats: [Ю, З, С]
position:
  trump: чирва
  hands:
    Ю: 9п Тп 7б
    3: 10п Вч 6т
    C: 6п, бубновый король и дама крестей
steps:
  - Юг ходит девяткой пик
  - З: бьет 10п
  - С берёт
  - ю кроет пиковым тузом.
  - expect: {turn: 3, over: нет, hands: {С: 6п 9п Кб Дт}}
"""
MOVES = [(0, "lead 9♠"), (1, "beat 10♠"), (2, "take"), (0, "beat A♠")]


def means_the_clean_file(replay):
    clean = parse(CLEAN).layout
    assert (replay.layout.places, replay.layout.trump) == (clean.places, clean.trump)
    assert [(moment.seat, str(moment.move)) for moment in verify(replay).moments[1:]] == MOVES
    assert len(replay.steps[-1].claims) == 3


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (tmp_path / "a.yml").write_bytes(data)
        return tmp_path / "a.yml"

    return save


@pytest.mark.parametrize("text", [CLEAN, KEYBOARD, RUSSIAN], ids=["clean", "keyboard", "russian"])
@pytest.mark.parametrize(
    "retype",
    [
        str,
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.replace("  ", "\t"),
        lambda text: text.replace("\n", "\n\u200b"),
        lambda text: f"```yaml\n{text}```\n",
        lambda text: f"// Mine\n{text}",
        lambda text: f"---\n{text}---\n",
    ],
)
def test_a_typed_file_means_what_the_clean_one_does(text, retype):
    means_the_clean_file(parse(retype(text)))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251"]
)
def test_encoding_and_line_ends_change_neither_meaning_nor_line_numbers(saved, encoding, line_end):
    replay = load(saved(RUSSIAN.replace("\n", line_end).encode(encoding)))
    means_the_clean_file(replay)
    assert (replay.title.in_language("ru"), replay.steps[0].line) == ("Север берёт", 11)


@pytest.mark.parametrize(
    "data",
    [
        "#\rtitle: Север берёт карту".encode("koi8-r"),
        "#\ntitle: Север берёт карту".encode("cp866"),
        "#\r\ntitle: Café Müller".encode("cp1252"),
        "# Север берёт\n".encode() + b"\xe0",
        codecs.BOM_UTF16_LE + "#\n".encode("utf-16-le") + b"a",
    ],
)
def test_another_encoding_or_a_damaged_file_is_not_read_as_windows_1251(saved, data):
    with pytest.raises(ReplayError, match=r"a\.yml:2: .*save it as UTF-8"):
        load(saved(data))


def test_json_may_have_tabs_and_escapes():
    title = 'a/b "c" 🃏 \\ud83c\\udccf'
    position = {"trump": "♥", "hands": {"Ю": "6♣", "С": ["7♣"]}}
    record = {"game": "krugovoy", "title": title, "seats": ["Ю", "С"], "position": position, "steps": []}
    for text in (json.dumps(record, indent="\t"), json.dumps(record, separators=",:").replace("/", "\\/")):
        replay = parse(text)
        assert (replay.title.in_language("en"), replay.layout.seats) == (title, ("Ю", "С"))


def test_a_language_without_its_text_is_named():
    with pytest.raises(ReplayError, match="“en” has no text"):
        parse(f"title: {{en: null, ru: Взятка}}\n{CLEAN}")


def test_an_author_s_own_text_is_left_as_it_is():
    title = "Nord:\u00a0е\u0308\u200b"
    assert parse(f"title: {title}\n{CLEAN}").title.in_language("en") == title


def test_a_note_indented_with_no_break_spaces_stays_with_its_step():
    replay = parse(CLEAN + "\u00a0" * 4 + "note: Mine\n")
    assert (replay.note, replay.steps[-1].note.in_language("en")) == (None, "Mine")


@pytest.mark.parametrize(("typed", "value"), [("Must Beat: No", "false"), ("must-beat: да", "true")])
def test_options_are_kept_in_their_own_spelling(typed, value):
    assert parse(f"options: {{{typed}}}\n{CLEAN}").options == {"must_beat": value}


def mover(seats, step):
    first, second = seats.split()
    start = f"position: {{trump: ♥, hands: {{{first}: 6c, {second}: 7c}}}}"
    return parse(f"game: krugovoy\nseats: {seats}\n{start}\nsteps:\n- {step}").steps[0].seat


@pytest.mark.parametrize(
    ("seats", "step", "seat"),
    [
        ("З 3", "3 take", 1),
        ("3 З", "З take", 1),
        ("Al AL", "AL take", 1),
        ("No Yes", "yes: takes", 1),
        ("A Note", "Note: takes", 1),
        ("Север Юг", "Ю берёт", 1),
        ("Анна Пётр", "петр:берёт", 1),
        ("A B", "{B: takes, note: Hm}", 1),
    ],
)
def test_a_seat_is_matched_exactly_first_and_then_loosely(seats, step, seat):
    assert mover(seats, step) == seat


@pytest.mark.parametrize(
    ("seats", "step", "cause"),
    [
        ("Al AL", "al take", "could be Al or AL"),
        ("N S", "\u0421 take", "no seat"),
        ("A S", "South take", "no seat"),
    ],
)
def test_a_seat_in_doubt_is_not_guessed(seats, step, cause):
    with pytest.raises(ReplayError, match=cause):
        mover(seats, step)


@pytest.mark.parametrize(
    ("old", "new", "meant"),
    [
        ("krugovoy", "krugovoi", "krugovoy"),
        ("krugovoy", "Подкидной", "podkidnoy"),
        ("position", "postion", "position"),
        ("expect", "exept", "expect"),
        ("turn", "trun", "turn"),
        ("seats:", "options: {mustbeat: no}\nseats:", "must_beat"),
        ("seats:", "options: {MUST_BEAT: flase}\nseats:", "false"),
        ("seats:", "origin: recoded\nseats:", "recorded"),
        ("N take", "{refuse: N pass, rule: comon.word}", "common.word"),
        ("N take", "{refuse: N pass, rule: word}", "common.word"),
        ("N take", "N taeks", "takes"),
        ("N take", "NN: take", "N"),
    ],
)
def test_a_slip_gets_the_likely_word_at_its_line(old, new, meant):
    with pytest.raises(ReplayError) as caught:
        parse(CLEAN.replace(old, new))
    assert caught.value.line == CLEAN[: CLEAN.index(old)].count("\n") + 1
    assert f"Did you mean “{meant}”?" in caught.value.message("en")
    assert f"Может быть, «{meant}»?" in caught.value.message("ru")


@pytest.mark.parametrize(
    "extra", ["GAME: s-par", "options: {must_beat: no, Must-beat: yes}", "title: {en: a, EN: b}"]
)
def test_two_spellings_of_one_key_are_a_duplicate(extra):
    with pytest.raises(ReplayError, match="Duplicate key"):
        parse(f"{extra}\n{CLEAN}")


@pytest.mark.parametrize("call", ["--lang ru check {}", "check {} --lang RU"])
def test_the_language_may_be_chosen_before_or_after_the_command(saved, capsys, call):
    path = saved(CLEAN.replace("9♠ A♠", "9♠ Tп").encode())
    assert main([word.format(path) for word in call.split()]) == 1
    fault, total = capsys.readouterr().out.splitlines()
    assert fault.startswith(f"{path}:6: «Tп» читается двояко")
    assert total == "Проверено записей: 1. С ошибками: 1."


def test_an_error_or_ctrl_c_ends_any_command_quietly(saved, capsys, monkeypatch):
    def interrupted(args):
        raise KeyboardInterrupt

    call = ["check", str(saved(b"")), "--lang", "ru"]
    monkeypatch.setattr(check, "_run", lambda args: parse("", "a.yml"))
    assert (main(call), capsys.readouterr().err) == (1, "a.yml:1: Файл пуст.\n")
    monkeypatch.setattr(check, "_run", interrupted)
    assert (main(call), capsys.readouterr().err) == (130, "")


def test_a_code_page_without_suit_signs_and_a_closed_pipe_cause_no_traceback(saved):
    command = [sys.executable, "-m", "durak", "check", saved(CLEAN.replace("lead 9♠", "lead 8♠").encode())]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stderr, "lead 8♠".encode() in done.stdout) == (1, b"", True)
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")
