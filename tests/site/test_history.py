"""The timeline and the glossary lead to their sources."""

import html
import re
from types import SimpleNamespace

import pytest

from durak.site.build import checks
from durak.site.build.timeline_checks import check_timelines
from durak.site.content.outline import Outline
from durak.site.pages import glossary
from durak.sources import citation_files
from durak.sources.bibliography import bibliography

PAGE = """\
Not in the timeline
:   Needs no citation.

<div class="timeline" markdown>

1830
:   {{ cite("pushkin-onegin", "chapter-7") }}.

1831 {.claim}
:   ENTRY

1834
:   {{ cite("gogol-two-ivans", "chapter-6") }}.

</div>

{{ cite("compilation", "1.1") }}
"""
ENTRY_LINE = 10


def page_with(tmp_path, entry):
    path = tmp_path / "en" / "history.md"
    path.parent.mkdir()
    path.write_text(PAGE.replace("ENTRY", entry))
    return path


@pytest.mark.parametrize(
    "entry",
    [
        '{{ cite("compilation", "2.2") }}',
        "On the second line,\n    {{ mention('compilation', place='2.2', text='it') }}.",
        'In a second paragraph.\n\n    {{ cite("compilation", "2.2") }}',
        '{{ cite("rozaliev-1995", "whole") }}',
    ],
)
def test_an_entry_that_cites_a_place_passes(tmp_path, entry):
    assert not list(check_timelines(page_with(tmp_path, entry)))


@pytest.mark.parametrize(
    "entry",
    [
        "Somebody says so.",
        "[A link](bibliography.md#compilation) by hand.",
        '{{ cite("compilation") }}',
        '{{ cite("compilation", text="2.2") }}',
        '{{ cite("compilation", "whole") }}',
        '<!-- {{ cite("compilation", "2.2") }} -->',
        '{# {{ cite("compilation", "2.2") }} #}',
        'The first of two under one date.\n:   {{ cite("compilation", "2.2") }}',
    ],
)
def test_an_entry_that_cites_no_place_is_told_with_its_line(tmp_path, entry):
    (fault,) = check_timelines(page_with(tmp_path, entry))
    assert fault.line == ENTRY_LINE
    assert fault.cause.en.startswith("this entry of the timeline cites no place")


def test_the_build_checks_the_timelines(tmp_path, monkeypatch):
    for slow in (
        "check_messages",
        "check_replays",
        "check_addresses",
        "check_works_cited",
        "check_examples_shown",
    ):
        monkeypatch.setattr(checks, slow, lambda *_: ())
    path = page_with(tmp_path, "Somebody says so.")
    project = SimpleNamespace(docs=tmp_path, pages={path: Outline(path, None)}, games=())
    assert (path, ENTRY_LINE) in [(fault.path, fault.line) for fault in checks.check_site(project)]


@pytest.mark.parametrize("prefix", ["", "ru/"])
def test_every_entry_links_to_the_bibliography_and_no_literary_work_is_left_out(site_dir, prefix):
    page = (site_dir / prefix / "history/index.html").read_text()
    entries = re.findall(r"<dd>.*?</dd>", page, re.DOTALL)
    cited = [re.findall(r'href="\.\./bibliography/#([\w-]+)"', entry) for entry in entries]
    assert all(cited)
    literature = {work.id for work in bibliography().values() if work.kind == "literature"}
    assert literature <= {work for works in cited for work in works}


def test_a_mention_has_its_place_in_brackets_and_a_term_has_it_after_a_comma(site_dir):
    history, terms = (
        html.unescape((site_dir / name / "index.html").read_text()) for name in ("history", "glossary")
    )
    assert "Eugene Onegin</a> (chapter 7, stanza XVIII): the old master" in history
    fofan = terms.partition('<div id="fofan">')[2].partition("</div>")[0]
    assert 'bibliography/#compilation">The compilation</a>, §5, para. 4.' in fofan


@pytest.mark.parametrize(
    ("line", "cause"), [("fofann: compilation 5.4", "fofann"), ("fofan: compilation 5.9", "has no place 5.9")]
)
def test_a_slip_in_the_glossary_s_citations_is_told_with_its_line(tmp_path, monkeypatch, line, cause):
    path = tmp_path / "glossary.yaml"
    path.write_text(f"list: compilation 1.1\n{line}\n")
    monkeypatch.setattr(citation_files, "GLOSSARY", path)
    (fault,) = glossary.EXTRA.faults()
    assert (fault.path, fault.line) == (path, 2) and cause in fault.cause.en
