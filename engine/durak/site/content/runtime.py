"""What a browser needs to run the engine: Pyodide, which npm fetches into a cache, and the engine as a zip."""

import hashlib
import importlib.metadata
import importlib.util
import io
import os
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path

from durak.model.text import LANGUAGES, Message
from durak.site.content.faults import for_author

#: Names a folder that holds Pyodide, to use in place of the cache. An empty folder means "build without it".
FOLDER_VARIABLE = "DURAK_PYODIDE"
#: When set, a project that pins Pyodide does not build without it.
REQUIRED_VARIABLE = "DURAK_REQUIRE_PYODIDE"
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
HOW_TO_ADD = Message("build-pyodide-missing", variable=FOLDER_VARIABLE)
REQUIRED_BUT_MISSING = Message("build-pyodide-required", variable=REQUIRED_VARIABLE, advice=HOW_TO_ADD)

_MANIFESTS = ("package.json", "package-lock.json")
_NPM_SECONDS = 180
_ENGINE = Path(__file__).resolve().parents[2]
#: The engine's files that a game or the referee needs. `*` matches slashes too.
_FOR_BROWSERS = (
    *("__init__.py", "state.py", "model/*.py", "games/*.py", "language/*.py", "replays/*.py", "frames/*.py"),
    *("computer/*.py", "session/*.py", "record.py"),
    *("site/__init__.py", "site/pages/__init__.py", "site/pages/referee.py", "site/pages/viewer.py"),
    *("site/pages/templating.py", "site/pages/templates/viewer.html"),
    "locales/*.ftl",
)
#: The message files, and folders of them, that only the commands and the build read.
_MESSAGES_NOT_FOR_BROWSERS = {
    "cli",
    "authoring",
    "build",
    "cite-this",
    "compare",
    "figures",
    "glossary",
    "message-faults",
    "pages",
    "site-config",
    "sources",
    "theme",
}
#: Each distribution, with patterns for those of its files that the browser needs. Compiled parts are optional.
_LIBRARIES = {
    "attrs": ("attr/*.py",),
    "babel": (
        "babel/*.py",
        "babel/localtime/*.py",
        "babel/global.dat",
        *(f"babel/locale-data/{lang}.dat" for lang in ("root", *LANGUAGES)),
    ),
    "fluent.runtime": ("fluent/runtime/*.py",),
    "fluent.syntax": ("fluent/syntax/*.py",),
    "jinja2": ("jinja2/*.py",),
    "markupsafe": ("markupsafe/*.py",),
    "pytz": ("pytz/*.py", "pytz/zoneinfo/UTC"),
    "pyyaml": ("yaml/*.py",),
    "typing_extensions": ("typing_extensions.py",),
}


def find_pyodide(root: Path) -> Path | None:
    """The folder with the Pyodide that the project in `root` pins, if this machine has it."""
    named = os.environ.get(FOLDER_VARIABLE)
    folder = Path(named) if named else _cached(root)
    return folder if folder and all((folder / name).is_file() for name in PYODIDE_FILES) else None


def is_required(root: Path) -> bool:
    return bool(os.environ.get(REQUIRED_VARIABLE)) and (root / _MANIFESTS[0]).is_file()


def fetch_pyodide(root: Path) -> None:
    """Put Pyodide in the cache unless it is there. A failure is reported, and leaves the cache as it was."""
    folder, npm = _cached(root), shutil.which("npm")
    if not folder or not npm or os.environ.get(FOLDER_VARIABLE) or find_pyodide(root):
        return
    print(for_author(Message("build-pyodide-fetching", folder=str(folder))), flush=True)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as draft:
            for name in _MANIFESTS:
                shutil.copy(root / name, draft)
            command = [npm, "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--fetch-retries=1"]
            subprocess.run(
                command, cwd=draft, check=True, capture_output=True, text=True, timeout=_NPM_SECONDS
            )
            if not find_pyodide(root):  # Another build may have fetched it meanwhile.
                shutil.rmtree(folder, ignore_errors=True)
                (Path(draft) / "node_modules" / "pyodide").rename(folder)
    except subprocess.CalledProcessError as error:
        print(for_author(Message("build-pyodide-not-fetched", error=error.stderr.strip())))
    except (OSError, subprocess.TimeoutExpired) as error:
        print(for_author(Message("build-pyodide-not-fetched", error=str(error))))


def _cached(root: Path) -> Path | None:
    if not all((root / name).is_file() for name in _MANIFESTS):
        return None
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return cache / "durak" / f"pyodide-{fingerprint((root / _MANIFESTS[1]).read_bytes())}"


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def engine_zip() -> bytes:
    """The engine and its libraries. Nothing in it depends on the time, or on where and how the files lie."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        for name, content in sorted(_sources()):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            packed.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def _is_for_browsers(name: str) -> bool:
    if name.endswith(".ftl") and name.removesuffix(".ftl").split("/")[2] in _MESSAGES_NOT_FOR_BROWSERS:
        return False
    return any(fnmatchcase(name, pattern) for pattern in _FOR_BROWSERS)


def _sources() -> Iterator[tuple[str, bytes]]:
    for path in _ENGINE.rglob("[!.]*"):
        name = path.relative_to(_ENGINE).as_posix()
        if _is_for_browsers(name):
            yield f"durak/{name}", path.read_bytes()
    for distribution, patterns in _LIBRARIES.items():
        for file in importlib.metadata.files(distribution) or ():
            if any(file.match(pattern) for pattern in patterns):
                yield file.as_posix(), file.read_binary()
            elif file.name.startswith("LICENSE"):
                yield f"licences/{distribution}/{file.name}", file.read_binary()
