"""Checks the links of the finished pages, so that those written by macros are checked with the rest."""

import html
import posixpath
import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from durak.model.text import Message, Text
from durak.site.content.faults import Fault, line_at

# An HTML parser would take longer than the rest of the build; text never matches, as its "<" is escaped.
_NOT_MARKUP = re.compile(r"<!--.*?-->|(<script\b[^>]*>).*?</script>", re.DOTALL)
_TAG = re.compile(r"<[a-zA-Z][^<>]*>")
_ATTRIBUTE = re.compile(r"""\s([\w:-]+)=(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))""")


@dataclass(frozen=True)
class _Page:
    source: Path
    anchors: Counter[str]
    links: frozenset[str]


class Links:
    """The anchors and links of every page, by the page's path in the built site."""

    def __init__(self) -> None:
        self._pages: dict[str, _Page] = {}

    def add(self, built: str, source: Path, markup: str) -> None:
        anchors: list[str] = []
        links: list[str] = []
        tags = "".join(_TAG.findall(_NOT_MARKUP.sub(r"\1", markup)))
        for name, *value in _ATTRIBUTE.findall(tags):
            if name in ("id", "href", "src"):
                (anchors if name == "id" else links).append(html.unescape("".join(value)))
        self._pages[built] = _Page(source, Counter(anchors), frozenset(links))

    def anchors(self, source: Path) -> Collection[str]:
        return next((page.anchors for page in self._pages.values() if page.source == source), ())

    def faults(self, files: Collection[str], left_out: Collection[str]) -> Iterator[Fault]:
        """Links that lead to none of `files`, or to no anchor; and anchors that a page has twice.

        `left_out` names the games and the examples that a draft does without: links to them are excused.
        """
        for built, page in self._pages.items():
            for anchor in (anchor for anchor, count in page.anchors.items() if count > 1):
                line = _anchor_line(page.source, anchor)
                yield Fault(page.source, line, Message("build-anchor-repeated", anchor=anchor))
            for link in page.links:
                if cause := self._why_broken(link, built, files, left_out):
                    yield Fault(page.source, _line(page.source, link), cause)

    def _why_broken(
        self, link: str, built: str, files: Collection[str], left_out: Collection[str]
    ) -> Text | None:
        try:
            url = urlsplit(link)
        except ValueError:
            return Message("build-link-not-address", link=link)
        if url.scheme or url.netloc:
            return None
        if url.path.startswith("/"):
            return Message("build-link-absolute", link=link)
        target = built
        if url.path:
            target = posixpath.normpath(posixpath.join(posixpath.dirname(built), unquote(url.path)))
        if target not in files:
            if posixpath.basename(target).removesuffix(".md") in left_out:
                return None
            target = posixpath.normpath(posixpath.join(target, "index.html"))
        if target not in files:
            return Message("build-link-leads-nowhere", link=link)
        anchor = unquote(url.fragment)
        page = self._pages.get(target)
        if not anchor or not page or anchor in page.anchors or anchor.rpartition("-")[0] in left_out:
            return None
        if target == built:
            return Message("build-anchor-missing-here", anchor=anchor)
        return Message("build-anchor-missing-there", page=page.source.name, anchor=anchor)


def _line(source: Path, link: str) -> int:
    """Where a link was written. MkDocs rewrites the path of one that it can follow, but not the anchor."""
    path, mark, anchor = link.partition("#")
    page = posixpath.basename(path.rstrip("/"))
    text = source.read_text(encoding="utf-8-sig")
    for needle in (link, f"{page}.md{mark}{anchor}", f"#{anchor}" if anchor else link):
        if found := re.search(rf"(?<![\w/]){re.escape(needle)}(?![\w.-])", text) or re.search(
            rf"{re.escape(needle)}(?![\w.-])", text
        ):
            return line_at(text, found.start())
    return 1


def _anchor_line(source: Path, anchor: str) -> int:
    """Where the author gave a heading or a tag this id."""
    text = source.read_text(encoding="utf-8-sig")
    found = re.search(rf"""(?:\{{:? *#|\bid=["']){re.escape(anchor)}(?![\w.-])""", text)
    return line_at(text, found.start()) if found else 1
