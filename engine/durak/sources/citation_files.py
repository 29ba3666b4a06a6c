"""Reading a file of citations: a game's own in `games/`, or one in `shared/` that games include."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from durak.model.errors import DurakError
from durak.model.text import Message, either
from durak.replays.nodes import Node
from durak.sources.bibliography import WHOLE, Citation, find_citation
from durak.sources.clauses import KINDS, Clause, Reading
from durak.sources.files import FOLDER, opened

#: Clauses by the id of a rule, or of a name's message.
Cited = Mapping[str, tuple[Clause, ...]]

GLOSSARY = FOLDER / "glossary.yaml"

_NEED_A_PLACE = ("stated", "reading", "coined")


@dataclass(frozen=True)
class CitationFile:
    path: Path
    includes: tuple[Path, ...]
    names: Cited
    rules: Cited

    def clauses(self) -> list[Clause]:
        found = (clause for cited in (self.names, self.rules) for each in cited.values() for clause in each)
        return list(dict.fromkeys(found))


def game_file(game_id: str) -> Path:
    return FOLDER / "games" / f"{game_id}.yaml"


def every_file() -> list[CitationFile]:
    return [read_file(path) for path in sorted(FOLDER.glob("*/[!.]*.yaml"))]


@cache
def read_file(path: Path) -> CitationFile:
    """Clear this cache to read edited files again."""
    with opened(path) as root:
        fields = root.entries(
            ("names", "rules") if path.parent.name == "shared" else ("include", "names", "rules")
        )
        return CitationFile(
            path,
            includes=tuple(map(_shared_file, fields["include"].texts())) if "include" in fields else (),
            names=_cited(fields["names"], path) if "names" in fields else {},
            rules=_cited(fields["rules"], path) if "rules" in fields else {},
        )


def read_glossary(terms: Collection[str]) -> dict[str, list[Citation]]:
    """Where each term is used. Raises `SourcesError` if the file names a term that is not among these."""
    with opened(GLOSSARY) as root:
        return {
            term: [place.read(_statement) for place in places.texts()]
            for term, places in root.entries(tuple(terms)).items()
        }


def _shared_file(node: Node) -> Path:
    known = {path.stem: path for path in sorted(FOLDER.glob("shared/[!.]*.yaml"))}
    return known[node.choice(known)]


def _cited(node: Node, path: Path) -> Cited:
    """A key may list several ids, and an id may stand in several keys. Its clauses keep the file's order."""
    cited: dict[str, tuple[Clause, ...]] = {}
    for key, listed in node.entries().items():
        clauses = tuple(_clause(each, path) for each in listed.items())
        if not clauses:
            raise listed.fault(Message("cite-no-clauses"))
        for name in key.replace(",", " ").split():
            cited[name] = (*cited.get(name, ()), *clauses)
    return cited


def _clause(node: Node, path: Path) -> Clause:
    fields = node.entries((*KINDS, "at", "when", "note"))
    kinds = [kind for kind in KINDS if kind in fields]
    if len(kinds) != 1:
        raise node.fault(Message("cite-one-kind", kinds=either(KINDS)))
    (kind,) = kinds
    name = fields[kind].text()
    if "note" in fields and kind != "reading":
        raise fields["note"].fault(Message("cite-note-twice", kind=kind))
    places = fields["at"].texts() if "at" in fields else []
    if not places and kind in _NEED_A_PLACE:
        raise node.fault(Message("cite-needs-key", key="at"))
    note = fields.get("note") if kind == "reading" else fields[kind]
    when = fields["when"].entries() if "when" in fields else {}
    return Clause(
        kind=kind,
        note=Message(f"note-{note.text()}") if note else None,
        reading=Reading(name) if kind == "reading" else None,
        citations=tuple(place.read(_statement if kind == "stated" else _citation) for place in places),
        when={option: tuple(each.text() for each in values.texts()) for option, values in when.items()},
        path=path,
        line=node.line,
    )


def _citation(written: str) -> Citation:
    work, _, locator = written.partition(" ")
    citation = find_citation(work, locator.strip() or WHOLE)
    if not locator:
        raise DurakError(
            Message("cite-no-locator", work=work, known=", ".join((*citation.work.sections, WHOLE)))
        )
    return citation


def _statement(written: str) -> Citation:
    """A place that is said to state something. In one of the three texts it must be exact."""
    citation = _citation(written)
    work, section = citation.work, citation.section
    if work.kind == "unseen":
        raise DurakError(Message("cite-unseen", work=work.id))
    if work.kind == "text" and (
        section == WHOLE or (work.sections[section].length > 1 and not citation.span)
    ):
        raise DurakError(Message("cite-inexact", written=written))
    return citation
