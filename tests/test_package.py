"""The package away from its checkout, the README, and the script that sets up an environment."""

import importlib.util
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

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

    durak.project = home / "lib/durak/site/project"
    return durak


def contents(folder):
    """Sitemaps carry the date, which may change between two builds."""
    files = (path for path in folder.rglob("*") if path.is_file() and not path.name.startswith("sitemap"))
    return {path.relative_to(folder): hash(path.read_bytes()) for path in files}


def test_the_installed_package_builds_the_same_site_from_its_own_sources(installed, site_dir, tmp_path):
    assert (installed.project / "mkdocs.yml").is_file()
    built = installed("build", tmp_path / "site")
    assert built.returncode == 0, built.stderr
    assert contents(tmp_path / "site") == contents(site_dir)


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


@pytest.fixture
def script(tmp_path, monkeypatch):
    """scripts/run.py in a project of its own, where commands are noted, not run, and those named fail."""
    path = tmp_path / "scripts/run.py"
    path.parent.mkdir()
    for name in ("scripts/run.py", "requirements.lock", "pyproject.toml"):
        (tmp_path / name).write_bytes((ROOT / name).read_bytes())
    spec = importlib.util.spec_from_file_location("run", path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.commands, module.failing = [], set()

    def call(command, **settings):
        module.commands.append(command)
        module.PYTHON.parent.mkdir(parents=True, exist_ok=True)
        module.PYTHON.touch()
        return int(bool(module.failing & set(command)))

    monkeypatch.setattr(subprocess, "call", call)
    monkeypatch.setattr(module.shutil, "which", lambda name: name)
    module.set_ups = lambda: sum("venv" in command for command in module.commands)
    return module


def test_the_environment_is_made_once_and_again_when_the_lock_changes(script):
    assert script.main(["build"]) == script.main(["build"]) == 0
    assert script.set_ups() == 1
    (script.ROOT / "requirements.lock").write_text("changed")
    script.main(["build"])
    assert script.set_ups() == 2


def test_a_set_up_cut_short_is_done_again(script):
    script.failing = {"--editable"}
    with pytest.raises(SystemExit, match="Could not install"):
        script.main(["build"])
    script.failing = set()
    assert script.main(["build"]) == 0
    assert script.set_ups() == 2


@pytest.mark.parametrize("check", ["check", "format", "mypy", "mkdocs", "pytest"])
def test_any_one_failed_check_fails_the_test_command(script, check):
    assert script.main(["test"]) == 0
    script.failing = {check}
    assert script.main(["test"]) == 1


def test_with_no_chromium_to_be_had_it_says_what_to_install(script, monkeypatch):
    monkeypatch.setattr(script.shutil, "which", lambda name: None)
    monkeypatch.delenv("DURAK_CHROMIUM", raising=False)
    script.failing = {"playwright", script.LAUNCH_CHROMIUM}
    with pytest.raises(SystemExit, match="apt-get install chromium"):
        script.main(["test"])


def test_a_python_without_ensurepip_is_told_what_to_install(script, monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(SystemExit, match=r"apt-get install python3\.\d+-venv"):
        script.main(["serve"])


def test_an_old_python_is_told_so(script):
    script.OLDEST_PYTHON = (99, 0)
    with pytest.raises(SystemExit, match="needs Python"):
        script.main(["serve"])
    assert script.commands == []
