"""The bibliography's page, and links to it."""

from urllib.parse import unquote

from markupsafe import Markup

from durak.site.content.outline import Outline
from durak.site.pages.blocks import Blocks
from durak.site.pages.extras import Extra
from durak.sources.bibliography import KINDS, WHOLE, Citation, Work, bibliography, find_citation


def listed_works(blocks: Blocks) -> str:
    """Every work under the heading of its kind. A work's id is its anchor."""
    parts = []
    for kind in KINDS:
        if works := [work for work in bibliography().values() if work.kind == kind]:
            parts.append(f"## {blocks.render('bibliography.html', 'kind', kind=kind)} {{#kind-{kind}}}")
            parts.append(blocks.render("bibliography.html", "works", works=works, readable=unquote))
    return "\n\n".join(parts)


def cite(blocks: Blocks, work: str, place: str = WHOLE, text: str = "") -> str:
    """A citation within a sentence. `text` stands in for the work's short name."""
    return str(link(blocks, find_citation(work, place), text))


def mention(blocks: Blocks, work: str, place: str = WHOLE, text: str = "") -> str:
    """As `cite`, but with the place in brackets, so that the sentence can go on."""
    return str(link(blocks, find_citation(work, place), text, bracketed=True))


def link(blocks: Blocks, citation: Citation, name: str = "", *, bracketed: bool = False) -> Markup:
    """The work's name leads to its entry, and a section that has an address leads there."""
    return Markup(
        blocks.render(
            "bibliography.html",
            "citation",
            citation=citation,
            bracketed=bracketed,
            name=name or citation.work.name[blocks.lang],
            entry=entry_address(blocks, citation.work),
        )
    )


def entry_address(blocks: Blocks, work: Work) -> str | None:
    """On a site without the bibliography, the work's own address, if it has one."""
    page = blocks.project.bibliography_page(blocks.lang)
    return f"{blocks.url(page)}#{work.id}" if page else work.address


def _check_cite(page: Outline, work: str, place: str = WHOLE, text: str = "") -> None:
    page.works.add(find_citation(work, place).work.id)


EXTRA = Extra(
    macros={"bibliography": listed_works, "cite": cite, "mention": mention},
    checks={"cite": _check_cite, "mention": _check_cite},
)
