"""`durak fmt --upgrade`."""

import json
from pathlib import Path

import pytest
import yaml

#: Whoever draws first gets the only card of the stock.
TRANSFER = """\
# Played on Friday.
game: perevodnoy  # as ever
seats: [A, B, C]
position:
  stock: A♦
  hands: {A: 8♠ K♣, B: 8♥ Q♣, C: 6♣ 7♣}
steps:
  - A lead 8♠
  - B transfer 8♥  # at once
"""
TAKEN = TRANSFER + "  - C take\n"
SIX = "game: prostoy\nseats: [A, B]\nposition: {stock: K♠, hands: {A: 6♠, B: J♣}}\nsteps: "
OWN = "game: svoi-kozyri\nseats: [A, B]\nposition: {trumps: {A: ♣, B: ♦}, hands: {A: 8♠, B: J♠}}\nsteps: "
MIXED = (
    "game: durak\nseats: [A, B]\nposition: {trump: ♠, table: [8♦ J♦], hands: {A: 8♣ J♣, B: 6♥ 7♥}}\nsteps: "
)


@pytest.fixture
def upgraded(durak):
    def run(text):
        path = Path("old.yaml")
        path.write_bytes(text.encode())
        assert durak("fmt", "--upgrade", "old.yaml")[0] == 0
        assert durak("check", "old.yaml")[0] == 0
        assert durak("fmt", "--upgrade", "--check", "old.yaml")[0] == 0
        return path.read_bytes().decode()

    return run


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (TRANSFER, None),
        (TAKEN, {"refill": "transferer"}),
        (TRANSFER + "  - try: [C take]\n", {"refill": "transferer"}),
        ("format: 1\noptions:\n  pack: 52\n" + TAKEN, {"pack": 52, "refill": "transferer"}),
        ("options: {}\n" + TAKEN, {"refill": "transferer"}),
        ("options: {refill: leader}\n" + TAKEN, {"refill": "leader"}),
        ("format: 2\n" + TAKEN, None),
        (SIX + "[A lead 6♠]", None),
        (SIX + "[expect: {legal: [lead 6♠]}]", {"trump_card": "turned"}),
        (OWN + "[]", None),
        (OWN + "[A lead 8♠]", {"last_answer": False}),
        (MIXED + "[A add 8♣]", None),
        (MIXED + "[refuse: A add 8♣ J♣]", {"throw_in": "one-rank"}),
    ],
)
def test_an_old_value_is_named_only_where_steps_or_cards_depend_on_it(upgraded, text, options):
    written = yaml.safe_load(upgraded(text))
    assert (written["format"], written.get("options")) == (2, options)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_comments_and_line_ends_stay(upgraded, line_end):
    expected = TAKEN.replace("game:", "format: 2\ngame:").replace(
        "seats:", "options: {refill: transferer}\nseats:"
    )
    assert upgraded(TAKEN.replace("\n", line_end)) == expected.replace("\n", line_end)


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("more", [{}, {"format": 1, "options": {"pack": 52}}])
def test_json_stays_json(upgraded, indent, more):
    old = yaml.safe_load(TAKEN) | more
    options = more.get("options", {}) | {"refill": "transferer"}
    assert json.loads(upgraded(json.dumps(old, indent=indent))) == old | {"format": 2, "options": options}


def test_a_false_file_is_left_untouched_and_the_others_are_upgraded(durak):
    false = (TRANSFER + "  - c beats 8s with 6c\n").encode()
    Path("a.yaml").write_bytes(false)
    Path("b.yaml").write_bytes(TAKEN.encode())
    status, printed = durak("fmt", "--upgrade", "a.yaml", "b.yaml")
    assert status == 1
    assert "a.yaml:10:" in printed
    assert Path("a.yaml").read_bytes() == false
    assert b"format: 2" in Path("b.yaml").read_bytes()


@pytest.mark.parametrize(("flags", "status"), [((), 0), (("--upgrade", "--check"), 1)])
def test_the_format_changes_only_when_asked_to(durak, flags, status):
    Path("old.yaml").write_bytes(TAKEN.encode())
    assert durak("fmt", *flags, "old.yaml")[0] == status
    assert Path("old.yaml").read_bytes() == TAKEN.encode()
