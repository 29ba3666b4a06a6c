"""The traditional Атласные pack, offered to readers where Debian's gnome-cards-data is installed.

The package draws a pack on one sheet. The build cuts it into a picture for each card, and writes the styles
that put them on the viewer's cards, so a reader downloads only the cards that are shown.
"""

import gzip
import html
import json
import os
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from durak.model.text import DEFAULT_LANGUAGE, LANGUAGES, Message
from durak.site.content.faults import for_author
from durak.site.pages.blocks import Blocks
from durak.site.pages.extras import Extra
from durak.site.pages.templating import attribute_words

_FOLDER = "assets/atlas"
#: By the language of their indices. Any other language gets the default one's.
_SHEETS = {"en": "aisleriot/cards/atlasnye.svgz", "ru": "aisleriot/cards/Атласные.svgz"}
_NOTICE, _LICENCE = "doc/gnome-cards-data/copyright", "common-licenses/GPL-3"
_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"

_SUITS = {"♣": "club", "♦": "diamond", "♥": "heart", "♠": "spade"}
_RANKS = {"A": "1", **{str(n): str(n) for n in range(2, 11)}, "J": "jack", "Q": "queen", "K": "king"}
#: Each card's id on a sheet, with its column and row there.
_CARDS = {
    rank + suit: (f"{suit_name}_{rank_name}", column, row)
    for row, (suit, suit_name) in enumerate(_SUITS.items())
    for column, (rank, rank_name) in enumerate(_RANKS.items())
} | {"BJ": ("joker_black", 0, 4), "RJ": ("joker_red", 1, 4)}
_COLUMNS, _ROWS = 13, 5

#: Heads the licence, and like it is not translated.
_CREDIT = Path(__file__).with_name("atlas-credit.txt")


def _share() -> Path:
    return Path(os.environ.get("DURAK_CARDS_DATA") or "/usr/share")


def _installed() -> bool:
    """The pictures are never published without their licence."""
    return all((_share() / name).is_file() for name in (*_SHEETS.values(), _NOTICE, _LICENCE))


def _borrowed(element: Element, by_id: dict[str, Element]) -> Iterator[Element]:
    """All that the element reuses, directly or not."""
    for use in element.iter(f"{{{_SVG}}}use"):
        target = by_id[use.attrib[f"{{{_XLINK}}}href"].removeprefix("#")]
        yield target
        yield from _borrowed(target, by_id)


def _cut(sheet: Element) -> Iterator[tuple[str, bytes]]:
    by_id = {element.attrib["id"]: element for element in sheet.iter() if "id" in element.attrib}
    width, height = float(sheet.attrib["width"]) / _COLUMNS, float(sheet.attrib["height"]) / _ROWS
    for name, column, row in _CARDS.values():
        card = Element(by_id[name].tag, by_id[name].attrib)
        # The viewer draws the card's paper itself, and tints it when the card is beaten or refused.
        card.extend(part for part in by_id[name] if not _is_paper(part, width))
        own = set(card.iter())
        borrowed = [part for part in dict.fromkeys(_borrowed(card, by_id)) if part not in own]
        picture = Element(
            f"{{{_SVG}}}svg", viewBox=f"{column * width:g} {row * height:g} {width:g} {height:g}"
        )
        ElementTree.SubElement(picture, f"{{{_SVG}}}defs").extend(borrowed)
        picture.append(card)
        yield name, ElementTree.tostring(picture)


def _is_paper(part: Element, card_width: float) -> bool:
    return part.tag == f"{{{_SVG}}}rect" and float(part.get("width", 0)) > 0.95 * card_width


@cache
def _pack(share: Path) -> dict[str, bytes]:
    ElementTree.register_namespace("", _SVG)
    ElementTree.register_namespace("xlink", _XLINK)
    files: dict[str, bytes] = {}
    styles = ['@import "faces.css";']
    for lang, name in _SHEETS.items():
        try:
            sheet = ElementTree.fromstring(gzip.decompress((share / name).read_bytes()))
            files |= {f"{_FOLDER}/{lang}/{card}.svg": picture for card, picture in _cut(sheet)}
        except (OSError, EOFError, zlib.error, ElementTree.ParseError, KeyError, ValueError) as error:
            cause = Message("atlas-bad-sheet", path=str(share / name), error=str(error))
            raise SystemExit(for_author(cause)) from None
    for lang in LANGUAGES:
        folder = lang if lang in _SHEETS else DEFAULT_LANGUAGE
        styles += [
            f'.dv[lang={lang}] [data-card="{card}"] {{ background-image: url({folder}/{picture}.svg); }}'
            for card, (picture, _, _) in _CARDS.items()
        ]
    texts = (_CREDIT.read_bytes(), (share / _NOTICE).read_bytes(), (share / _LICENCE).read_bytes())
    return files | {
        f"{_FOLDER}/pack.css": "\n".join(['@charset "utf-8";', *styles]).encode(),
        # The byte order mark tells a browser the encoding, where no server does.
        f"{_FOLDER}/LICENCE.txt": "\ufeff".encode() + b"\n\n".join(texts),
    }


def _add_words(blocks: Blocks, markup: str) -> str:
    """choice.js reads its words, as HTML, from the page."""
    words = {name: html.escape(text) for name, text in attribute_words("atlas-choice", blocks.lang).items()}
    meta = f'<meta name="atlas-words" content="{html.escape(json.dumps(words, ensure_ascii=False))}">'
    return markup.replace("</head>", f"{meta}</head>", 1) if _installed() else markup


EXTRA = Extra(
    finish=_add_words,
    files=lambda project: _pack(_share()) if _installed() else {},
    assets=lambda: (f"{_FOLDER}/choice.css", f"{_FOLDER}/choice.js") if _installed() else (),
)
