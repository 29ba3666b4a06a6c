"""The Play page on the real runtime. That is slow to start, so the tests share one page where they can."""

import base64
import re
import subprocess
import sys
import zlib
from itertools import combinations

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from durak.games import FAMILIES, GAMES
from durak.replays import load, verify

# The worker's engine, with chance taken out of it, and an expert who does not stop to think.
SEEDED = """import random
from durak.computer.expert import Effort
rng = random.Random()
host = Host(viewer_html, rng, Effort(playing=1, solving=1, breadth=1))
lambda asked: rng.seed(3) or host.answer(asked)"""
SETTLED = ".pl-game:not([hidden], [aria-busy=true], [data-waits=computer])"
# Follows the hints to the end of the game, pressing what a player would.
PLAY_OUT = """async (settled) => {
  const one = (selector) => document.querySelector(selector), game = one('.pl-game');
  const settle = async () => { while (!one(settled)) await new Promise((done) => setTimeout(done)); };
  for (let turn = 0; turn < 600 && game.dataset.waits != 'nobody'; turn++) {
    one(game.dataset.waits == 'hand-over' ? '[data-act=reveal]' : '[data-act=hint]').click();
    await settle();
    const hint = one('.pl-advice b')?.textContent.toLowerCase();
    if (!hint) continue;
    for (const card of [...game.querySelectorAll('button[data-pick=hinted]')]) if (one(settled)) card.click();
    const named = [...game.querySelectorAll('.pl-moves .pl-main')];
    if (one(settled)) (named.find((move) => hint.endsWith(move.textContent.toLowerCase() + '.')) || named[0]).click();
    await settle();
  }
}"""
BOUT = """\
format: 2
game: perevodnoy
title: <img src=x onerror=alert(1)>
seats: [S, N]
position: {trump: ♦, hands: {S: 7♣ 7♥ 9♠ J♠ A♠, N: 6♣ 7♠ 6♦ K♥ Q♥}}
steps:
  - S lead 7♣ 7♥
"""


@pytest.fixture(scope="module")
def open_page(browser, site_dir, site_url):
    if not (site_dir / "assets/play/runtime.json").exists():
        pytest.skip("The site was built without Pyodide: install npm.")
    contexts, errors = [], []
    worker = (site_dir / "assets/play/worker.js").read_text().replace("Host(viewer_html).answer", SEEDED)

    def opened(path):
        context = browser.new_context(reduced_motion="reduce", has_touch=True)
        contexts.append(context)
        context.set_default_timeout(120_000)
        context.route(
            "**/play/worker.js", lambda route: route.fulfill(body=worker, content_type="text/javascript")
        )
        context.add_init_script("localStorage.setItem('durak.play.pace', 0)")
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(path if "://" in path else site_url + path)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture(scope="module")
def page(open_page):
    return open_page("play/")


def deal(page, game, against="computer", players=None):
    if page.is_visible("[data-act=new]"):
        page.click("[data-act=new]")
    page.select_option("[name=game]", game)
    if players:
        page.select_option(".pl-setup:not([hidden]) [data-players]", str(players))
    page.check(f"[value={against}]")
    page.click("#pl form .pl-main")
    page.wait_for_selector(SETTLED)


def referee(page, text):
    page.fill("textarea", text)
    page.click("#pl-referee .pl-main")
    return page.wait_for_selector("#pl-referee .pl-notice").inner_text()


def play_on(page, step, text=BOUT):
    referee(page, text)
    address = page.url
    page.locator("#replay .dv-moves a").nth(step).click()
    assert page.evaluate("location.href") == address, "The address of a step would not hold the replay."
    # A click would have the guard against double taps drop a quick tap on a card that lands in the same spot.
    page.press("#replay .pl-on", "Enter")
    page.wait_for_selector(SETTLED)


def card(page, name):
    return page.locator(f".pl-picks [data-value='{name}']")


def press(page, name):
    card(page, name).tap(position={"x": 10, "y": 20})
    page.wait_for_selector(SETTLED)


def table(page):
    return page.get_attribute(".pl-felt .dv-table", "aria-label")


def log(page):
    return page.inner_text(".pl-log")


def link(content):
    return "#replay=" + base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


@pytest.mark.parametrize("family", FAMILIES)
def test_a_whole_game_is_played_through_the_page_and_its_file_passes_the_check(page, family, tmp_path):
    game = {"round": "krugovoy", "pile": "navalka", "bout": "perevodnoy", "shedding": "shithead"}.get(
        family, "skitgubbe"
    )
    assert GAMES[game].family == family
    deal(page, game)
    page.evaluate(PLAY_OUT, SETTLED)
    expect(page.locator(".pl-felt .dv-ribbon")).to_contain_text("Game over")
    with page.expect_download() as saved:
        page.click("[data-act=save]")
    saved.value.save_as(file := tmp_path / saved.value.suggested_filename)
    subprocess.run([sys.executable, "-m", "durak", "check", file], check=True)
    moments = verify(load(file)).moments
    assert moments[-1].state.over
    assert len(moments) == page.locator(".pl-log p").count()


