#!/usr/bin/env python3
"""Serve, build or test the site with nothing installed but Python.

  python3 scripts/run.py serve [--port N]   serve the site, and rebuild it on every edit
  python3 scripts/run.py build [DIR]        write the site to DIR (default: site/)
  python3 scripts/run.py test               run every check
  python3 scripts/run.py test --quick       leave out the browser, the builds of the site and the slow tests
  python3 scripts/run.py test --complete    fail if anything has to be left out or skipped, as CI does
  python3 scripts/run.py test ARGUMENT...   run pytest alone, with these arguments

The first run makes .venv/ from requirements.lock. Where there is npm, it also fetches Pyodide, which the
Play page needs, and Biome and tsc, which check the browser's scripts. Without npm, `test` says what it left out.
"""

# An old Python must get as far as the version check, so this file keeps to syntax that 3.7 can parse.
from __future__ import annotations

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "made-from.txt"
NODE_MODULES = ROOT / "node_modules"
NODE_STAMP = NODE_MODULES / ".made-from.txt"
#: Work stealing keeps neighbouring tests, and so their fixtures, in one worker, and leaves neither idle.
IN_PARALLEL = ["-n", "2", "--dist", "worksteal"]
QUICK_TESTS = "not browser and not build and not slow"
FETCH_PYODIDE = """
from pathlib import Path
from durak.site.content import runtime
runtime.fetch_pyodide(Path.cwd())
raise SystemExit(0 if runtime.find_pyodide(Path.cwd()) else 1)
"""
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
LAUNCH_CHROMIUM = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    playwright.chromium.launch().close()
"""
NO_CHROMIUM = f"""The browser tests need Chromium: none is on PATH, and Playwright could not provide one.
Install it with one of these, then run this command again:
  Debian:  sudo apt-get install chromium
  Fedora:  sudo dnf install chromium
  others:  {PYTHON} -m playwright install --with-deps chromium
If you have it elsewhere, set DURAK_CHROMIUM to its path."""


def say(message: str) -> None:
    print(f"==> {message}", file=sys.stderr, flush=True)


def activated() -> dict[str, str]:
    """The variables of a shell in which the environment has been activated."""
    path = os.pathsep.join([str(PYTHON.parent), os.environ.get("PATH", "")])
    environment = {**os.environ, "PATH": path, "NO_MKDOCS_2_WARNING": "1"}
    for foreign in ("PYTHONPATH", "PYTHONHOME"):
        environment.pop(foreign, None)
    return environment


def python(*arguments: str, cwd: Path | None = ROOT, quiet: bool = False) -> int:
    """Run the environment's Python, and return its exit status."""
    output = subprocess.DEVNULL if quiet else None
    command = [str(PYTHON), *arguments]
    return subprocess.call(command, cwd=cwd, env=activated(), stdout=output, stderr=output)


def fingerprint() -> str:
    """Everything that the environment depends on. It holds absolute paths, so the folder is one."""
    digest = hashlib.sha256(os.fsencode(ROOT) + sys.version.encode())
    for name in ("requirements.lock", "pyproject.toml"):
        digest.update((ROOT / name).read_bytes())
    return digest.hexdigest()


def set_up() -> None:
    """Make .venv unless it is current. The stamp is written last, so a set-up cut short is redone."""
    if PYTHON.exists() and STAMP.is_file() and STAMP.read_text() == fingerprint():
        return
    if not all(importlib.util.find_spec(module) for module in ("venv", "ensurepip")):
        package = f"python{sys.version_info[0]}.{sys.version_info[1]}-venv"
        sys.exit(
            "This Python cannot make a virtual environment: its venv or ensurepip module is missing.\n"
            f"On Debian or Ubuntu: sudo apt-get install {package}"
        )
    say("Setting up .venv from requirements.lock (once; it takes a minute or two)")
    if STAMP.exists():
        STAMP.unlink()
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit(f"Could not make {VENV}; the cause is above.")
    install = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps")
    locked = ("--require-hashes", "--requirement", "requirements.lock")
    project = ("--no-build-isolation", "--editable", ".")
    if python(*install, *locked) or python(*install, *project):
        sys.exit("Could not install the packages; the cause is above. Run this command again to retry.")
    STAMP.write_text(fingerprint())


