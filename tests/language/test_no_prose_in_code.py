"""Sentences live in `locales/`. Cyrillic in the code is the sign of one that does not."""

import ast
import re
from pathlib import Path

ENGINE = Path(__file__).parents[2] / "engine" / "durak"
#: The letters that end a range in a regular expression, as in `[а-яё]`, are no word.
CYRILLIC_WORD = re.compile(r"(?<![-А-яЁё])[А-яЁё]{2,}")
#: A file in Debian's package of card faces, and the letters that look like Latin ones.
NOT_PROSE = {"aisleriot/cards/Атласные.svgz", "авекмнорстухз"}


def strings(path):
    """A module's string constants with their lines. Docstrings may quote what a player types, so they are left out."""
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = (node for node in nodes if isinstance(node, ast.Constant) and node not in docstrings)
    return [(node.lineno, node.value) for node in constants if isinstance(node.value, str)]


def lines(path):
    return enumerate(path.read_text(encoding="utf-8").splitlines(), 1)


def test_the_engine_s_python_and_templates_hold_no_cyrillic_prose():
    found = [
        (f"{path.relative_to(ENGINE)}:{line}", text)
        for pattern, read in (("*.py", strings), ("*.html", lines))
        for path in ENGINE.rglob(pattern)
        for line, text in read(path)
        if CYRILLIC_WORD.search(text)
    ]
    assert [place for place, text in found if text not in NOT_PROSE] == []
    assert {text for _, text in found} == NOT_PROSE
