"""The text of the pages, cut into passages: for the search index, and for each page's description."""

import textwrap
from dataclasses import dataclass
from html.parser import HTMLParser

_HEADINGS = {"h1", "h2", "h3", "h4", "dt", "summary"}
_ITEMS = {"li", "tr", "details"}
_BLOCKS = {"p", "li", "dt", "dd", "tr", "pre", "summary", "div"}
_UNREAD = {"script", "style", "svg", "template", "noscript", "button", "select"}
_UNREAD_CLASSES = {"headerlink", "rule__number", "game-list", "dv"}
_INLINE = {"a", "abbr", "b", "code", "em", "i", "span", "strong", "sub", "sup"}
_VOID = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
DESCRIPTION_LENGTH = 200


@dataclass
class Passage:
    anchor: str
    title: str = ""
    #: A line for each block.
    text: str = ""
    #: The heading over an item that has no title of its own.
    section: str = ""
    #: False for a rule that only an option brings into this game.
    in_force: bool = True


class PageText(HTMLParser):
    """A passage begins at each heading, term, list item or table row that has an anchor."""

    def __init__(self, content: str) -> None:
        super().__init__()
        self.passages = [Passage("")]
        self._paragraphs: list[str] = []
        self._section = ""
        self._heading = ""
        self._in_paragraph = False
        self._term_anchor = ""
        self._next_in_force = True
        self._unread: list[str] = []
        self.feed(content)
        self.close()
        for passage in self.passages:
            passage.title, passage.section = _squeezed(passage.title), _squeezed(passage.section)
            passage.text = "\n".join(filter(None, map(_squeezed, passage.text.split("\n"))))

    @property
    def description(self) -> str:
        """The first paragraph, cut to the length of a link preview."""
        first = next(filter(None, map(_squeezed, self._paragraphs)), "")
        return textwrap.shorten(first, DESCRIPTION_LENGTH, placeholder="…")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        found = dict(attrs)
        classes = (found.get("class") or "").split()
        anchor = found.get("id") or (self._term_anchor if tag == "dt" else "")
        self._term_anchor = anchor if tag == "div" else ""  # A term's anchor is on the <div> round it.
        if "rule" in classes:
            self._next_in_force = "data-off" not in found
        if self._unread:
            if tag == self._unread[0]:
                self._unread.append(tag)
        elif tag not in _VOID and (
            tag in _UNREAD
            or found.keys() & {"data-search-exclude", "hidden"}
            or _UNREAD_CLASSES.intersection(classes)
        ):
            self._unread.append(tag)
        elif self._heading == "dt" and "lang" in found:
            self._heading = ""  # The term in another language is text, so that the title is the term alone.
        elif tag == "h1" and not self.passages[0].title:
            self._heading = tag
        elif anchor and tag in _HEADINGS:
            self._heading = tag
            self.passages.append(Passage(anchor, in_force=self._next_in_force))
            self._next_in_force = True
        elif anchor and tag in _ITEMS:
            self.passages.append(Passage(anchor, section=self._section))
        elif tag not in _INLINE:
            self.handle_data(" ")
            if tag in _BLOCKS:
                self.passages[-1].text += "\n"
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
            self.passages[-1].text += data.replace("\n", " ")
            if self._in_paragraph:
                self._paragraphs[-1] += data


def _squeezed(text: str) -> str:
    return " ".join(text.split())
