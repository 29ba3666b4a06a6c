"""What `serve` does after an edit.

A clean build starts in another process, and a later edit cancels it. Until it is done, each page is built by itself
when a browser asks for it. So an edit shows at once, nothing needs to know what depends on what, and the site and
its faults always end up as those of a clean build.
"""

import atexit
import contextlib
import json
import logging
import os
import posixpath
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer

from durak.model.text import Message
from durak.site.build.manifest import MANIFEST, files_in
from durak.site.build.preview import build_preview, source_of
from durak.site.content.faults import display_path, for_author

ENGINE = Path(__file__).resolve().parents[2]
_NICENESS = 5
_SYNTAX_ERROR = re.compile(r'File "(.+)", line (\d+)\n(?: .*\n){0,2}((?:Syntax|Indentation|Tab)Error: .*)\Z')

log = logging.getLogger(f"mkdocs.{__name__}")


class LiveSite:
    """Keeps the folder that `server` serves up to date with the sources, in place of MkDocs' own rebuild."""

    def __init__(self, server: LiveReloadServer, config: MkDocsConfig, replays: Path) -> None:
        self._server = server
        self._served = Path(server.root)
        self._docs = Path(config.docs_dir)
        self._settings: dict[str, Any] = {
            "config_file": config.config_file_path,
            **{key: config[key] for key in ("site_url", "strict", "use_directory_urls")},
        }
        # Worded now, as the messages may be the very thing that an edit breaks.
        self._settled = for_author(Message("build-settled"))
        self._still_serving = for_author(Message("build-still-serving"))

        self._lock = threading.Lock()  # Held for all that follows, and to write into the served folder.
        self._watched = [self._docs, replays, ENGINE, *map(Path, (config.config_file_path, *config.watch))]
        self._sources = dict(_stamps(self._watched))
        self._clean_build: subprocess.Popen[str] | None = None  # None once its site is being served.
        self._previewed: set[str] = set()  # Pages, since the last edit.
        self._requested: set[str] = set()  # Pages, since the last clean build was put in place.

        self._work = Path(tempfile.mkdtemp(prefix="durak-serve-"))
        self._reload_signal = self._work / "reload" / "signal"  # The server reloads browsers on any change.
        self._reload_signal.parent.mkdir()
        atexit.register(self._close)

    def attach(self) -> None:
        for path in (*self._watched, self._reload_signal.parent):
            if path.exists():
                self._server.watch(str(path))
        self._server.builder = self._on_change
        self._server.set_app(self._on_request)

    def _on_change(self) -> None:
        with self._lock, self._outliving_disk_errors():
            self._notice_edits()

    def _on_request(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if page := _page_asked_for(environ, self._server.mount_path):
            with self._lock, self._outliving_disk_errors():
                self._requested.add(page)
                self._notice_edits()
                while self._clean_build and page not in self._previewed:
                    self._preview(page)
                    self._notice_edits()
        return self._server.serve_request(environ, start_response)

    def _notice_edits(self) -> None:
        before, self._sources = self._sources, dict(_stamps(self._watched))
        edited = {path for path, _ in before.items() ^ self._sources.items()}
        if not edited:
            return
        if any(Path(path).is_relative_to(ENGINE) and not path.endswith(".ftl") for path in edited):
            _forget_engine()
        self._previewed.clear()
        self._start_clean_build()

    @contextlib.contextmanager
    def _outliving_disk_errors(self) -> Iterator[None]:
        """After an exception in a rebuild, MkDocs' server would answer no request until the next one."""
        try:
            yield
        except OSError as error:
            log.warning("%s\n%s", error, self._still_serving)

    def _preview(self, page: str) -> None:
        """If the page cannot be built, the last one that could is served, and the clean build says why."""
        self._previewed.add(page)
        if source := source_of(page, self._docs):
            with (
                contextlib.suppress(Exception, SystemExit),
                tempfile.TemporaryDirectory(dir=self._work) as folder,
            ):
                build_preview(source, self._settings, Path(folder))
                _move_files(files_in(Path(folder)), Path(folder), self._served)

    def _start_clean_build(self) -> None:
        if self._clean_build:
            self._clean_build.kill()
        folder = Path(tempfile.mkdtemp(dir=self._work))
        settings = json.dumps(self._settings | {"site_dir": str(folder)})
        self._clean_build = subprocess.Popen(
            [sys.executable, "-X", "utf8", "-m", "durak.site.build.runner", settings],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        if sys.platform != "win32":
            os.setpriority(os.PRIO_PROCESS, self._clean_build.pid, _NICENESS)  # Previews come first.
        threading.Thread(target=self._finish, args=(self._clean_build, folder), daemon=True).start()

    def _finish(self, build: "subprocess.Popen[str]", folder: Path) -> None:
        output = build.communicate()[0].strip()
        with self._lock:
            if build is self._clean_build:
                if output:
                    log.warning(_in_brief(output))
                if build.returncode:
                    log.warning(self._still_serving)
                else:
                    with self._outliving_disk_errors():
                        self._serve_clean_build(folder)
        shutil.rmtree(folder, ignore_errors=True)

    def _serve_clean_build(self, folder: Path) -> None:
        """Browsers are reloaded only if a page that they were given turns out differently."""
        outdated = any(_content(self._served / page) != _content(folder / page) for page in self._requested)
        files = files_in(folder)
        for name in files_in(self._served) - files:
            (self._served / name).unlink()
        _move_files({*files, MANIFEST}, folder, self._served)
        self._clean_build = None
        self._requested.clear()
        if outdated:
            self._reload_signal.touch()
        log.info(self._settled)

    def _close(self) -> None:
        build, self._clean_build = self._clean_build, None
        if build:
            build.kill()
            build.wait()
        shutil.rmtree(self._work, ignore_errors=True)


def _in_brief(output: str) -> str:
    """A syntax error in the engine is told as any other fault is: how it came to be imported is of no use."""
    found = _SYNTAX_ERROR.search(output)
    return f"{display_path(Path(found[1]))}:{found[2]}: {found[3]}" if found else output


def _page_asked_for(environ: WSGIEnvironment, mount_path: str) -> str | None:
    """Its path in the built site, found as the server finds it; None for anything but a page."""
    path: str = environ["PATH_INFO"].encode("latin-1").decode("utf-8", "ignore")
    if not path.startswith(mount_path) or not path.endswith(("/", ".html")):
        return None
    name = path.removeprefix(mount_path) + ("index.html" if path.endswith("/") else "")
    return posixpath.normpath(f"/{name}").lstrip("/")


def _stamps(paths: Iterable[Path]) -> Iterator[tuple[str, tuple[int, int]]]:
    """Each source file's time and size. Editors' hidden files and Python's caches are no sources."""
    for path in paths:
        for file in (path, *path.rglob("[!.]*")):
            with contextlib.suppress(OSError):  # It is gone, or being replaced.
                if file.is_file() and file.parent.name != "__pycache__":
                    status = file.stat()
                    yield str(file), (status.st_mtime_ns, status.st_size)


def _forget_engine() -> None:
    """MkDocs imports its plugins for each build, so forgetting the package is enough to reload it."""
    for name in [name for name in sys.modules if name.partition(".")[0] == "durak"]:
        del sys.modules[name]


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _move_files(names: Iterable[str], source: Path, target: Path) -> None:
    """Each file is replaced at a stroke, so that a request never gets half of one."""
    for name in names:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).replace(target / name)
