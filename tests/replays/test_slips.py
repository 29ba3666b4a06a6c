"""Valid YAML that loses what was written is refused in format 2, and warned of in format 1."""

import pytest

from durak.replays import ReplayError, parse, verify

HEAD = "game: durak\nseats: [S, N]\nposition: {trump: ♥, hands: {S: 6♣ A♥, N: 7♣}}\nsteps:\n"
LEAD = "  - move: S lead 6♣\n"


@pytest.fixture(autouse=True, params=["fastest", "pure Python"])
def parser(request, monkeypatch):
    if request.param == "pure Python":
        monkeypatch.setattr("durak.replays.yaml_parser.QUICK_LOADER", None)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("rest", "line", "quoted"),
    [
        ("    note: Low.\n      - N beat 6♦\n      - S take", 7, "- N beat 6♦"),
        ("    note: Low.\n      - N baet 7♣", 7, "- N baet 7♣"),
        ("    note: Low.\n\n      - Север берёт", 8, "- Север берёт"),
        ("    note:\n      en: Low.\n        - N take", 8, "- N take"),
        ("    ask: What now?\n      - N take", 7, "- N take"),
        ("    note: |\n      Low.\n      - N take  # at once", 8, "- N take  # at once"),
        ("    note: >\n      Low.\n      - expect: {turn: S}", 8, "- expect: {turn: S}"),
        ("    note: >\n      Low.\n      ask: true", 8, "ask: true"),
        ("    note:\n      en: >\n        Low.\n        ru: Мелко.", 9, "ru: Мелко."),
        ('    note: "Low.\n  - move: N take\n    note: Wise."', 7, "- move: N take"),
        ("note: |\n  Friday.\n  options: {pack: 52}", 8, "options: {pack: 52}"),
        ("  - try:\n    - move: N take\n      note: Odd.\n        - S lead A♥", 9, "- S lead A♥"),
        ("title: Puzzle #3", 6, "#3"),
        ("Title: Задача 🂡  # 3", 6, "# 3"),
        ("title: #3", 6, "#3"),
        ("source:\n  en: Posted under #durak", 7, "#durak"),
        ("    note: A long\n      mistake #2, alas.", 7, "#2, alas."),
        ("    note: This is mistake\n      #2, alas.", 7, "#2, alas."),
        ("  - expect: {hands: {}}", 6, "hands"),
        ("  - expect:\n      turn: N\n      Hands: {}", 8, "hands"),
    ],
)
def test_a_slip_is_named_with_its_line(rest, line, quoted, line_end):
    text = (HEAD + LEAD + rest).replace("\n", line_end)
    (slip,) = parse(text).slips
    assert slip.line == line and f"“{quoted}”" in slip.cause["en"] and f"«{quoted}»" in slip.cause["ru"]
    with pytest.raises(ReplayError) as caught:
        parse(f"format: 2{line_end}{text}")
    assert caught.value.line == line + 1 and f"“{quoted}”" in str(caught.value)


@pytest.mark.parametrize(
    "rest",
    [
        'title: "Puzzle #3"',
        "title: Puzzle  #mine",
        "title: Puzzle # to be renamed",
        "source: https://example.org/#3",
        "title:",
        "  - N take #2",
        "    ask: true #2",
        "    note: |\n      Mistake #2.\n      - N has no trump\n      - so it goes\n  - N take",
        "    note: >\n      It follows from this\n      rule: beat or take.",
        "    note: A low lead\n      - and a poor one.",
        '    note: "Then:\\n- N take"',
    ],
)
def test_what_is_meant_is_no_slip(rest):
    assert parse("format: 2\n" + HEAD + LEAD + rest).slips == ()


def test_a_file_gets_only_so_many_warnings():
    assert len(parse(HEAD + "  - expect: {hands: {}}\n" * 100).slips) == 20


@pytest.mark.parametrize(
    "steps",
    [
        "\t- move: S lead 6♣\n\t\tnote: Low.",
        "\t- move: S lead 6♣\n\t  note: Low.",
        "\t-\tmove: S lead 6♣\n\t\tnote: Low.",
        "- move: S lead 6♣\n\tnote: Low.",
        "\t- S: lead 6♣\n\t\tNote:\n\t\t\ten: Low.",
        "\t-\n\t\tmove: S lead 6♣\n\t\tnote: Low.",
        "\t- move: S lead 6♣\n\t\task: true\n\n\t\tnote: |\n\t\t\tLow.",
        "\t- expect:\n\t\tturn: S\n\t\tnote: Low.",
        "\t- try:\n\t\t- move: S lead 6♣\n\t\t\tnote: Inner.\n\t\tnote: Low.",
    ],
)
def test_a_step_indented_with_tabs_has_its_note(steps):
    (step,) = parse("format: 2\n" + HEAD + steps).steps
    assert step.note.in_language("en") == "Low."


def test_a_block_indented_with_tabs_keeps_its_lines():
    (step,) = parse(HEAD + "\t- move: S lead 6♣\n\t  note: |\n\t\tA\n\t\trule: beat.").steps
    assert step.note.in_language("en") == "A\nrule: beat."


@pytest.mark.parametrize("claim", ["{legal: [lead 2♠]}", "{out: " + "S " * 2000 + "}"], ids=["legal", "out"])
def test_a_false_claim_quotes_only_the_start_of_a_long_list(claim):
    hand = " ".join(rank + suit for rank in "23456" for suit in "♠♣♦♥")
    start = f"position: {{trump: ♥, hands: {{S: {hand}, N: A♠ A♣ A♦ K♠ K♣}}}}"
    with pytest.raises(ReplayError, match=r"and \d+ more\.$|…\]") as caught:
        verify(parse(f"game: s-par\noptions: {{pack: 52}}\nseats: [S, N]\n{start}\nsteps: [expect: {claim}]"))
    assert len(str(caught.value)) < 600
