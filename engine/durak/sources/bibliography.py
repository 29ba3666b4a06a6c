"""The bibliography: its works, and places in them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple
from urllib.parse import urljoin

from durak.model.errors import DurakError
from durak.model.names import clip, did_you_mean
from durak.model.text import Joined, Message, Text
from durak.replays.nodes import Node
from durak.sources.files import FOLDER, opened

PATH = FOLDER / "bibliography.yaml"
#: In the order of the bibliography's page. A `text` is one of the three that "the source" means.
KINDS = ("text", "reference", "catalogue", "program", "literature", "other", "unseen")
UNITS = ("paragraph", "sentence")
#: The locator of a work that is cited as a whole: it is one short page, or we did not record the section.
WHOLE = "whole"

_LOCATOR = re.compile(r"(?P<section>[\w-]+)(?:\.(?P<first>\d{1,4})(?:-(?P<last>\d{1,4}))?)?")


class Section(NamedTuple):
    #: How many paragraphs or sentences it has, if they are counted.
    length: int = 0
    address: str | None = None


@dataclass(frozen=True, eq=False)
class Work:
    """The message `work-ID` is its short name, with `.entry`, `.seen`, and `.at-SECTION` for a named section."""

    id: str
    kind: str
    address: str | None
    sections: Mapping[str, Section]
    #: What is counted within a section.
    unit: str
    line: int

    @property
    def name(self) -> Message:
        return Message(f"work-{self.id}")

    @property
    def entry(self) -> Message:
        """What the work is."""
        return Message(f"work-{self.id}.entry")

    @property
    def seen(self) -> Message:
        """How we saw it."""
        return Message(f"work-{self.id}.seen")

    def section_name(self, section: str) -> Message:
        if section.isdecimal():
            return Message("cite-place.section", number=section)
        return Message(f"work-{self.id}.at-{section}")

    def messages(self) -> list[Message]:
        return [self.name, self.entry, self.seen, *map(self.section_name, self.sections)]


@dataclass(frozen=True)
class Citation:
    """A place in a work: a section, and perhaps a run of its paragraphs or sentences."""

    work: Work
    section: str = WHOLE
    #: The first and the last, counting from 1.
    span: tuple[int, int] | None = None

    @property
    def locator(self) -> str:
        """The place as a file of citations writes it."""
        return self.section + ("." + "-".join(map(str, dict.fromkeys(self.span))) if self.span else "")

    @property
    def place(self) -> Text | None:
        """The place in words. The whole of a work needs none."""
        if self.section == WHOLE:
            return None
        section = self.work.section_name(self.section)
        if not self.span:
            return section
        first, last = self.span
        numbers = f"{first}–{last}" if last > first else str(first)
        return Message(
            f"cite-within.{self.work.unit}", section=section, numbers=numbers, several=last > first
        )

    @property
    def text(self) -> Text:
        return Joined((self.work.name, self.place), ", ") if self.place else self.work.name

    @property
    def section_address(self) -> str | None:
        return None if self.section == WHOLE else self.work.sections[self.section].address

    @property
    def address(self) -> str | None:
        """The nearest that a link can get to the place."""
        return self.section_address or self.work.address


@cache
def bibliography() -> Mapping[str, Work]:
    """The works by id. Clear this cache to read an edited file again."""
    with opened(PATH) as root:
        return {name: _work(name, node) for name, node in root.entries().items()}


def find_citation(work_id: str, locator: str = WHOLE) -> Citation:
    """Raises `DurakError` unless the bibliography has the work, and the work has the place."""
    work = bibliography().get(work_id)
    if work is None:
        raise DurakError(Message("cite-no-work", work=clip(work_id)) + did_you_mean(work_id, bibliography()))
    if locator == WHOLE:
        return Citation(work)
    found = _LOCATOR.fullmatch(locator)
    if not found or found["section"] not in work.sections:
        known = ", ".join((*work.sections, WHOLE))
        raise DurakError(Message("cite-no-section", work=work.id, locator=clip(locator), known=known))
    section, length = found["section"], work.sections[found["section"]].length
    if not found["first"]:
        return Citation(work, section)
    first, last = int(found["first"]), int(found["last"] or found["first"])
    if not 1 <= first <= last <= length:
        raise DurakError(
            Message("cite-beyond-section", work=work.id, locator=locator, section=section, length=length)
        )
    return Citation(work, section, (first, last) if length > 1 else None)


def _work(name: str, node: Node) -> Work:
    fields = node.entries(("kind", "address", "sections", "counts"))
    if "kind" not in fields:
        raise node.fault(Message("cite-needs-key", key="kind"))
    address = fields["address"].text() if "address" in fields else None
    sections = fields["sections"].entries() if "sections" in fields else {}
    return Work(
        id=name,
        kind=fields["kind"].choice(KINDS),
        address=address,
        sections={key: _section(each, address) for key, each in sections.items()},
        unit=fields["counts"].choice(UNITS) if "counts" in fields else UNITS[0],
        line=node.key_line,
    )


def _section(node: Node, work_address: str | None) -> Section:
    if node.is_null:
        return Section()
    value = node.text()
    return (
        Section(length=int(value))
        if value.isdecimal()
        else Section(address=urljoin(work_address or "", value))
    )
