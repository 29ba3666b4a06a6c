"""The time of a clean site build, the share of it that goes on replays, and how soon `serve` shows an edit.

"On replays" is reading, verifying and proving them, and rendering their viewers in every language. An edit is timed
as its author sees it: from saving the file, through the signal that reloads the browser, to having the page with the
new words. Each build is of a copy of the project, in a fresh process.
"""

import argparse
import logging
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import IO, Any

from mkdocs.commands.build import build
from mkdocs.config import load_config

from durak.model.text import LANGUAGES, Message
from durak.site.content import examples
from durak.site.pages import viewer

ROOT = Path(__file__).resolve().parent.parent
TIMES = 10
REPEATS = 3
#: A file, words in it, and a page that shows them. The page is among the longest, and every page has that message.
EDITS = {
    "a page": ("docs/en/games/podkidnoy.md", "A complete deal", "games/podkidnoy/"),
    "a replay": ("replays/podkidnoy/leads.yaml", "One rank to a lead", "games/podkidnoy/"),
    "a message": ("engine/durak/locales/ru/site-config.ftl", "Текст — по лицензии", "ru/games/podkidnoy/"),
}


class Stopwatch:
    def __init__(self) -> None:
        self.seconds = 0.0
        self._running = False

    def watch(self, owner: object, name: str) -> None:
        function: Callable[..., Any] = getattr(owner, name)

        def timed(*arguments: Any, **named: Any) -> Any:
            if self._running:
                return function(*arguments, **named)
            self._running, start = True, time.process_time()
            try:
                return function(*arguments, **named)
            finally:
                self._running = False
                self.seconds += time.process_time() - start

        setattr(owner, name, timed)


def copy_project(target: Path, times: int) -> int:
    """Each example is there `times` over, under the same rules. Gives the number of examples in the copy."""
    for name in ("mkdocs.yml", "package.json", "package-lock.json"):
        shutil.copy(ROOT / name, target)
    for folder in ("docs", "replays"):
        shutil.copytree(ROOT / folder, target / folder)
    originals = [(path.parent.name, path) for path in sorted((target / "replays").glob("*/*.yaml"))]
    for page in sorted((target / "docs" / LANGUAGES[0] / "games").glob("*.md")):
        borrowed = re.findall(r'example\("([\w-]+/[\w-]+)"', page.read_text(encoding="utf-8"))
        originals += [(page.stem, target / "replays" / f"{key}.yaml") for key in borrowed]
    for game, path in originals:
        for number in range(1, times):
            copy = path.with_stem(f"{path.stem}-copy{number}")
            shutil.copy(path, copy)
            for lang in LANGUAGES:
                with (target / "docs" / lang / "games" / f"{game}.md").open("a") as text:
                    text.write(f'\n{{{{ example("{copy.parent.name}/{copy.stem}") }}}}\n')
    return len(originals) * times


def measure(times: int) -> tuple[int, float, float]:
    """The number of examples, the seconds spent on them, and the seconds of the whole build."""
    logging.disable(logging.INFO)
    watch = Stopwatch()
    for owner, name in (
        (examples, "_verified_example"),
        (examples, "depends_on"),
        (examples.Example, "narrate"),
        (viewer, "render"),
    ):
        watch.watch(owner, name)
    with tempfile.TemporaryDirectory() as folder:
        count, start = copy_project(Path(folder), times), time.process_time()
        config = load_config(str(Path(folder) / "mkdocs.yml"))
        config.plugins.on_startup(command="build", dirty=False)
        build(config)
        return count, watch.seconds, time.process_time() - start


def fetch(url: str) -> str:
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=120) as response:
        return str(response.read().decode())


def time_edit(site: str, path: Path, old: str, page: str) -> float:
    """The seconds from an edit to the words `old` until a browser that has `page` open would show it."""
    new = f"{old} (edit {time.monotonic_ns()})"
    before = fetch(site + page)
    reload_call = re.search(r"livereload\((\d+), (\d+)\)", before)
    assert reload_call and old in before, f"{page} lacks {old!r}"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    start = time.perf_counter()
    fetch(f"{site}livereload/{reload_call[1]}/{reload_call[2]}")
    assert new in fetch(site + page), f"{page} does not show the edit to {path}"
    return time.perf_counter() - start


def wait_for(log: IO[str], words: str) -> None:
    if not any(words in line for line in log):
        raise SystemExit(f"The server ended before saying {words!r}")


def measure_serving() -> None:
    with tempfile.TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as unused:
        root, port = Path(folder), unused.getsockname()[1]
        unused.close()
        copy_project(root, 1)
        shutil.copytree(ROOT / "engine", root / "engine")
        durak = [sys.executable, "-m", "durak"]
        environment = {**os.environ, "PYTHONPATH": str(root / "engine")}
        start = time.perf_counter()
        subprocess.run([*durak, "build", root / "site"], env=environment, check=True, capture_output=True)
        clean = time.perf_counter() - start
        print(f"A clean `durak build`: {clean:.1f} s. Under `serve`, the median of {REPEATS} edits to")
        serve = [*durak, "serve", "--port", str(port)]
        # A shell's background job ignores Ctrl+C, and the server would inherit that.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        with subprocess.Popen(serve, env=environment, stderr=subprocess.PIPE, encoding="utf-8") as server:
            assert server.stderr
            try:
                wait_for(server.stderr, "Serving on")
                for kind, (file, words, page) in EDITS.items():
                    shown, settled = [], []
                    for _ in range(REPEATS):
                        start = time.perf_counter()
                        shown.append(time_edit(f"http://127.0.0.1:{port}/", root / file, words, page))
                        wait_for(server.stderr, str(Message("build-settled")))
                        settled.append(time.perf_counter() - start)
                    print(
                        f"{kind:>10} shows in {median(shown):.2f} s ({median(shown) / clean:.0%} of that),"
                        f" and the whole site is checked in {median(settled):.1f} s"
                    )
            finally:
                server.send_signal(signal.SIGINT)


def measure_replays() -> None:
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        small, large = pool.map(measure, (1, TIMES), chunksize=1)
    for count, replays, whole in (small, large):
        print(f"{count:>5} examples: {replays:5.1f} s of a {whole:5.1f} s build ({replays / whole:.0%})")
    print(f"{TIMES} times the examples: {large[1] / small[1]:.1f} times their time")
    print(f"and {large[2] / small[2]:.1f} times the whole build's")


def main() -> None:
    parts = {"replays": measure_replays, "serve": measure_serving}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    for name, part in parts.items():
        if only in (None, name):
            part()


if __name__ == "__main__":
    main()
