"""What the theme's templates need round a page: their words, and tables that scroll by themselves."""

import re
from pathlib import Path
from typing import Any

from jinja2 import Environment, pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape

from durak.games import GAMES
from durak.model.text import LANGUAGES, Message
from durak.site.pages.cite_this import RELEASE
from durak.site.pages.templating import say

THEME = Path(__file__).resolve().parent / "theme"

_PLAIN_TABLE = re.compile(r"<table>.*?</table>", re.DOTALL)


def translate_markdown(extension_settings: dict[str, Any], lang: str) -> None:
    """Give Markdown the words that it puts on a page by itself."""
    extension_settings.setdefault("toc", {})["permalink_title"] = Message("theme-permalink")[lang]


def add_say(environment: Environment, lang: str) -> None:
    """MkDocs' environment escapes nothing, and Material has a `lang` of its own, so this `say` sees to both."""

    @pass_context
    def say_escaped(context: Context, message_id: str, /, lang: str = lang, **values: object) -> Markup:
        return escape(say(context, message_id, lang, **values))

    environment.globals.update(say=say_escaped, languages=LANGUAGES, release=RELEASE)


def menu_notes(lang: str) -> dict[str, str]:
    """The words under a featured game's name in the menu, by its page's name."""
    return {game.id: game.featured.difference[lang] for game in GAMES.values() if game.featured}


def wrap_tables(content: str) -> str:
    """Put each plain table in the boxes that Material's styles expect."""
    boxed = r'<div class="md-typeset__scrollwrap"><div class="md-typeset__table">\g<0></div></div>'
    return _PLAIN_TABLE.sub(boxed, content)
