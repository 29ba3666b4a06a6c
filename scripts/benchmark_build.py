"""The share of a clean site build that goes on replays, and how that grows with ten times as many.

"On replays" is reading, verifying and proving them, and rendering their viewers in both languages. Each build is
of a copy of the project, in a fresh process.
"""

import logging
import shutil
import tempfile
import time
from collections.abc import Callable
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config import load_config

from durak.model.text import LANGUAGES
from durak.site.content import examples
from durak.site.content.project import Project
from durak.site.pages import viewer

ROOT = Path(__file__).resolve().parent.parent
TIMES = 10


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
    """Gives the number of replays in the copy."""
    for name in ("mkdocs.yml", "package.json", "package-lock.json"):
        shutil.copy(ROOT / name, target)
    for folder in ("docs", "replays"):
        shutil.copytree(ROOT / folder, target / folder)
    originals = sorted((target / "replays").glob("*/*.yaml"))
    for path in originals:
        for number in range(1, times):
            name = f"{path.stem}-copy{number}"
            shutil.copy(path, path.with_stem(name))
            for lang in LANGUAGES:
                with (target / "docs" / lang / "games" / f"{path.parent.name}.md").open("a") as page:
                    page.write(f'\n{{{{ example("{name}") }}}}\n')
    return len(originals) * times


def measure(times: int) -> tuple[int, float, float]:
    """The number of replays, the seconds spent on them, and the seconds of the whole build."""
    logging.disable(logging.INFO)
    watch = Stopwatch()
    for owner, name in (
        (Project, "read"),
        (viewer, "render"),
        (examples, "timeline"),
        (examples, "depends_on"),
    ):
        watch.watch(owner, name)
    with tempfile.TemporaryDirectory() as folder:
        count, start = copy_project(Path(folder), times), time.process_time()
        config = load_config(str(Path(folder) / "mkdocs.yml"))
        config.plugins.on_startup(command="build", dirty=False)
        build(config)
        return count, watch.seconds, time.process_time() - start


def main() -> None:
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        small, large = pool.map(measure, (1, TIMES), chunksize=1)
    for count, replays, whole in (small, large):
        print(f"{count:>5} replays: {replays:5.1f} s of a {whole:5.1f} s build ({replays / whole:.0%})")
    print(f"{TIMES} times the replays: {large[1] / small[1]:.1f} times their time")
    print(f"and {large[2] / small[2]:.1f} times the whole build's")


if __name__ == "__main__":
    main()
