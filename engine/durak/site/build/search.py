"""The text of the pages, cut into passages: the search index, and each page's description."""

import json
import textwrap
from dataclasses import dataclass
from html.parser import HTMLParser

from durak.games.core.game import Game
from durak.games.core.options import query
from durak.model.text import LANGUAGES
from durak.site.pages.names import known_sets_of, set_summary

_HEADINGS = {"h1", "h2", "h3", "h4", "dt", "summary"}
_ITEMS = {"li", "tr", "details"}
_UNREAD = {"script", "style", "svg", "template", "noscript", "button", "select"}
_UNREAD_CLASSES = {"headerlink", "rule__number", "game-list", "dv"}
_INLINE = {"a", "abbr", "b", "code", "em", "i", "span", "strong", "sub", "sup"}
_VOID = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
DESCRIPTION_LENGTH = 200


@dataclass
class Passage:
    anchor: str
    title: str = ""
    text: str = ""


class PageText(HTMLParser):
    """A passage begins at each heading, term, list item or table row that has an anchor."""

    def __init__(self, content: str) -> None:
        super().__init__()
        self.passages = [Passage("")]
        self._paragraphs: list[str] = []
        self._section = ""
        self._heading = ""
        self._in_paragraph = False
        self._unread: list[str] = []
        self.feed(content)
        self.close()
        for passage in self.passages:
            passage.title, passage.text = _squeezed(passage.title), _squeezed(passage.text)

    @property
    def description(self) -> str:
        """The first paragraph, cut to the length of a link preview."""
        first = next(filter(None, map(_squeezed, self._paragraphs)), "")
        return textwrap.shorten(first, DESCRIPTION_LENGTH, placeholder="…")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        found = dict(attrs)
        if self._unread:
            if tag == self._unread[0]:
                self._unread.append(tag)
        elif tag not in _VOID and (
            tag in _UNREAD
            or found.keys() & {"data-search-exclude", "hidden"}
            or _UNREAD_CLASSES.intersection((found.get("class") or "").split())
        ):
            self._unread.append(tag)
        elif tag == "h1" and not self.passages[0].title:
            self._heading = tag
        elif (anchor := found.get("id")) and tag in _HEADINGS:
            self._heading = tag
            self.passages.append(Passage(anchor))
        elif anchor and tag in _ITEMS:
            self.passages.append(Passage(anchor, self._section))
        elif tag not in _INLINE:
            self.handle_data(" ")
            if tag == "p":
                self._in_paragraph = True
                self._paragraphs.append("")

    def handle_endtag(self, tag: str) -> None:
        if self._unread:
            if tag == self._unread[0]:
                self._unread.pop()
        elif tag == self._heading:
            self._heading, self._section = "", self.passages[-1].title
        elif tag == "p":
            self._in_paragraph = False

    def handle_data(self, data: str) -> None:
        if self._unread:
            return
        if self._heading:
            self.passages[-1].title += data
        else:
            self.passages[-1].text += data
            if self._in_paragraph:
                self._paragraphs[-1] += data


class SearchIndex:
    """One index for each language. It holds plain text; `search/match.js` alone knows about word forms."""

    def __init__(self) -> None:
        self._pages: dict[str, dict[str, dict[str, object]]] = {}

    def add(self, lang: str, url: str, title: str, text: PageText, game: Game | None) -> None:
        names = [name[each] for name in (game.name, *game.aliases) for each in LANGUAGES] if game else []
        self._pages.setdefault(lang, {})[url] = {
            "url": url,
            "title": title,
            "names": [*names, game.id] if game else [],
            "passages": [[p.anchor, p.title, p.text] for p in text.passages if p.text or not p.anchor],
        }
        if game:
            self._add_sets(lang, url, game)

    def _add_sets(self, lang: str, url: str, game: Game) -> None:
        """A named set counts as a page: its game's, with its options chosen."""
        for named in known_sets_of(game):
            address = url + query(named.options)
            self._pages[lang][address] = {
                "url": address,
                "title": named.name[lang],
                "names": [name[each] for name in (named.name, *named.aliases) for each in LANGUAGES],
                "passages": [["", named.name[lang], set_summary(game, named, lang)]],
            }

    def files(self) -> dict[str, bytes]:
        """Scripts rather than JSON, because a page opened from a file may not fetch."""
        return {
            f"search/{lang}.js": b"window.DurakIndex = %b;\n"
            % json.dumps(list(pages.values()), ensure_ascii=False, separators=(",", ":")).encode()
            for lang, pages in self._pages.items()
        }


def _squeezed(text: str) -> str:
    return " ".join(text.split())
