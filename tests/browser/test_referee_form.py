"""The referee's form on a phone, on the real runtime. That is slow to start, so one visit checks all."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def page(browser, site_dir, site_url):
    if not (site_dir / "assets/play/runtime.json").exists():
        pytest.skip("The site was built without Pyodide: install npm.")
    context = browser.new_context(viewport={"width": 390, "height": 720}, reduced_motion="reduce")
    context.set_default_timeout(120_000)
    page, errors = context.new_page(), []
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(f"{site_url}play/?game=podkidnoy&throwers=neighbours#referee")
    yield page
    context.close()
    assert not errors


def press(page, *keys):
    """By the keyboard, which the guard against double taps leaves alone."""
    for key in keys:
        page.press(f'#pl-dispute :is([data-key="{key}"], [open] [value="{key}"]):visible', "Enter")


def test_a_dispute_is_tapped_in_judged_shared_and_kept(page, site_url):
    line = page.locator(".rf-line")
    expect(page.locator(".rf-agreed")).to_contain_text("two neighbours")
    press(page, "trump=♥", "table+", "7♣", "cover-0", "9♣", "seat=0", "move=add")
    page.click("#pl-dispute form .pl-main")
    assert "Choose the cards" in page.wait_for_selector("#pl-dispute .pl-notice").inner_text()
    expect(line).to_have_count(0)

    press(page, "cards+")
    expect(page.locator('.rf-pack [value="9♣"]')).to_be_disabled()
    press(page, "9♠")
    page.click(".rf-picker .pl-main")
    page.click(".rf-details summary")
    page.fill('[data-key="name.0"]', "<b>Anna")
    page.click("#pl-dispute form .pl-main")
    expect(line).to_contain_text("How many cards does North hold?", timeout=60_000)
    press(page, "hands.1=5")
    verdict = "Yes: <b>Anna may throw in the nine of spades."
    expect(line).to_have_text(verdict, timeout=60_000)
    assert page.get_attribute(".rf-rule a", "href").endswith("?throwers=neighbours#durak.throw-in")
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    page.click('[data-key="share"]')
    link = page.input_value("#pl-dispute .pl-link")
    page.click('[data-act="start-again"]')
    expect(line).to_have_count(0)
    page.evaluate("(link) => { location.hash = new URL(link).hash; }", link[:-6])
    expect(page.locator("#pl-dispute .pl-bad")).to_contain_text("damaged")
    page.evaluate("(link) => { location.hash = new URL(link).hash; }", link)
    expect(line).to_have_text(verdict, timeout=60_000)

    page.goto(f"{site_url}play/")
    expect(line).to_have_text(verdict)
    page.route("**/play/worker.js", lambda route: route.abort())
    page.goto(f"{site_url}ru/play/#referee")
    expect(page.locator(".rf-table .rf-pair")).to_have_text("7♣9♣")
