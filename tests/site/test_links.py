import pytest

from durak.site.build.links import Links

FILES = {"index.html", "games/x/index.html", "assets/a b.png"}


def faults(tmp_path, markup, source="", left_out=()):
    (tmp_path / "x.md").write_text(source)
    links = Links()
    links.add("index.html", tmp_path / "index.md", '<h2 id="игры">')
    links.add("games/x/index.html", tmp_path / "x.md", '<h3 id="common.beat">' + markup)
    return [(fault.line, fault.cause.en) for fault in links.faults(FILES, left_out)]


@pytest.mark.parametrize(
    "markup",
    [
        '<a href="../..">',
        '<a href="../../#%D0%B8%D0%B3%D1%80%D1%8B">',
        '<a href="./?q=1#common.beat">',
        '<img src="../../assets/a%20b.png">',
        '<a href="https://example.org/#nowhere">',
        '<code>&lt;a href="nowhere"&gt;</code> <!-- <a href="nowhere"> -->',
    ],
)
def test_sound_links_pass(tmp_path, markup):
    assert faults(tmp_path, markup) == []


@pytest.mark.parametrize(
    "markup",
    [
        "<a href='y.md'>",
        '<img src="a.png">',
        '<a href="/games/x/">',
        '<a href="../../../">',
        '<script src="a.js"></script>',
    ],
)
def test_a_link_to_nothing_is_broken(tmp_path, markup):
    [(_, cause)] = faults(tmp_path, markup)
    assert cause.startswith("broken link")


def test_a_broken_anchor_is_reported_on_its_own_line_not_on_one_that_begins_alike(tmp_path):
    source = "[sound](#common.beat)\n\n[broken](#common)\n"
    assert faults(tmp_path, '<a href="#common">', source) == [(3, "broken anchor: this page has no #common")]


def test_a_draft_excuses_links_to_what_it_leaves_out_and_no_others(tmp_path):
    markup = '<a href="s-par.md#any"><a href="#deal-3"><a href="other.md">'
    [(_, cause)] = faults(tmp_path, markup, left_out={"s-par", "deal"})
    assert "other.md" in cause


@pytest.mark.parametrize("written", ["### Beating {#common.beat}", '<span id="common.beat"></span>'])
def test_an_anchor_that_a_page_has_twice_is_reported_where_it_was_written(tmp_path, written):
    source = f"[a link](#common.beat)\n\n{written}\n"
    assert faults(tmp_path, '<span id="common.beat">', source) == [
        (3, "two things on this page have the anchor #common.beat")
    ]
