"""A clause: one part of a rule or of a name's story, with where it comes from. Marks are derived from clauses."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from durak.games.core.options import spell_value
from durak.model.text import Message
from durak.sources.bibliography import Citation

#: `stated`: a work says so. `reading`: we decided it. `untraced`: it is reported, but we cannot say where.
#: `assumed`: it goes without saying. `coined`: we made up or inferred a name.
KINDS = ("stated", "reading", "untraced", "assumed", "coined")

Provenance = Literal["source", "outside", "reading"]

#: What a work's word is worth, by the work's kind, best first. Any other kind's is `outside`.
_STATED_MARKS = ("source", "outside", "program")
_MARK_OF_WORK = {"text": "source", "program": "program"}
_PROVENANCE: dict[str, Provenance] = {"source": "source", "outside": "outside", "program": "outside"}


@dataclass(frozen=True)
class Reading:
    """Something we decided where the sources are silent, damaged or ambiguous."""

    id: str

    @property
    def text(self) -> Message:
        return Message(f"reading-{self.id}")

    @property
    def reason(self) -> Message:
        return Message(f"reading-{self.id}.reason")


@dataclass(frozen=True, eq=False, kw_only=True)
class Clause:
    kind: str
    #: In our own words, what is stated and what is left open. A reading may do without.
    note: Message | None
    reading: Reading | None
    #: Where it is stated; for a reading, the passages that leave it open.
    citations: tuple[Citation, ...]
    #: Options, each with the values under which the clause holds, as a replay file spells them.
    when: Mapping[str, tuple[str, ...]]
    path: Path
    line: int

    @property
    def mark(self) -> str:
        """`source`, `outside` or `program` for what is stated, by the best of its works; otherwise its kind."""
        if self.kind != "stated":
            return self.kind
        marks = (_MARK_OF_WORK.get(each.work.kind, "outside") for each in self.citations)
        return min(marks, key=_STATED_MARKS.index)

    def holds(self, settings: Mapping[str, object]) -> bool:
        return all(
            name in settings and spell_value(settings[name]) in values for name, values in self.when.items()
        )

    def messages(self) -> list[Message]:
        own = [self.note] if self.note else []
        return [self.reading.text, self.reading.reason, *own] if self.reading else own


def marks(clauses: Sequence[Clause]) -> tuple[str, ...]:
    """Each mark once. A wording with several is mixed."""
    return tuple(dict.fromkeys(clause.mark for clause in clauses))


def provenance(clauses: Sequence[Clause]) -> Provenance:
    """One word for a whole wording: that of its first clause, its main point. What no work states is ours."""
    return _PROVENANCE.get(clauses[0].mark, "reading") if clauses else "reading"
