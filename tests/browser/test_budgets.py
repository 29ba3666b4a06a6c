"""How long the pages are, what they weigh, and what fits on a small screen."""

import gzip
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from durak.games import GAMES

PHONE, DESKTOP = {"width": 390, "height": 720}, {"width": 1366, "height": 900}
SHORT_SCREENS = [{"width": 375, "height": 553}, {"width": 844, "height": 340}]
PREFIXES = ["", "ru/"]

HEIGHT = "document.documentElement.scrollHeight"
SCENE = re.compile(r'<figure class="dv" id="([^"]+)".*?--narrow:([\d.]+);.*?--letters:(\d+)')
# Opens an example, and names whatever part of it a reader would have to scroll for.
OUT_OF_SIGHT = """async (id) => {
  const frame = () => new Promise(requestAnimationFrame), figure = document.getElementById(id);
  history.replaceState(null, '', '#');
  location.hash = `${id}-0`;
  do await frame(); while (!figure.contains(document.activeElement) || !figure.dataset.step);
  await frame();
  await frame();
  const top = Math.max(0, document.querySelector('.bar').getBoundingClientRect().bottom);
  const fits = (box, bottom = innerHeight) => box.top >= top - 1 && box.bottom <= Math.min(bottom, innerHeight) + 2;
  const parts = [...figure.querySelectorAll('.dv-table, .dv-scene > :is(.dv-bar, .dv-ask)')];
  const cut = parts.filter((part) => !fits(part.getBoundingClientRect())).map((part) => part.className);
  for (const step of figure.querySelectorAll('.dv-steps > li')) {
    const sentence = new Range(), after = step.querySelector('.dv-rules, .dv-comment');
    sentence.selectNodeContents(step);
    if (after) sentence.setEndBefore(after);
    if (!sentence.toString().trim()) continue;
    if (!fits(sentence.getBoundingClientRect(), step.getBoundingClientRect().bottom)) cut.push(sentence.toString());
  }
  const card = parseFloat(getComputedStyle(figure.querySelector('.dv-table')).fontSize);
  return card < 23.9 ? [...cut, `cards of ${card} px`] : cut;
}"""


@pytest.fixture
def page(browser):
    with browser.new_page(viewport=DESKTOP, reduced_motion="reduce") as page:
        yield page


@pytest.mark.parametrize("prefix", PREFIXES)
def test_throw_in_durak_gets_from_the_top_of_its_page_to_the_end_of_the_game_in_a_few_screens(
    page, site_url, prefix
):
    page.goto(f"{site_url}{prefix}games/podkidnoy/")
    last_rule = page.locator(".rule:has([id='durak.epaulettes'])")
    for screen, most in [(DESKTOP, 3000), (PHONE, 4500)]:
        page.set_viewport_size(screen)
        assert last_rule.evaluate("rule => scrollY + rule.getBoundingClientRect().bottom") <= most


@pytest.mark.parametrize("path", ["games/podkidnoy/", "disputes/", "puzzles/"])
def test_a_long_page_is_under_10000_px_on_a_desktop_and_loads_under_100_kb_in_russian(
    page, site_url, site_dir, path
):
    page.goto(site_url + path)
    assert page.evaluate(HEIGHT) < 10_000
    loaded = set()
    page.on("request", lambda request: loaded.add(urlsplit(request.url.removeprefix(site_url)).path))
    page.goto(f"{site_url}ru/{path}")
    page.locator(".one-table .dv-card").first.wait_for()
    assert page.evaluate(HEIGHT) < 10_000
    for rule in page.locator(".rule:visible h3").all():  # Reading the rules brings each one's example.
        rule.dispatch_event("click")
    expect(page.locator("[aria-busy]")).to_have_count(0)
    files = [site_dir / (name + "index.html" * name.endswith("/")) for name in loaded]
    assert any("examples" in file.parts for file in files)
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) <= 100_000


def hardest_to_fit(html):
    """The example with the tallest table, and the one with the longest sentence."""
    scenes = SCENE.findall(html)
    return {max(scenes, key=lambda scene: float(scene[measure]))[0] for measure in (1, 2)}


def test_the_table_its_buttons_and_each_step_s_sentence_fit_on_a_short_screen(page, site_url, site_dir):
    """In Russian, whose sentences are the longer."""
    cut = {}
    for path in [*(f"ru/games/{game}/" for game in GAMES), "ru/disputes/", "ru/puzzles/", "ru/start/"]:
        page.set_viewport_size(SHORT_SCREENS[0])
        page.goto(site_url + path)
        examples = hardest_to_fit((site_dir / path / "index.html").read_text(encoding="utf-8"))
        for screen in SHORT_SCREENS:
            page.set_viewport_size(screen)
            for example in examples:
                cut[path, example, screen["width"]] = page.evaluate(OUT_OF_SIGHT, example)
    assert {where: what for where, what in cut.items() if what} == {}