def test_playable_cards_are_marked_and_a_wrong_one_gets_its_rule(page, site_url):
    play_on(page, 1)
    marked = page.locator("button[data-pick=open]").evaluate_all(
        "all => all.map((each) => each.dataset.value)"
    )
    assert set(marked) == {"7♠", "6♦", "K♥", "Q♥"}
    before = table(page)
    press(page, "6♣")
    expect(page.locator(".pl-advice")).to_contain_text("The six of clubs is lower than")
    assert page.locator(".pl-advice a").evaluate("a => a.href") == site_url + "games/perevodnoy/#common.beat"
    assert table(page) == before
    assert Axe().run(page).response["violations"] == []


def test_a_card_that_beats_two_waits_for_its_target_and_undo_brings_it_back(page):
    play_on(page, 1)
    before = table(page)
    press(page, "6♦")
    assert table(page) == before
    press(page, "7♥")
    assert "North beats the seven of hearts" in log(page)
    page.click("[data-act=undo]")
    page.wait_for_selector(SETTLED)
    assert table(page) == before
    assert "beats" not in log(page)


def test_several_cards_are_played_by_keyboard(page):
    play_on(page, 0)
    for key in ("Home", "Space", "Escape"):
        page.keyboard.press(key)
    expect(page.locator(".pl-picks [aria-pressed=true]")).to_have_count(0)
    for key in ("Space", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    page.wait_for_selector(SETTLED)
    assert re.search("South leads the seven.* and ", log(page))
    assert page.evaluate("!!document.activeElement.closest('.pl-game')")


def test_friends_cards_are_hidden_until_the_device_is_handed_over(page):
    deal(page, "podkidnoy", "friends")
    faces = page.locator(".pl-felt [data-at^=hand]:not([data-card=''])")
    expect(faces).to_have_count(0)
    page.keyboard.press("Enter")
    expect(faces).to_have_count(6)
    page.locator("button[data-pick=open]").first.press("Enter")
    if page.is_visible("[data-word=lead]"):
        page.click("[data-word=lead]")
    page.wait_for_selector(".pl-curtain")
    expect(faces).to_have_count(0)


def test_the_referee_shows_text_as_text_and_a_fault_at_its_line(page):
    assert referee(page, BOUT).startswith("Verified")
    assert page.inner_text("#replay .dv-title") == "<img src=x onerror=alert(1)>"
    referee(page, BOUT.replace("format: 2", "source: Game #3"))
    expect(page.locator("#pl-referee .pl-notice").last).to_contain_text("Line 1. Warning: “#3”")
    fault = referee(page, BOUT + "  - <img src=x> take\n")
    assert fault.startswith("Line 8.")
    assert "<img src=x> take" in fault
    assert page.locator(".pl img").count() == 0
    page.set_input_files(
        "#pl-referee [type=file]",
        {"name": "a.yaml", "mimeType": "text/plain", "buffer": BOUT.encode("utf-16")},
    )
    expect(page.locator("#replay .dv-count")).to_have_text("0/1")


def test_play_goes_on_from_an_example_s_step_and_survives_a_reload(open_page):
    page = open_page("ru/games/krugovoy/")
    loaded = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert {name.rpartition("/")[2] for name in loaded if "/play/" in name} == {"links.css", "links.js"}
    assert page.get_attribute(".pl-this a", "href").endswith("/ru/play/?game=krugovoy")
    page.locator(".examples > a").first.click()
    example = page.locator(".one-table .dv")
    example.locator(".dv-moves a:not(.dv-refuse, .dv-start, .dv-note, .dv-try)").first.click()
    on_table = re.search(r"На столе: [^.]+", example.locator(".dv-table").get_attribute("aria-label"))[0]
    example.locator(".pl-on").click()
    page.wait_for_selector(".pl-progress progress")
    page.wait_for_selector(SETTLED)
    assert on_table in table(page)
    page.locator("button[data-pick=open], .pl-moves .pl-main").first.press("Enter")
    page.wait_for_selector(SETTLED)
    before = table(page), log(page)
    page.reload()
    page.wait_for_selector(SETTLED)
    assert (table(page), log(page)) == before


def test_a_bad_link_gets_a_clear_message(open_page):
    page = open_page("play/?game=polsky")
    assert page.input_value("[name=game]") == "polsky"
    whole = link(BOUT.encode())
    for fragment, message in (
        (whole[:-9], "damaged"),
        (link(bytes(20_000_000)), "too large"),
        (whole[:30] + whole[30:].swapcase(), "damaged"),
        ("#replay=" + "A" * 40_000, "too large"),
        ("#replay=<img src=x>", "damaged"),
    ):
        page.evaluate("(fragment) => { location.hash = fragment; }", fragment)
        expect(page.locator("#pl-referee .pl-bad")).to_contain_text(message)


def test_from_a_file_the_page_says_that_it_needs_a_server(open_page, site_dir):
    page = open_page((site_dir / "play/index.html").as_uri())
    assert "needs a web server" in page.inner_text("#pl .pl-bad")
    assert page.locator(".pl-form button:enabled").count() == 0


@pytest.mark.parametrize(("game", "stocks"), [("s-par", 1), ("redudu", 3)])
def test_the_card_under_each_stock_lies_face_up(page, game, stocks):
    deal(page, game)
    face_up = page.locator(".pl-felt :is([data-at=stock], [data-at^=stocks]):not(:empty)")
    expect(face_up).to_have_count(stocks)


def test_shithead_says_what_its_first_move_is_for(page):
    deal(page, "shithead")
    expect(page.locator(".pl-prompt")).to_have_text("Your move. Choose three cards to lie face up.")


def position(hands, steps="", game="podkidnoy"):
    return f"format: 2\ngame: {game}\nseats: [S, N]\nposition: {{trump: ♦, hands: {{{hands}}}}}\nsteps: [{steps}]"


def double_tap(page, target):
    """The second half comes once the first has been answered."""
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 15, box["y"] + 20)
        page.wait_for_selector(SETTLED)


