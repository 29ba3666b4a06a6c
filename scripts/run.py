#!/usr/bin/env python3
"""Serve, build or test the site with nothing installed but Python.

  python3 scripts/run.py serve [--port N]   serve the site, and rebuild it on every edit
  python3 scripts/run.py build [DIR]        write the site to DIR (default: site/)
  python3 scripts/run.py test               run every check
  python3 scripts/run.py test ARGUMENT...   run pytest alone, with these arguments

The first run makes .venv/ from requirements.lock. Where there is npm, it also fetches Pyodide, which the
Play page needs.
"""

# An old Python must get as far as the version check, so this file keeps to syntax that 3.7 can parse.
from __future__ import annotations

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "made-from.txt"
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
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


def test(arguments: list[str]) -> int:
    os.environ.pop("DURAK_GAMES", None)  # A draft would leave games unchecked.
    provide_chromium()
    python(
        "-m", "durak.site.build.runtime"
    )  # `durak build` would fetch Pyodide too, but MkDocs alone does not.
    if arguments:
        return python("-m", "pytest", *arguments)
    with tempfile.TemporaryDirectory() as site:
        checks = {
            "lint": ("ruff", "check", "."),
            "format": ("ruff", "format", "--check", "."),
            "types": ("mypy",),
            "strict site build": ("mkdocs", "build", "--strict", "--site-dir", site),
            "tests": ("pytest", "-n", "2"),
        }
        failed = []
        for name, command in checks.items():
            say(name)
            if python("-m", *command):
                failed.append(name)
    say("Failed: " + ", ".join(failed) if failed else "All checks passed")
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
