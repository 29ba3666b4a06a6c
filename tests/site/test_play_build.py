"""How the runtime gets into the site, and what the site is without it."""

import io
import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from durak.site.content import runtime
from durak.site.content.outline import Outline
from durak.site.content.project import Project
from durak.site.pages import play

ROOT = Path(__file__).parent.parent.parent


def test_pyodide_is_pinned_and_its_lock_names_no_host():
    pinned = json.loads((ROOT / "package.json").read_text())["dependencies"]["pyodide"]
    lock = (ROOT / "package-lock.json").read_text()
    locked = json.loads(lock)["packages"]["node_modules/pyodide"]
    assert locked["version"] == pinned
    assert locked["integrity"]
    assert '"resolved"' not in lock
    assert all('"url"' in line for line in lock.splitlines() if "://" in line)  # Where to fund a package.


def test_the_engine_s_zip_is_the_same_from_a_copy_made_at_another_time(tmp_path, monkeypatch):
    packed = runtime.engine_zip()
    copy = shutil.copytree(ROOT / "engine/durak", tmp_path / "durak", copy_function=shutil.copyfile)
    monkeypatch.setattr(runtime, "_ENGINE", copy)
    assert runtime.engine_zip() == packed
    entries = zipfile.ZipFile(io.BytesIO(packed)).infolist()
    assert {entry.date_time for entry in entries} == {(1980, 1, 1, 0, 0, 0)}


# Plays a few moves of every game and referees the result, and a false replay, in each language.
USE_THE_ZIP = """
import json, sys
sys.path.insert(0, ".")
from durak.computer.expert import Effort
from durak.games import GAMES
from durak.model.text import LANGUAGES
from durak.session.browser import Host
from durak.site.pages.referee import viewer_html
host = Host(viewer_html, effort=Effort(playing=1))
for lang in LANGUAGES:
    def ask(do, **request):
        return json.loads(host.answer(json.dumps({"do": do, "lang": lang, "pages": {}, **request})))
    for game in GAMES.values():
        ask("deal", game=game.id, players=game.plain_variants()[0].players, options={}, friends=True)
        ask("reveal")
        text = ask("move", **ask("hint")["move"])["record"]["text"]
        assert ask("referee", bytes=list(text.encode()))["html"]
    assert ask("referee", bytes=list(text.encode() + b"  - nobody sings"))["line"]
"""


@pytest.mark.slow
def test_the_engine_s_zip_has_all_that_the_browser_needs_and_not_the_tools(tmp_path):
    archive = zipfile.ZipFile(io.BytesIO(runtime.engine_zip()))
    archive.extractall(tmp_path)
    subprocess.run([sys.executable, "-I", "-S", "-B", "-c", USE_THE_ZIP], cwd=tmp_path, check=True)
    tools = ("durak/cli/", "durak/authoring/", "durak/site/build/", "durak/locales/ru/cli/")
    assert [name for name in archive.namelist() if name.startswith(tools)] == []


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """An empty cache, and an npm that counts its runs and fails when told to."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.delenv(runtime.FOLDER_VARIABLE, raising=False)

    def run(command, cwd, **settings):
        assert "--omit=dev" in command  # Biome and tsc are of no use to a build.
        run.count += 1
        folder = Path(cwd, "node_modules/pyodide")
        folder.mkdir(parents=True)
        for name in runtime.PYODIDE_FILES:
            (folder / name).touch()
        if run.fails:
            raise subprocess.CalledProcessError(1, command, stderr="no network")

    run.count, run.fails = 0, False
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(subprocess, "run", run)
    return run


def test_pyodide_is_fetched_once(npm):
    runtime.fetch_pyodide(ROOT)
    runtime.fetch_pyodide(ROOT)
    assert runtime.find_pyodide(ROOT)
    assert npm.count == 1


def test_a_failed_fetch_is_reported_and_leaves_nothing_behind(npm, tmp_path, capsys):
    npm.fails = True
    runtime.fetch_pyodide(ROOT)
    assert "no network" in capsys.readouterr().out
    assert list((tmp_path / "durak").iterdir()) == []


@pytest.mark.build
def test_without_pyodide_the_site_builds_with_no_way_to_play_and_says_how_to_add_it(tmp_path):
    environment = {**os.environ, "DURAK_GAMES": "polsky", runtime.FOLDER_VARIABLE: str(tmp_path)}
    environment.pop(runtime.REQUIRED_VARIABLE, None)
    command = [sys.executable, "-m", "durak", "build", tmp_path / "site"]
    built = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert built.returncode == 0, built.stderr
    assert "install npm" in built.stdout
    assert "built without Pyodide" in (tmp_path / "site/play/index.html").read_text()
    for page in (tmp_path / "site").rglob("*.html"):
        assert 'class="pl' not in page.read_text(), page


def test_where_pyodide_is_required_its_absence_stops_the_build(tmp_path, monkeypatch):
    monkeypatch.setenv(runtime.FOLDER_VARIABLE, str(tmp_path))
    monkeypatch.setenv(runtime.REQUIRED_VARIABLE, "1")
    project, page = Project(ROOT, ROOT / "docs", []), ROOT / "docs/en/play.md"
    project.pages[page] = Outline(page, None)
    with pytest.raises(SystemExit, match="Pyodide is missing"):
        play.EXTRA.files(project)
    assert not runtime.is_required(tmp_path)  # A copy of the pages alone pins nothing.
    assert runtime.REQUIRED_VARIABLE in (ROOT / ".github/workflows/site.yml").read_text()
