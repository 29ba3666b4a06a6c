"""`durak check`: what it prints, and its exit statuses."""

import pytest

from durak.cli import main

TRUE = """\
game: s-par
seats: [S, N]
position: {trump: ♦, hands: {S: 9♣ A♠, N: 8♣ Q♦}}
steps:
  - S lead 9♣
  - N beat Q♦
"""
FALSE = TRUE.replace("beat Q♦", "beat 8♣")


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    """Write these files, run the command beside them, and give its status and all that it printed."""
    monkeypatch.chdir(tmp_path)

    def run(files, *arguments):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        try:
            status = main(["check", *arguments])
        except SystemExit as stop:
            status = stop.code
        return status, "".join(capsys.readouterr())

    return run


def test_folders_are_searched_to_any_depth_and_each_replay_is_counted_once(check):
    files = {"r/a.yaml": TRUE, "r/deep/b.yml": TRUE, "r/notes.txt": "not a replay"}
    assert check(files, "r", "r/a.yaml") == (0, "Replays checked: 2. All hold.\n")


def test_a_byte_order_mark_and_windows_line_ends_are_accepted(check):
    assert check({"a.yaml": TRUE.replace("\n", "\r\n").encode("utf-8-sig")}, "a.yaml")[0] == 0


def test_each_bad_file_gets_one_line_and_the_others_are_still_checked(check):
    files = {
        "a.yaml": FALSE,
        "b.yaml": "game: s-par\ntitle: Café".encode("latin-1"),
        "c.yaml": TRUE,
        "d.yaml": "",
    }
    status, printed = check(files, ".")
    *faults, total = printed.splitlines()
    assert status == 1
    assert [fault.split()[0] for fault in faults] == ["a.yaml:6:", "b.yaml:2:", "d.yaml:1:"]
    assert total == "Replays checked: 4. False or malformed: 3."


def test_an_illegal_move_is_reported_with_the_rule_in_words_and_the_legal_moves(check):
    _, printed = check({"a.yaml": FALSE}, "a.yaml")
    assert "“N beat 8♣” is illegal" in printed
    assert "Rule common.beat: A higher card beats a lower one of the same suit" in printed
    assert "Legal moves: beat 9♣ with Q♦; take." in printed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [((), "PATH"), (("gone.yaml",), "no such file"), (("r",), "no replay files"), (("a.yaml", "-z"), "-z")],
)
def test_a_wrong_call_exits_with_2(check, arguments, cause):
    status, printed = check({"a.yaml": TRUE, "r/notes.txt": ""}, *arguments)
    assert status == 2
    assert cause in printed


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("steps:\n  - S take\n - N take\n", "отступ"),
        ("seats: [S, N\nsteps: []\n", "«]»"),
        ("position: {trump: ♦\nsteps: []\n", "«}»"),
        ("seats: [S,\n", "не закрыты"),
        ('title: "Ход\n', "кавычка"),
        ('title: "a\\q"\n', "«\\»"),
        ("seats\nsteps: []\n", "двоеточия"),
        ("title: a: b\n", "двоеточие"),
        ("steps: - S take\n", "пункт списка"),
        ("title: @a\n", "знака"),
    ],
)
def test_the_usual_slips_in_yaml_are_told_in_russian(check, text, cause):
    status, printed = check({"a.yaml": f"game: s-par\n{text}"}, "a.yaml", "--lang", "ru")
    said = printed.partition("YAML: ")[2]
    assert status == 1 and cause in said and not any("a" <= letter <= "z" for letter in said)
