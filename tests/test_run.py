"""scripts/run.py: the environment that it sets up, and the checks that it runs or leaves out."""

import importlib.util
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture
def script(tmp_path, monkeypatch):
    """scripts/run.py in a project of its own, where commands are noted, not run, and those named fail."""
    path = tmp_path / "scripts/run.py"
    path.parent.mkdir()
    for name in ("scripts/run.py", "requirements.lock", "pyproject.toml", "package-lock.json"):
        (tmp_path / name).write_bytes((ROOT / name).read_bytes())
    spec = importlib.util.spec_from_file_location("run", path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.commands, module.failing = [], set()

    def call(command, **settings):
        module.commands.append(command)
        module.PYTHON.parent.mkdir(parents=True, exist_ok=True)
        module.PYTHON.touch()
        module.NODE_MODULES.mkdir(exist_ok=True)
        return int(bool(module.failing & set(command)))

    monkeypatch.setattr(subprocess, "call", call)
    monkeypatch.setattr(module.shutil, "which", lambda name, **where: name)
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


@pytest.mark.parametrize("check", ["check", "format", "mypy", "biome", "tsc", "pytest"])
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


def ran(script, word):
    return [command for command in script.commands if word in command]


def test_the_script_tools_are_installed_once_and_again_when_their_lock_changes(script):
    script.main(["test"])
    script.main(["test"])
    assert len(ran(script, "npm")) == 1
    (script.ROOT / "package-lock.json").write_text("changed")
    script.main(["test"])
    assert len(ran(script, "npm")) == 2


@pytest.fixture(params=["missing", "failing"])
def without_npm(request, script, monkeypatch):
    if request.param == "missing":
        monkeypatch.setattr(script.shutil, "which", lambda name, **where: None if name == "npm" else name)
    script.failing = {"npm", script.FETCH_PYODIDE}


def test_without_npm_the_test_command_passes_and_says_what_it_left_out(script, without_npm, capsys):
    assert script.main(["test"]) == 0
    assert "Biome, tsc, the tests that need Pyodide" in capsys.readouterr().err
    assert ran(script, "pytest") and not ran(script, "biome") and not ran(script, "tsc")


def test_ci_fails_rather_than_leave_anything_out(script, without_npm):
    arguments = (ROOT / ".ci/run").read_text().split("scripts/run.py")[-1].split()
    with pytest.raises(SystemExit, match="Cannot run Biome, tsc, the tests that need Pyodide"):
        script.main(arguments)


def test_a_complete_run_leaves_out_nothing_and_allows_no_skips(script, capsys):
    assert script.main(["test", "--complete"]) == 0
    assert "Left out" not in capsys.readouterr().err
    [command] = ran(script, "pytest")
    assert command[3:] == ["--no-skips", *script.IN_PARALLEL]


def test_no_skips_turns_a_skipped_test_into_a_failure(tmp_path):
    shutil.copy(ROOT / "tests/conftest.py", tmp_path)
    (tmp_path / "test_it.py").write_text("import pytest\ndef test_it(): pytest.skip('no pack')")
    command = [sys.executable, "-m", "pytest", "--no-skips", "-p", "no:hypothesispytest"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 1
    assert "may skip nothing. Skipped: no pack" in run.stdout


def test_the_quick_run_needs_neither_chromium_nor_pyodide(script, monkeypatch):
    monkeypatch.setattr(script.shutil, "which", lambda name, **where: None)
    script.failing = {"playwright", script.LAUNCH_CHROMIUM, script.FETCH_PYODIDE}
    assert script.main(["test", "--quick"]) == 0
    assert ran(script, script.QUICK_TESTS) and ran(script, "mypy")


def test_biome_and_tsc_leave_out_the_same_scripts_and_name_each_one():
    patterns = json.loads((ROOT / "biome.json").read_text())["files"]["includes"]
    left_out = [pattern.removeprefix("!") for pattern in patterns if pattern.startswith("!")]
    assert left_out == json.loads((ROOT / "tsconfig.json").read_text())["exclude"]
    assert [name for name in left_out if not (ROOT / name).is_file()] == []
