"""What the theme's templates need round a page: their words, and tables that scroll by themselves."""

import re
from pathlib import Path

from durak.model.text import Text

THEME = Path(__file__).resolve().parent / "theme"

WORDS = {
    "locale": Text("en_GB", "ru_RU"),
    "menu": Text("Menu", "Меню"),
    "contents": Text("On this page", "На этой странице"),
    "dark": Text("Dark theme", "Тёмная тема"),
    "close": Text("Close", "Закрыть"),
    "search": Text("Search", "Поиск"),
    "hint": Text("A game, a rule or a word", "Игра, правило или слово"),
    "loading": Text("Loading…", "Загрузка…"),
    "found": Text("Found: {}", "Найдено: {}"),
    "others": Text("other pages with the same text: {}", "других страниц с тем же текстом: {}"),
    "none": Text("Nothing found. Try fewer words.", "Ничего не нашлось. Попробуйте запрос покороче."),
    "failed": Text(
        "Search did not load. Check the connection and type again.",
        "Поиск не загрузился. Проверьте соединение и наберите запрос ещё раз.",
    ),
}

_PLAIN_TABLE = re.compile(r"<table>.*?</table>", re.DOTALL)


def wrap_tables(content: str) -> str:
    """Put each plain table in the boxes that Material's styles expect."""
    boxed = r'<div class="md-typeset__scrollwrap"><div class="md-typeset__table">\g<0></div></div>'
    return _PLAIN_TABLE.sub(boxed, content)
