"""A language is added by files alone. This one is English in Greek letters, so anything untranslated stands out."""

import json
import os
import re
import shutil
import string
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest
import yaml
from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Visitor

from durak.computer.players import POLICIES
from durak.games import GAMES

ROOT = Path(__file__).parents[2]
#: Neither Material nor Babel knows this code.
LANG, GAME = "zz", "krugovoy"
GREEK = "αβψδεφγηιξκλμνοπϙρστθωϝχυζ"
LETTERS = str.maketrans(string.ascii_letters, GREEK + GREEK.upper())
#: A single Latin letter is a card's index or a seat's letter as a replay gives it.
UNTRANSLATED = re.compile(r"[a-z]{2,}|[а-яё]+", re.IGNORECASE)
#: A Russian source is quoted in Russian in every language.
QUOTED = re.compile(r"«[^»]*»")


def untranslated(texts):
    """The texts that have an English or Russian word, other than an id that every language prints as it is."""
    ids = sorted([GAME, *GAMES[GAME].rules_by_id, *POLICIES], key=len, reverse=True)
    pattern = re.compile("|".join(map(re.escape, ids)))
    return [text for text in texts if UNTRANSLATED.search(QUOTED.sub("", pattern.sub("", text)))]


class Respeller(Visitor):
    def visit_TextElement(self, node):
        node.value = node.value.translate(LETTERS)


def add_messages(locales):
    for path in shutil.copytree(locales / "en", locales / LANG).rglob("*.ftl"):
        resource = parse(path.read_text(), with_spans=False)
        Respeller().visit(resource)
        path.write_text(serialize(resource))


def with_translations(node):
    if isinstance(node, list):
        return [with_translations(each) for each in node]
    if not isinstance(node, dict):
        return node
    if "en" in node:
        return node | {LANG: node["en"].translate(LETTERS)}
    return {key: with_translations(value) for key, value in node.items()}


def add_pages_and_replays(root):
    """The game's page is cut down to its macros and anchors, so that all its words come from the engine and replays."""
    page = re.sub(r"(?m)^## .* \{#", "## Γ {#", (ROOT / f"docs/en/games/{GAME}.md").read_text())
    macros = re.findall(r"^(?:\{\{.*\}\}|## .*)$", page, re.MULTILINE)
    pages = {
        f"games/{GAME}": "\n\n".join(macros),
        "index": "# Α\n\n{{ game_list() }}",
        "glossary": "# Β\n\n{{ glossary() }}",
    }
    for lang in ("en", "ru", LANG):
        (root / "docs" / lang / "games").mkdir(parents=True)
        for name, text in pages.items():
            (root / "docs" / lang / f"{name}.md").write_text(text)
    for name in re.findall(r'example\("([^"]+)"', "".join(macros)):
        path = Path("replays", "" if "/" in name else GAME, f"{name}.yaml")
        replay = with_translations(yaml.safe_load((ROOT / path).read_text()))
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(yaml.safe_dump(replay, allow_unicode=True, sort_keys=False))


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("project")
    for folder in ("engine", "docs/assets"):
        shutil.copytree(ROOT / folder, root / folder)
    config = (ROOT / "mkdocs.yml").read_text()
    nav = "\nnav: [home: index.md, games/*, reference: [glossary.md]]\n"
    (root / "mkdocs.yml").write_text(re.sub(r"\nnav:\n(?: .*\n)+", nav, config))
    add_messages(root / "engine/durak/locales")
    add_pages_and_replays(root)
    return root


def durak(root, *arguments):
    # A folder without Pyodide keeps the build from fetching it.
    variables = {"PYTHONPATH": str(root / "engine"), "DURAK_GAMES": GAME, "DURAK_PYODIDE": str(root)}
    command = [sys.executable, "-m", "durak", *arguments]
    done = subprocess.run(
        command, cwd=root, env=os.environ | variables, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Words(HTMLParser):
    """All that a page shows or says aloud, but for code and what is marked as being in another language."""

    SPOKEN = ("title", "alt", "placeholder", "aria-label", "aria-roledescription", "data-says", "data-note")

    def __init__(self, page):
        super().__init__()
        self.found = []
        self._skipped = None
        self._in_data = False
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self._in_data = attrs.get("type") == "application/json"
        if not self._in_data and (tag in ("script", "style", "code") or attrs.get("lang", LANG) != LANG):
            self._skipped = tag
        self.found += [attrs[name] for name in self.SPOKEN if name in attrs]
        for name, value in attrs.items():
            if value and name.startswith("data-"):
                self._add_data(value)

    def handle_endtag(self, tag):
        self._in_data = False
        if tag == self._skipped:
            self._skipped = None

    def handle_data(self, data):
        if self._in_data:
            self._add_data(json.dumps(json.loads(data), ensure_ascii=False))
        elif not self._skipped:
            self.found.append(data)

    def _add_data(self, data):
        """Scripts get ids and moves as well as words, so only what is Cyrillic or capitalised counts."""
        self.found += re.findall(r"[А-яЁё]+|\b[A-Z][a-z]+", data)


def fetched_markup(page, folder):
    """The viewers' parts, which a page fetches as scripts that each assign one JSON object."""

    def joined(parts):
        return parts if isinstance(parts, str) else "".join(map(joined, parts.values()))

    paths = {address.partition("?")[0] for address in re.findall(r'data-parts="([^"]+)"', page)}
    scripts = ((folder / path).read_text() for path in paths)
    return "".join(joined(json.loads(script.partition("=")[2].rstrip(";\n"))) for script in scripts)


@pytest.mark.build
def test_a_game_s_page_has_no_word_of_another_language(project):
    durak(project, "build", "site")
    folder = project / "site" / LANG / "games" / GAME
    page = (folder / "index.html").read_text()
    words = Words(page + fetched_markup(page, folder)).found
    assert untranslated(words) == []
    for expected in (
        "Skip to content",
        "Print the rules",
        "In a minute",
        "Back to the usual rules",
        "How it plays",
        "Next step",
        "West",
    ):
        assert any(expected.translate(LETTERS) in text for text in words)
    assert 'class="term"' in page
    assert f'hreflang="{LANG}"' in (project / "site/ru/index.html").read_text()
    assert "No such card".translate(LETTERS) in (project / "site/404.html").read_text()


@pytest.mark.slow
def test_a_replay_is_shown_with_no_word_of_another_language(project):
    shown = durak(project, "show", f"replays/{GAME}/beating.yaml", "--lang", LANG)
    assert "West".translate(LETTERS) in shown
    assert untranslated(shown.splitlines()) == []
