"""The macros on someone else's site, where no durak plugin checks the pages or brings the viewer's files."""

import logging
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from markupsafe import escape
from mkdocs.exceptions import PluginError
from mkdocs.utils import get_relative_url, write_file

from durak.games import GAMES
from durak.model.text import DEFAULT_LANGUAGE, LANGUAGES, Message
from durak.site.build.assets import Assets
from durak.site.build.dry_run import read_outline
from durak.site.build.example_checks import check_examples_shown
from durak.site.build.runner import config_file
from durak.site.content.examples import Example
from durak.site.content.faults import Fault, report
from durak.site.content.outline import Outline
from durak.site.content.project import Project
from durak.site.pages.blocks import Blocks

_LOG = logging.getLogger("mkdocs.plugins.durak")
SCRIPT, STYLES = "assets/durak/viewer.js", "assets/durak/viewer.css"
_OUR_SCRIPT, _OUR_STYLES = "assets/viewer/viewer.js", "assets/viewer/viewer.css"
_LINK_ON_PAGE = re.compile(r'<a href="#([^"]*)"[^>]*>(.*?)</a>')
# Material's instant navigation runs a page's scripts again in the same window.
_ONCE = 'if(window.DurakViewer)document.querySelectorAll(".dv").forEach(root=>DurakViewer(root));else'


class Guest:
    """One build. `env` is the mkdocs-macros plugin."""

    def __init__(self, env: Any) -> None:
        self._env = env
        config = env.conf
        self._project = Project(Path(config.config_file_path).parent, Path(config.docs_dir), list(GAMES))
        self._page: Outline | None = None
        self._faults: list[Fault] = []
        if STYLES not in config.extra_css:
            config.extra_css.insert(0, STYLES)  # First, so that the site's own styles can override it.
        if self._project.replays.is_dir():
            config.watch.append(str(self._project.replays))

    def macro(self, block: Callable[..., str]) -> Callable[..., str]:
        """Faults wait for `finish_page`: mkdocs-macros would turn one raised here into a page with a traceback."""

        def call(*arguments: str, **named: str) -> str:
            page = self._page = self._page or self._read_page()
            if self._faults:
                return ""
            config = self._env.conf
            blocks = Blocks(self._project, page, _language(config.theme), config.use_directory_urls)
            return _without_dead_links(block(blocks, *arguments, **named), page)

        return call

    def _read_page(self) -> Outline:
        file = self._env.page.file
        if file.abs_src_path is None:
            self._faults = [Fault(Path(file.src_uri), 1, Message("build-page-not-a-file"))]
            return Outline(Path(file.src_uri), None)
        path = Path(file.abs_src_path)
        page = read_outline(path, self._env.env, self._env.variables, guest=True)
        self._project.pages = {**self._project.pages, path: page}
        self._faults = [*page.faults, *check_examples_shown(self._project, page)]
        if not self._faults:
            self._warn(page)
        return page

    def _warn(self, page: Outline) -> None:
        """An older replay's slips do not stop the build, unless it is `--strict`."""
        for shown in page.examples.values():
            if isinstance(example := self._project.example(shown), Example):
                for warning in example.warnings:
                    _LOG.warning("%s", warning)

    def finish_page(self) -> None:
        page, self._page = self._page, None
        if self._faults:
            raise PluginError(report(self._faults))
        if page and page.examples:
            address = escape(get_relative_url(SCRIPT, self._env.page.url))
            self._env.markdown += f'\n\n<script defer src="{address}"></script>\n'

    def write_assets(self) -> None:
        site = Path(self._env.conf.site_dir)
        ours = Assets(config_file().parent / "docs")
        write_file(f"{_ONCE}{{{ours.shipped(_OUR_SCRIPT)}}}\n".encode(), str(site / SCRIPT))
        write_file(ours.shipped(_OUR_STYLES).encode(), str(site / STYLES))


def _language(theme: Any) -> str:
    """Ours that is nearest to the theme's: "pt_BR" is pt-BR if we have it, or else pt."""
    code = str(theme.get("language") or theme.get("locale")).replace("_", "-")
    return next((lang for lang in (code, code.partition("-")[0]) if lang in LANGUAGES), DEFAULT_LANGUAGE)


def _without_dead_links(markup: str, page: Outline) -> str:
    """A link to a rule or an option that the page does not state becomes its text."""
    if not page.game:
        return markup
    game = GAMES[page.game]
    unstated = game.rules_by_id.keys() - page.rules.keys() | {"rules"}  # Only our pages need that heading.
    if "options_table" not in page.sections:
        unstated |= {f"option-{option.name}" for option in game.options}
    return _LINK_ON_PAGE.sub(lambda link: link[2] if link[1] in unstated else link[0], markup)
