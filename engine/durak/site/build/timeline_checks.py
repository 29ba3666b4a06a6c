"""Every entry of a timeline cites a place in a work of the bibliography."""

import re
from collections.abc import Iterator
from pathlib import Path

from durak.model.text import Message
from durak.site.content.faults import Fault, line_at
from durak.sources.bibliography import WHOLE, bibliography

_COMMENT = re.compile(r"<!--.*?-->|\{#\s.*?#\}", re.DOTALL)
_TIMELINE = re.compile(r'^<div class="timeline".*?^</div>', re.DOTALL | re.MULTILINE)
# A definition of Markdown: its colon, and all up to the next one or to an unindented line after a blank one.
_ENTRY = re.compile(r"^ {0,3}: .*?(?=^ {0,3}: |\n\s*\n\S|\Z)", re.DOTALL | re.MULTILINE)
_CITATION = re.compile(r"""\{\{\s*(?:cite|mention)\(\s*["'](.+?)["']\s*,\s*(?:place=)?["'](.+?)["']""")


def check_timelines(page: Path) -> Iterator[Fault]:
    """The macros themselves check that the works and places exist."""
    source = page.read_text(encoding="utf-8-sig", errors="replace")
    source = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source)
    for timeline in _TIMELINE.finditer(source):
        for entry in _ENTRY.finditer(source, *timeline.span()):
            if not any(_is_exact(work, place) for work, place in _CITATION.findall(entry[0])):
                yield Fault(page, line_at(source, entry.start()), Message("cite-timeline-uncited"))


def _is_exact(work_id: str, place: str) -> bool:
    work = bibliography().get(work_id)
    return place != WHOLE or not (work and work.sections)
