"""The glossary page, and the links to its terms from the rules."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import product
from pathlib import Path

from durak.language.catalog import Catalog, catalog
from durak.model.text import DEFAULT_LANGUAGE, LANGUAGES, LOCALES, Message, Text
from durak.site.content.faults import Fault, line_at
from durak.site.pages import bibliography
from durak.site.pages.blocks import Blocks
from durak.site.pages.extras import Extra
from durak.sources.bibliography import Citation
from durak.sources.citation_files import read_glossary
from durak.sources.files import SourcesError

_ENTRY = re.compile(r"^glossary-(group|term)-([\w-]+) *=", re.MULTILINE)
# A rule's text, or else a heading that begins a group of rules.
_RULE_OR_HEADING = re.compile(
    r'(<div class="rule(?: [^"]*)?"[^>]*>.*?</h3>\s*<p>)(.*?)(?=</p>)|<h[23]\b', re.DOTALL
)
_NOT_IN_FORCE = " data-off"
_MARKUP = r"<a\b.*?</a>|<[^>]*>|&#?\w+;"
# In the page itself, as a request for one line would delay the first paint.
_STYLE = (
    "<style>.md-typeset .rule a.term{color:inherit;text-decoration-style:dotted;"
    "text-decoration-color:var(--durak-muted)}"
    ".md-typeset .rule a.term:is(:hover,:focus){color:var(--durak-red);text-decoration-style:solid}"
    "@media print{.md-typeset .rule a.term{text-decoration:none}}</style>"
)


@dataclass(frozen=True)
class Term:
    id: str
    words: Text
    meaning: Text
    forms: Text  # Regular expressions; an empty one for a word too common or too ambiguous to link.


@dataclass(frozen=True)
class Group:
    id: str
    title: Text
    terms: list[Term]


def _file(lang: str) -> Path:
    return LOCALES / lang / "glossary.ftl"


def groups() -> list[Group]:
    """In the order of the default language's file, where a group's terms follow it."""
    found: list[Group] = []
    for kind, name in _ENTRY.findall(_file(DEFAULT_LANGUAGE).read_text(encoding="utf-8-sig")):
        if kind == "group":
            found.append(Group(name, Message(f"glossary-group-{name}"), []))
        else:
            words, meaning = Message(f"glossary-term-{name}"), Message(f"glossary-term-{name}.meaning")
            found[-1].terms.append(Term(name, words, meaning, Message("glossary-forms", term=name)))
    return found


@lru_cache(maxsize=len(LANGUAGES))
def _finder(messages: Catalog) -> tuple[re.Pattern[str], dict[str, Term]]:
    """A pattern that matches markup, or else a term; and the terms by the names of its groups."""
    lang = messages.lang
    linked = (term for group in groups() for term in group.terms if term.forms[lang])
    terms = {f"term{number}": term for number, term in enumerate(linked)}
    forms = "|".join(f"(?P<{name}>{term.forms[lang]})" for name, term in terms.items())
    return re.compile(rf"{_MARKUP}|(?<![\w-])(?:{forms})(?![\w-])", re.IGNORECASE | re.DOTALL), terms


def link_terms(markup: str, lang: str, url: str) -> str:
    """Link each term where the rules under one heading first use it. `url` is the glossary's."""
    pattern, terms = _finder(catalog(lang))
    seen: set[Term] = set()

    def link(found: re.Match[str]) -> str:
        term = terms.get(found.lastgroup or "")
        if term is None or term in seen:
            return found[0]
        seen.add(term)
        title = html.escape(term.meaning[lang])
        return f'<a class="term" href="{url}#{term.id}" title="{title}">{found[0]}</a>'

    def visit(found: re.Match[str]) -> str:
        nonlocal seen
        if found[1] is None:
            seen.clear()
            return found[0]
        # A reader sees one wording of a rule, and may not see the rule at all.
        before, (usual, *others) = set(seen), re.split("(?=<template)", found[2])
        linked = pattern.sub(link, usual)
        after = before if _NOT_IN_FORCE in found[1] else set(seen)
        for wording in others:
            seen = set(before)
            linked += pattern.sub(link, wording)
        seen = after
        return found[1] + linked

    return _RULE_OR_HEADING.sub(visit, markup)


def _citations() -> dict[str, list[Citation]]:
    return read_glossary([term.id for group in groups() for term in group.terms])


def glossary(blocks: Blocks) -> str:
    cited, link = _citations(), partial(bibliography.link, blocks)
    return "\n\n".join(
        f"## {group.title[blocks.lang]} {{#words-{group.id}}}\n\n"
        + blocks.render("reference.html", "terms", terms=group.terms, cited=cited, link=link)
        for group in groups()
    )


def _finish(blocks: Blocks, markup: str) -> str:
    page = blocks.project.docs / blocks.lang / "glossary.md"
    if not blocks.page.rules or page not in blocks.project.pages:
        return markup
    return link_terms(markup, blocks.lang, blocks.url(page)).replace("</head>", f"{_STYLE}</head>", 1)


def _faults() -> Iterator[Fault]:
    source = _file(DEFAULT_LANGUAGE).read_text(encoding="utf-8-sig")
    if (first := _ENTRY.search(source)) and first[1] == "term":
        yield Fault(
            _file(DEFAULT_LANGUAGE), line_at(source, first.start()), Message("page-term-outside-group")
        )
        return
    try:
        _citations()
    except SourcesError as error:
        yield Fault(error.path, error.line, error.cause)
    for term, lang in product((term for group in groups() for term in group.terms), LANGUAGES):
        try:
            re.compile(term.forms[lang])
        except re.error as error:
            source = _file(lang).read_text(encoding="utf-8-sig")
            cause = Message("page-bad-forms", term=term.id, error=error.msg)
            yield Fault(_file(lang), line_at(source, source.find(f"[{term.id}]")), cause)


EXTRA = Extra(macros={"glossary": glossary}, faults=_faults, finish=_finish)
