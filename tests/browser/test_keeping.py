"""Keeping games, and what the Play page does when its engine fails.

The page and its worker are real, but the engine runs in this process, so that a reload need not start Pyodide.
"""

import json
import re
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from durak.session.browser import Host
from durak.site.pages.referee import viewer_html

SETTLED = ".pl-game:not([hidden], [aria-busy=true], [data-waits=computer])"
RELEASED = json.loads((Path(__file__).parents[1] / "session/released_games.json").read_text(encoding="utf-8"))
GAME = """\
format: 2
game: podkidnoy
seats: [N, S]
played_by: [S]
position: {trump: ♦, hands: {N: 7♣ 6♠ 10♠ J♥, S: 8♣ 9♣ Q♥ K♥}}
steps: [N lead 7♣]
"""
# Stands for Pyodide's loader. Each worker has an engine of its own.
LOADER = """export async function loadPyodide() {
  const address = `${location.origin}/engine/${Math.random()}`;
  const answer = (request) => {
    const call = new XMLHttpRequest();
    call.open("POST", address, false);
    call.send(request);
    if (call.status != 200) throw new Error(call.responseText);
    return call.responseText;
  };
  return { unpackArchive() {}, runPython: () => answer };
}"""
STAND_INS = {"pyodide.mjs": LOADER, "pyodide.asm.mjs": "export default null"}
# As in WebKit, the clipboard can be written only while a press is being handled.
STRICT_CLIPBOARD = """
const duringPress = (copy) => async (content) => {
  if (window.event?.type != "click") throw new Error("NotAllowedError");
  window.copied = await copy(content);
};
Object.assign(navigator.clipboard ?? {}, {
  writeText: duringPress((text) => text),
  write: duringPress(async ([item]) => (await item.getType("text/plain")).text()),
});"""
PUT_RECORDS = """(records) => new Promise((done) => {
  indexedDB.open("durak.play").onsuccess = ({ target }) => {
    const writing = target.result.transaction("games", "readwrite");
    records.forEach((record, index) => writing.objectStore("games").put(record, `${1.7e12 + index}-0.5`));
    writing.oncomplete = done;
  };
})"""
COUNT_RECORDS = """() => new Promise((done) => {
  indexedDB.open("durak.play").onsuccess = ({ target }) => {
    target.result.transaction("games").objectStore("games").count().onsuccess = (read) => done(read.target.result);
  };
})"""


@pytest.fixture
def context(browser, site_dir, site_url):
    if not (site_dir / "assets/play/runtime.json").exists():
        pytest.skip("The site was built without Pyodide: install npm.")
    errors = []
    with browser.new_context(reduced_motion="reduce", base_url=site_url) as context:
        context.add_init_script("if (location.host) localStorage.setItem('durak.play.pace', 0)")
        context.on("weberror", lambda error: errors.append(error.error))
        yield context
    assert not errors


@pytest.fixture
def failing(context):
    """Puts the engine in this process. It fails once after doing each kind of request that is added to the set."""
    hosts, failing = {}, set()

    def answer(route):
        host = hosts.setdefault(route.request.url, Host(viewer_html, Random(1)))
        body, do = host.answer(route.request.post_data), route.request.post_data_json["do"]
        if do in failing:
            failing.remove(do)
            route.fulfill(status=500, body="Traceback\nIndexError: out of range")
        else:
            route.fulfill(body=body)

    listed = {name: {"url": f"stand-in/{name}", "size": len(text)} for name, text in STAND_INS.items()}
    context.route("**/runtime.json", lambda route: route.fulfill(json=listed))
    context.route(
        "**/stand-in/*", lambda route: route.fulfill(body=STAND_INS[route.request.url.rpartition("/")[2]])
    )
    context.route("**/engine/*", answer)
    return failing


def tab(context, path="play/"):
    page = context.new_page()
    page.goto(path)
    return page


def open_file(page, text=GAME):
    file = {"name": "game.yaml", "mimeType": "text/plain", "buffer": text.encode()}
    page.set_input_files("#pl [type=file]", file)
    page.wait_for_selector(SETTLED)


def play(page, card):
    page.locator(f".pl-picks [data-value='{card}']").press("Enter")


def log(page):
    page.wait_for_selector(SETTLED)
    return page.inner_text(".pl-log")


