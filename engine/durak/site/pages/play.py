"""Playing in the browser: the Play page, its runtime, and the links to it from games and examples.

Without Pyodide the page only says that it is missing, and nothing else links to it.
"""

import json
import logging
import math
import re
from functools import lru_cache
from pathlib import Path
from urllib.parse import urlencode

from durak.games import FAMILIES, GAMES
from durak.language.catalog import catalog
from durak.model import limits
from durak.model.text import LANGUAGES, Message
from durak.site.content import runtime
from durak.site.content.faults import for_author
from durak.site.content.project import Project
from durak.site.pages import referee_form
from durak.site.pages.blocks import Blocks
from durak.site.pages.extras import Extra
from durak.site.pages.viewer import table_words

_FOLDER = "assets/play"
_VIEWER = re.compile(r'<figure class="dv[^"]*" id="([^"]+)".*?(?=</figure>)', re.DOTALL)
_GAME_ACTIONS = '<div class="game-actions">'
_UNDER_OPTIONS = "<!--play-->"
_NOTICE = """\
The files in this folder are Pyodide, unchanged, from the npm package "pyodide".
Pyodide is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/), and its source is at
https://github.com/pyodide/pyodide. It includes CPython, which is under the Python Software Foundation
License (https://docs.python.org/3/license.html).
"""

log = logging.getLogger("mkdocs.plugins.durak")


def _page(project: Project, lang: str) -> Path:
    return project.docs / lang / "play.md"


def _pyodide(project: Project) -> Path | None:
    has_page = _page(project, LANGUAGES[0]) in project.pages
    return runtime.find_pyodide(project.replays.parent) if has_page else None


def _render(blocks: Blocks, block: str, **values: object) -> str:
    return blocks.render("play.html", block, **values)


def _script_words(lang: str) -> dict[str, str]:
    """A variable stays as `{name}`, for the script to fill in."""
    blanks = {name: f"{{{name}}}" for name in ("cause", "move", "name", "number", "seat")}
    words = {
        name: Message(f"play-script.{name}", **blanks)[lang]
        for name in catalog(lang).attributes("play-script")
    }
    return words | {"play-on": Message("play-page.play-on")[lang], "large-file": limits.BYTES.fault[lang]}


def play_table(blocks: Blocks, first: str = "") -> str:
    """The form for a new game, which offers the game `first` if the build has it, and the table."""
    project = blocks.project
    if not (pyodide := _pyodide(project)):
        return _render(blocks, "missing")
    games = [GAMES[game] for game in project.games]
    data = {
        "words": _script_words(blocks.lang),
        "mostBytes": limits.BYTES.most,
        "tableWords": table_words(blocks.lang),
        "pages": {game.id: blocks.url(project.game_page(game.id, blocks.lang)) for game in games},
    }
    return _render(
        blocks,
        "table",
        games=games,
        families=FAMILIES,
        first=first if first in project.games else games[0].id,
        data=data,
        megabytes=math.ceil(sum(map(len, _downloads(pyodide).values())) / 1_000_000),
        folder=blocks.asset(_FOLDER),
    )


def move_referee(blocks: Blocks) -> str:
    """The form for one move in dispute, and the verdict on it. It goes after `play_table` on the same page."""
    return referee_form.render(blocks) if _pyodide(blocks.project) else ""


def referee(blocks: Blocks) -> str:
    """A box for a replay's text, and the verdict on it. It goes after `play_table` on the same page."""
    return _render(blocks, "referee" if _pyodide(blocks.project) else "missing")


@lru_cache(maxsize=1)
def _runtime_files(pyodide: Path) -> dict[str, bytes]:
    """By their paths in `_FOLDER`, which change with their content, so that no cache mixes two releases."""
    files = {name: (pyodide / name).read_bytes() for name in runtime.PYODIDE_FILES}
    folder = f"pyodide-{runtime.fingerprint(files['pyodide.mjs'])}"
    files["NOTICE.txt"] = _NOTICE.encode()
    return {f"{folder}/{name}": content for name, content in files.items()}


def _downloads(pyodide: Path) -> dict[str, bytes]:
    """What the worker fetches before it can start."""
    files = _runtime_files(pyodide) | {"engine.zip": runtime.engine_zip()}
    return {path: content for path, content in files.items() if not path.endswith(".txt")}


def _files(project: Project) -> dict[str, bytes]:
    pyodide = _pyodide(project)
    if not pyodide:
        if _page(project, LANGUAGES[0]) in project.pages:
            if runtime.is_required(project.replays.parent):
                raise SystemExit(for_author(runtime.REQUIRED_BUT_MISSING))
            log.info(for_author(runtime.HOW_TO_ADD))  # A warning would fail a strict build.
        return {}
    downloads = _downloads(pyodide)
    # The worker's list of downloads: the progress bar needs their sizes, which a compressing server hides.
    listed = {
        Path(path).name: {"url": f"{path}?{runtime.fingerprint(content)}", "size": len(content)}
        for path, content in downloads.items()
    }
    files = _runtime_files(pyodide) | downloads | {"runtime.json": json.dumps(listed).encode()}
    files |= {f"replays/{address}.yaml": text for address, text in project.playable_replays().items()}
    return {f"{_FOLDER}/{path}": content for path, content in files.items()}


def _add_links(blocks: Blocks, markup: str) -> str:
    page = blocks.page
    if not (page.examples or page.game) or not _pyodide(blocks.project):
        return markup
    url = blocks.url(_page(blocks.project, blocks.lang))

    def with_link(viewer: re.Match[str]) -> str:
        shown = page.examples.get(viewer[1])
        if not shown:
            return viewer[0]
        return viewer[0] + _render(
            blocks, "play_on", href=f"{url}?{urlencode({'from': shown.address}, safe='/')}"
        )

    markup = _VIEWER.sub(with_link, markup)
    if page.game:
        link = _render(blocks, "play_this", href=f"{url}?game={page.game}")
        markup = markup.replace(_GAME_ACTIONS, _GAME_ACTIONS + link, 1)
        markup = markup.replace(_UNDER_OPTIONS, _render(blocks, "play_yours", href=f"{url}?game={page.game}"))
    return markup.replace("</head>", _render(blocks, "head", folder=blocks.asset(_FOLDER)) + "</head>", 1)


EXTRA = Extra(
    macros={"play_table": play_table, "move_referee": move_referee, "referee": referee},
    files=_files,
    finish=_add_links,
)
