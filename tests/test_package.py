"""The package away from its checkout, the README, CITATION.cff, and the lock."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from durak.model import release
from durak.site.build import runner
from durak.site.content.project import visible

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Runs `durak` from a wheel, built by way of the source archive and installed in a folder of its own."""
    home = tmp_path_factory.mktemp("installed")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", home], cwd=ROOT, check=True
    )
    offline = ["--quiet", "--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    [archive] = home.glob("*.tar.gz")
    subprocess.run(
        [sys.executable, "-m", "pip", "install", *offline, "-t", home / "lib", archive], check=True
    )

    def durak(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(home / "lib")}
        command = [sys.executable, home / "lib/bin/durak", *arguments]
        return subprocess.run(command, cwd=home, env=environment, capture_output=True, text=True)

    durak.lib = home / "lib"
    durak.project = home / "lib/durak/site/project"
    return durak


def contents(folder):
    """Sitemaps carry the date, which may change between two builds."""
    files = visible(folder, [path for path in folder.rglob("*") if path.is_file()])
    return {
        path.relative_to(folder): hash(path.read_bytes())
        for path in files
        if not path.name.startswith("sitemap") and path.suffix != ".pyc"
    }


def test_the_installed_package_has_every_source_of_the_site(installed):
    for folder in ("docs", "replays"):
        assert contents(installed.project / folder) == contents(ROOT / folder)
    assert contents(installed.lib / "durak").items() >= contents(ROOT / "engine/durak").items()


def test_the_installed_package_builds_the_same_site_from_its_own_sources(installed, tmp_path, monkeypatch):
    """A draft is enough, since the other games' sources are the same too."""
    monkeypatch.setenv("DURAK_GAMES", "krugovoy,prostoy")
    assert (installed.project / "mkdocs.yml").is_file()
    built = installed("build", tmp_path / "site")
    assert built.returncode == 0, built.stderr
    runner.build(tmp_path / "ours")
    assert contents(tmp_path / "site") == contents(tmp_path / "ours")


def test_the_installed_package_checks_replays(installed, tmp_path):
    assert installed("check", installed.project / "replays/krugovoy").returncode == 0
    (tmp_path / "bad.yaml").write_text("game: whist\n")
    assert installed("check", tmp_path / "bad.yaml").returncode == 1


def test_build_refuses_a_folder_that_it_did_not_build(installed, tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    refused = installed("build", tmp_path)
    assert refused.returncode == 1
    assert refused.stderr.startswith(f"{tmp_path} is not empty")
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]


def test_the_installed_package_has_the_release_s_version(installed):
    assert [path.name for path in installed.lib.glob("*.dist-info")] == [f"durak-{release.VERSION}.dist-info"]


def test_the_citation_file_names_this_release():
    cited = yaml.safe_load((ROOT / "CITATION.cff").read_text(encoding="utf-8"))
    assert (cited["version"], cited["date-released"]) == (release.VERSION, release.DATE.isoformat())
    assert cited.keys() >= {"cff-version", "message", "title", "authors"}, "The format requires these."


def test_the_readme_s_python_runs():
    [code] = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)
    names = {}
    exec(code, names)
    assert names["after"] is not names["state"]


def test_the_lock_pins_every_dependency_with_hashes_and_names_no_host():
    lock = (ROOT / "requirements.lock").read_text()
    pins = dict(re.findall(r"^([\w.-]+)==(\S+).*\n\s+--hash=sha256:", lock, re.MULTILINE))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for needed in map(Requirement, project["dependencies"] + project["optional-dependencies"]["dev"]):
        assert pins[canonicalize_name(needed.name)] in needed.specifier
    assert "://" not in lock
