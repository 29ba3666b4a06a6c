"""The game on the page “Adding a game” works in a copy of the project, with no other file touched."""

import os
import shlex
import shutil
import subprocess
import sys

import pytest

from durak.model.text import LANGUAGES
from manual.pages import ROOT, assert_shown, files, read, save_files, session

PAGES = [read(lang, "new-game") for lang in LANGUAGES]
PROGRAMS = {"durak": [sys.executable, "-m", "durak"], "python": [sys.executable]}


def copy_project(root):
    for folder in ("docs", "engine", "replays"):
        shutil.copytree(ROOT / folder, root / folder)
    (root / "tests/games").mkdir(parents=True)
    for name in ("mkdocs.yml", "pyproject.toml", "tests/random_play.py", "tests/games/test_every_game.py"):
        shutil.copy(ROOT / name, root / name)


def type_in(root, line):
    words = shlex.split(line)
    # A folder without Pyodide keeps the build from fetching it.
    environment = os.environ | {"PYTHONPATH": str(root / "engine"), "DURAK_PYODIDE": str(root / "tests")}
    if "=" in words[0]:
        environment.update([words.pop(0).split("=")])
    command = [*PROGRAMS[words[0]], *words[1:]]
    done = subprocess.run(command, cwd=root, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, f"{line}\n{done.stdout}{done.stderr}"
    return done.stdout


def test_both_languages_give_the_same_eight_new_files():
    english, russian = map(files, PAGES)
    assert english == russian and len(english) == 8
    assert not any((ROOT / name).exists() for name in english)


@pytest.mark.build
def test_the_game_deals_keeps_the_invariants_is_played_by_the_computer_and_gets_its_pages(tmp_path):
    copy_project(tmp_path)
    save_files(PAGES[0], tmp_path)
    for line, shown in dict.fromkeys(entry for page in PAGES for entry in session(page)):
        printed = type_in(tmp_path, line)
        assert_shown(shown, printed)
        assert "unfinished" not in printed

    def built(path):
        return (tmp_path / "draft" / path / "index.html").read_text(encoding="utf-8")

    for prefix, name, taken in (("", "Take Two", "the bottom 2 cards"), ("ru/", "Бери две", "2 карты снизу")):
        assert 'id="take-two.take"' in built(f"{prefix}games/take-two")
        assert 'id="taking"' in built(f"{prefix}games/take-two")
        assert name in built(prefix)
        assert taken in built(f"{prefix}compare")
