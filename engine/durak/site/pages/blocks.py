"""What every macro is given: its page, that page's language and addresses, and the templates' blocks."""

import os
import re
from functools import cache
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment

from durak.games.core.options import Depends, spell_value
from durak.model.text import LANGUAGES, spans
from durak.site.content.outline import Outline
from durak.site.content.project import Project
from durak.site.pages.templating import new_environment

_INDEXES = ("index", "README")


@cache
def _templates() -> Environment:
    environment = new_environment()
    environment.filters.update(spans=spans, spelled=spell_value)
    environment.tests["dependent"] = lambda default: isinstance(default, Depends)
    return environment


class Blocks:
    """Renders blocks of HTML for one page in one language."""

    def __init__(self, project: Project, page: Outline, lang: str, directory_urls: bool) -> None:
        self.project = project
        self.page = page
        self.lang = lang
        self._directory_urls = directory_urls

    def game_page(self, game: str) -> Outline | None:
        return self.project.pages.get(self.project.game_page(game, self.lang))

    def url(self, target: Path) -> str:
        """The address of another page's source file, relative to this page."""
        here = self.page.path
        if not self._directory_urls:
            return quote(Path(os.path.relpath(target.with_suffix(".html"), here.parent)).as_posix())
        start = here.parent if here.stem in _INDEXES else here.with_suffix("")
        end = target.parent if target.stem in _INDEXES else target.with_suffix("")
        return quote(Path(os.path.relpath(end, start)).as_posix()) + "/"

    def game_urls(self) -> dict[str, str]:
        """The address of each game's page, relative to this page."""
        return {game: self.url(self.project.game_page(game, self.lang)) for game in self.project.games}

    def asset(self, path: str) -> str:
        """The address of a file of the built site, relative to this page."""
        here = self.page.path.relative_to(self.project.docs)
        depth = len(here.parts) - 1 - (here.parts[0] == LANGUAGES[0])
        return "../" * (depth + (self._directory_urls and here.stem not in _INDEXES)) + quote(path)

    def render(self, file: str, block: str, **values: object) -> str:
        """One block of a template, on one line: Markdown would end an HTML block at a blank one."""
        template = _templates().get_template(file)
        context = template.new_context({**values, "lang": self.lang})
        return re.sub(r"\s*\n\s*", " ", "".join(template.blocks[block](context))).strip()