def provide_chromium() -> None:
    """Make sure that the tests will find a Chromium: the one on PATH, or else Playwright's own."""
    if os.environ.get("DURAK_CHROMIUM") or any(shutil.which(name) for name in CHROMIUM_NAMES):
        return
    if not python("-c", LAUNCH_CHROMIUM, quiet=True):
        return
    say("No Chromium on PATH: getting one through Playwright")
    if python("-m", "playwright", "install", "chromium") or python("-c", LAUNCH_CHROMIUM, quiet=True):
        sys.exit(NO_CHROMIUM)


def serve(arguments: list[str]) -> int:
    command = ["-m", "durak", "serve", *arguments]
    if os.name == "posix":  # Become the server, so that whatever stops this process stops it.
        os.execve(PYTHON, [str(PYTHON), *command], activated())
    return python(*command)


def build(arguments: list[str]) -> int:
    return python("-m", "durak", "build", *(arguments or [str(ROOT / "site")]), cwd=None)


def provide_script_tools() -> bool:
    """Install Biome and tsc into node_modules/ unless they are current. Return whether they can be run."""
    npm = shutil.which("npm")
    if not npm:
        return False
    lock = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()
    if NODE_STAMP.is_file() and NODE_STAMP.read_text() == lock:
        return True
    say("Installing Biome and tsc from package-lock.json (once)")
    install = [npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--fetch-retries=1"]
    if subprocess.call(install, cwd=ROOT):
        return False
    NODE_STAMP.write_text(lock)
    return True


def script_tool(name: str, *arguments: str) -> int:
    """Run a tool that npm has installed, and return its exit status."""
    return subprocess.call([shutil.which(name, path=NODE_MODULES / ".bin") or name, *arguments], cwd=ROOT)


def provide_pyodide() -> bool:
    """Fetch Pyodide unless it is cached: MkDocs alone would not. Return whether the tests will have it."""
    return not python("-c", FETCH_PYODIDE)


def test(arguments: list[str]) -> int:
    os.environ.pop("DURAK_GAMES", None)  # A draft would leave games unchecked.
    quick, complete = "--quick" in arguments, "--complete" in arguments
    for_pytest = [argument for argument in arguments if argument not in ("--quick", "--complete")]
    pytest = ["-m", "pytest"]
    left_out = []
    if quick:
        pytest += ["-m", QUICK_TESTS]
    else:
        provide_chromium()
        if not provide_pyodide():
            left_out.append("the tests that need Pyodide")
    if complete:
        pytest.append("--no-skips")

    checks: dict[str, Callable[[], int]] = {}
    if not for_pytest:
        checks["lint"] = lambda: python("-m", "ruff", "check", ".")
        checks["format"] = lambda: python("-m", "ruff", "format", "--check", ".")
        checks["types"] = lambda: python("-m", "mypy")
        if provide_script_tools():
            checks["Biome"] = lambda: script_tool("biome", "check", "--error-on-warnings")
            checks["tsc"] = lambda: script_tool("tsc")
        else:
            left_out = ["Biome", "tsc", *left_out]
    checks["tests"] = lambda: python(*pytest, *(for_pytest or IN_PARALLEL))

    if complete and left_out:
        sys.exit(f"Cannot run {', '.join(left_out)}: npm is missing, or could not fetch them.")
    failed = []
    for name, check in checks.items():
        say(name)
        if check():
            failed.append(name)
    if left_out:
        say(f"Left out, because npm is missing or could not fetch them: {', '.join(left_out)}")
    if quick:
        say("Left out by --quick: the tests that need a browser or build a site, and other slow ones")
    say("Failed: " + ", ".join(failed) if failed else "Passed")
    return 1 if failed else 0


def main(arguments: list[str]) -> int:
    commands = {"serve": serve, "build": build, "test": test}
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if not arguments or arguments[0] not in commands:
        print(__doc__, file=sys.stderr)
        return 2
    if tuple(sys.version_info[:2]) < OLDEST_PYTHON:
        sys.exit(f"This needs Python 3.11 or newer, and {sys.executable} is {sys.version.split()[0]}.")
    try:
        set_up()
        return commands[arguments[0]](arguments[1:])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
