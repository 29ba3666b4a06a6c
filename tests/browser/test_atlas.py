"""The Атласные pack: what the build makes of Debian's sheets, and the reader's choice."""

import gzip
from xml.etree import ElementTree

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from durak.site.pages.atlas import EXTRA

installed = pytest.mark.skipif(not EXTRA.assets(), reason="gnome-cards-data is not installed")
PAGE = "games/krugovoy/index.html#full-deal-1"
FACE = "#full-deal .dv-card:not(:empty)"
PICTURES = """nodes => Promise.all(nodes.map(async (node) => {
    const image = new Image();
    image.src = getComputedStyle(node).backgroundImage.slice(5, -2);
    await image.decode();
    return [node.dataset.card, image.src.split("/atlas/")[1]];
}))"""


def test_without_the_package_the_build_adds_nothing(monkeypatch, tmp_path):
    monkeypatch.setenv("DURAK_CARDS_DATA", str(tmp_path))
    assert not EXTRA.assets()
    assert not EXTRA.files(None)


@pytest.mark.parametrize("sheet", [b"text", *(gzip.compress(svg, mtime=0) for svg in (b"<svg", b"<svg/>"))])
def test_a_damaged_sheet_is_named(monkeypatch, tmp_path, sheet):
    sheets = ["aisleriot/cards/atlasnye.svgz", "aisleriot/cards/Атласные.svgz"]
    for name in [*sheets, "doc/gnome-cards-data/copyright", "common-licenses/GPL-3"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(sheet)
    monkeypatch.setenv("DURAK_CARDS_DATA", str(tmp_path))
    with pytest.raises(SystemExit, match=r"atlasnye\.svgz: not a sheet"):
        EXTRA.files(None)


@installed
def test_each_of_54_cards_is_a_picture_complete_in_itself_and_the_licence_comes_too():
    files = EXTRA.files(None)
    pictures = {name: ElementTree.fromstring(data) for name, data in files.items() if name.endswith(".svg")}
    assert len(pictures) == 2 * 54
    for name, picture in pictures.items():
        ids = {f"#{part.get('id')}" for part in picture.iter()}
        assert {use.get("{http://www.w3.org/1999/xlink}href") for use in picture.findall(".//{*}use")} <= ids
        assert f"#{name.split('/')[-1].removesuffix('.svg')}" in ids
    assert b"GNU GENERAL PUBLIC LICENSE" in files["assets/atlas/LICENCE.txt"]


@installed
@pytest.mark.parametrize("place", ["sub-path", "file"])
def test_the_pack_is_fetched_only_when_chosen_and_the_choice_is_kept(browser, site_dir, site_url, place):
    root = site_url if place == "sub-path" else site_dir.as_uri() + "/"
    with browser.new_context(viewport={"width": 360, "height": 800}, reduced_motion="reduce") as context:
        page, asked = context.new_page(), []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(root + PAGE)
        page.locator("#full-deal .atlas-open").press("Enter")
        assert {url.split("/atlas/")[1] for url in asked if "/atlas/" in url} == {"choice.css", "choice.js"}
        expect(page.locator("#atlas-choice")).to_contain_text("Vincent Bermel")
        expect(page.locator("#atlas-choice a")).to_have_attribute("href", root + "assets/atlas/LICENCE.txt")
        assert Axe().run(page, context="#atlas-choice").violations_count == 0
        page.keyboard.press("Tab")
        page.keyboard.press("ArrowDown")

        for lang, folder in (("en", ""), ("ru", "ru/")):
            if folder:
                page.goto(root + folder + PAGE)
            expect(page.locator(FACE).first).to_have_css("background-repeat", "no-repeat")
            pictures = dict(page.eval_on_selector_all(FACE, PICTURES))
            assert pictures["K♥"] == f"{lang}/heart_king.svg"
            assert pictures["A♣"] == f"{lang}/club_1.svg"
            expect(page.locator("#full-deal [data-card='Q♠'] text")).to_be_visible()
            assert page.evaluate("document.documentElement.scrollWidth") <= 360

        page.click("#full-deal .atlas-open")
        page.get_by_label("Простые").check()
        expect(page.locator(FACE).first).to_have_css("background-repeat", "repeat")