def test_two_tabs_keep_their_own_moves_through_a_reload_with_an_anchor(context, failing):
    first = tab(context)
    open_file(first)
    second = tab(context)
    second.click(".pl-resume")
    for page, card, name in ((first, "8♣", "eight"), (second, "9♣", "nine")):
        play(page, card)
        expect(page.locator(".pl-log")).to_contain_text(f"with the {name} of clubs")
    expect(second.locator(".pl-keeping")).to_contain_text("another tab")
    for page in (first, second):
        before = log(page)
        page.evaluate("location.hash = 'how'")
        page.reload()
        assert log(page) == before
    first.click("[data-act=new]")
    expect(first.locator(".pl-resume")).to_have_count(2)


def test_no_new_game_drops_an_unfinished_one_however_many_are_kept(context, failing):
    page = tab(context)
    open_file(page)
    before = log(page)
    released = RELEASED[1]["record"]
    page.evaluate(PUT_RECORDS, [released] * 25 + [released | {"over": True}] * 25)
    page.goto("play/?from=podkidnoy/beating&step=0")
    page.get_by_text("Go back to it").click()
    expect(page.locator(".pl-log")).to_have_text(before, use_inner_text=True)
    page.click("[data-act=new]")
    open_file(page, GAME.replace("7♣ 6♠ 10♠ J♥", "7♣").replace("7♣]", "7♣, S take]"))
    assert page.evaluate(COUNT_RECORDS) == 27 + 20
    page.click("[data-act=new]")
    expect(page.locator(".pl-resume")).to_have_count(27 + 1)
    for words, count in (("Bring back", 46), ("Remove", 47)):
        page.locator(".pl-remove").nth(1).click()
        expect(page.locator(".pl-remove").nth(1)).to_have_text(words)
        assert page.evaluate(COUNT_RECORDS) == count
    page.click(".pl-kept summary")
    page.locator(".pl-resume").last.click()
    expect(page.locator(".pl-badges")).to_contain_text(RELEASED[1]["options"][0])


def test_a_link_is_copied_during_the_press_and_opens_in_the_same_seat(context, failing):
    context.add_init_script(STRICT_CLIPBOARD)
    page = tab(context)
    open_file(page)
    before = log(page), page.get_attribute(".pl-felt .dv-table", "aria-label")
    page.click("#pl [data-act=share]")
    expect(page.locator("#pl .pl-status")).to_contain_text("The link is copied")
    other = tab(context, page.evaluate("copied"))
    assert (log(other), other.get_attribute(".pl-felt .dv-table", "aria-label")) == before
    expect(other.locator(".pl-badges")).to_contain_text("You are South")
    assert other.evaluate(COUNT_RECORDS) == 1
    other.click("[data-act=review]")
    expect(other.locator("#review .dv-count")).to_have_text("1/1")
    for table in (".pl-felt", "#review"):
        expect(other.locator(f"{table} [data-at^=hand]:not([data-card=''])")).to_have_count(4)


def test_an_error_in_the_engine_is_owned_up_to_and_the_game_goes_on_from_before_it(context, failing):
    page = tab(context)
    open_file(page)
    failing |= {"move", "computer"}
    play(page, "8♣")
    expect(page.locator(".pl-advice")).to_contain_text("error in our engine (IndexError: out of range)")
    play(page, "K♥")
    expect(page.locator(".pl-advice")).to_contain_text("king of hearts")
    page.locator("[data-word=take]").press("Enter")
    page.get_by_text("Try again").press("Enter")
    assert "South takes" in log(page)
    assert "eight of clubs" not in log(page)


def test_the_runtime_is_fetched_at_once_unless_data_is_saved_and_its_size_is_told(context, site_dir):
    context.route("**/engine.zip*", lambda route: route.fulfill(status=404))
    with context.expect_event("request", lambda request: ".wasm" in request.url):
        page = tab(context)
    listed = json.loads((site_dir / "assets/play/runtime.json").read_text())
    told = int(re.search(r"(\d+)\sMB", page.inner_text("#pl .pl-weight"))[1])
    assert told - 1 < sum(file["size"] for file in listed.values()) / 1e6 <= told
    page.add_init_script("""
      Object.defineProperty(navigator, 'connection', { value: { saveData: true } });
      window.Worker = class extends Worker { constructor(...given) { super(...given); window.fetching = true; } };""")
    page.reload()
    assert not page.evaluate("window.fetching")
    page.click("#pl form .pl-main")
    expect(page.locator("#pl .pl-bad")).to_contain_text("(engine.zip: 404). Check the connection")


def test_a_runtime_that_does_not_compile_is_reported(context, site_dir):
    size = json.loads((site_dir / "assets/play/runtime.json").read_text())["pyodide.asm.wasm"]["size"]
    context.route("**/*.wasm*", lambda route: route.fulfill(body=bytes(size)))
    page = tab(context)
    page.click("#pl form .pl-main")
    assert "this browser could not start it" in page.inner_text("#pl .pl-bad")