def test_the_last_card_is_seen_and_the_next_deal_keeps_the_score(page):
    play_on(page, 1, position("S: 7♣ 6♠, N: 9♣", "S lead 7♣"))
    page.select_option(".pl-pace", "500")
    card(page, "9♣").press("Enter")
    expect(page.locator(".pl-felt [data-at=table]:not([data-card=''])")).to_have_count(2)
    expect(page.locator(".pl-prompt")).to_contain_text("You win! South is left with cards and loses.")
    expect(page.locator(".pl-felt [data-at=table]")).to_have_count(0)
    page.select_option(".pl-pace", "0")
    page.keyboard.press("Enter")
    expect(page.locator(".pl-score")).to_have_text("Deal 1. Losses: South 1.")
    page.get_by_role("button", name="Next deal").click()
    expect(page.locator(".pl-score")).to_have_text("Deal 2. Losses: South 1.")
    assert "South deals" in log(page)


def test_a_double_tap_plays_one_card_and_two_quick_taps_choose_two(page):
    play_on(page, 0, position("S: 6♣ 7♠ 8♥ 9♣ 10♠ J♥ Q♣ K♠, N: 6♥ 7♥", game="krugovoy"))
    double_tap(page, card(page, "9♣"))
    assert log(page).count("South leads the") == 1
    play_on(page, 0, position("S: 7♣ 7♥ 7♠ 8♥ 9♣ 10♠ J♥ Q♣ K♠ A♠, N: 6♥ 6♠ 6♣"))
    first, second = sorted(card(page, name).bounding_box()["x"] for name in ("7♣", "7♥", "7♠"))[:2]
    for x in (second - 5, second + 5):
        page.touchscreen.tap(x, card(page, "A♠").bounding_box()["y"] + 30)
    assert first < second - 5
    expect(page.locator(".pl-picks [aria-pressed=true]")).to_have_count(2)


def test_a_phone_shows_the_hand_and_its_buttons_with_room_to_tap_each_card(page):
    usual = page.viewport_size
    page.set_viewport_size({"width": 390, "height": 720})
    deal(page, "shithead", players=4)
    for part in (*page.locator(".pl-picks button").all(), page.locator(".pl-turn")):
        expect(part).to_be_in_viewport(ratio=0.99)
    held = " ".join(rank + suit for rank in "6789J" for suit in "♣♠♥♦")
    play_on(page, 0, position(f"S: {held}, N: A♠"))
    boxes = [each.bounding_box() for each in page.locator(".pl-picks button").all()]
    page.set_viewport_size(usual)
    assert len(boxes) == 20
    assert all(max(abs(a["x"] - b["x"]), abs(a["y"] - b["y"])) >= 30 for a, b in combinations(boxes, 2))


@pytest.mark.parametrize("path", ["play/", "ru/play/"])
def test_a_phone_shows_every_choice_of_the_form_in_full(open_page, path):
    page = open_page(path)
    page.set_viewport_size({"width": 360, "height": 740})
    cut = page.evaluate("""() => {
      const cut = [], choose = (select, { value, text }) => {
        select.value = value;
        select.dispatchEvent(new Event('change', { bubbles: true }));
        const shown = select.nextElementSibling;
        const fits = shown.scrollWidth <= shown.clientWidth && shown.offsetHeight <= select.offsetHeight;
        if (shown.textContent != text || !shown.offsetHeight || !fits) cut.push(text);
      };
      document.querySelectorAll('.pl-options').forEach((each) => { each.open = true; });
      const games = document.querySelector('[name=game]');
      for (const game of games.options) {
        choose(games, game);
        for (const select of document.querySelectorAll('.pl-setup:not([hidden]) [data-option]')) {
          for (const option of select.options) choose(select, option);
        }
      }
      return cut;
    }""")
    assert not cut


def test_a_card_to_take_is_picked_on_the_table(page):
    start = "format: 2\ngame: knorri\nseats: [S, W, E]\nposition: {table: 4♠ Q♠ 2♣, stock: J♠ 3♥ 5♥ 6♥}\n"
    play_on(page, 1, start + "steps: [S draw]")
    card(page, "4♠").press("Enter")
    page.get_by_role("button", name="Take the four of spades").press("Enter")
    expect(page.locator(".pl-log")).to_contain_text("South keeps the jack of spades and the four of spades")
