"""The splicer changes what it is told to, in the file's own style, and nothing else."""

import pytest
import yaml

from durak.authoring.splicer import Splicer, entries


def edited(text):
    """The text with `format: 2` and the option `draws: false`, wherever those have to go."""
    splicer = Splicer(text)
    top = entries(splicer.root, ("format", "options"))
    if "format" in top:
        splicer.replace(top["format"], 2)
    else:
        splicer.add(splicer.root, {"format": 2}, before=["game"])
    if "options" in top:
        splicer.add(top["options"], {"draws": False})
    else:
        splicer.add(splicer.root, {"options": {"draws": False}}, before=["seats"])
    return splicer.result()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Format: '1'  # 🂡 old\ngame: durak\n# Who plays.\nseats: A B\n",
            "Format: 2  # 🂡 old\ngame: durak\noptions:\n  draws: false\n# Who plays.\nseats: A B\n",
        ),
        (
            "\ufeffgame: durak\nOptions:\n    pack: 24  # short",
            "\ufeffformat: 2\ngame: durak\nOptions:\n    pack: 24  # short\n    draws: false\n",
        ),
        ("format:\noptions: {pack: 24}\n", "format: 2\noptions: {pack: 24, draws: false}\n"),
        ("{format: , options: {}}", "{format: 2 , options: {draws: false}}"),
        (
            '{"game": "durak",\n "seats": "A B"}',
            '{"format": 2, "game": "durak",\n "options": {"draws": false}, "seats": "A B"}',
        ),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("loader", ["CSafeLoader", "SafeLoader"])
def test_values_are_replaced_and_keys_added_in_the_style_of_the_file(
    monkeypatch, loader, text, expected, newline
):
    monkeypatch.setattr("durak.replays.yaml_parser.QUICK_LOADER", getattr(yaml, loader, None))
    assert edited(text.replace("\n", newline)) == expected.replace("\n", newline)
