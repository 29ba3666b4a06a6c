"""A link to a released page, or to an anchor on it, keeps working."""

import html
import re
from pathlib import Path

import pytest

PREFIX = {"en": "", "ru": "ru/"}
LISTED = re.sub(r"(?m)^#.*", "", Path(__file__).with_name("released_anchors.txt").read_text(encoding="utf-8"))


def released(lang):
    """Each page's address, with its anchors."""
    for address, *words in map(str.split, re.split(r"\n(?=/)", LISTED.strip())):
        anchors = set()
        for word in words:
            only_in, _, word = word.rpartition(":")
            name, _, last_step = word.partition("/")
            if only_in in ("", lang):
                anchors.add(name)
                anchors.update(f"{name}-{step}" for step in range(int(last_step or -1) + 1))
        yield PREFIX[lang] + address.removeprefix("/"), anchors


@pytest.mark.parametrize("lang", PREFIX)
def test_every_released_page_and_anchor_is_still_there(site_dir, lang):
    pages, lost = dict(released(lang)), []
    assert {"podkidnoy", "six-cards-7"} <= pages[PREFIX[lang] + "games/podkidnoy/"]
    for address, anchors in pages.items():
        page = site_dir / address / "index.html"
        if not page.is_file():
            lost.append(f"/{address}")
            continue
        present = set(map(html.unescape, re.findall(r'\sid="([^"]+)"', page.read_text(encoding="utf-8"))))
        lost.extend(f"/{address}#{anchor}" for anchor in sorted(anchors - present))
    assert not lost, "\n".join(lost)
