"""Markup in a replay's own words reaches a really built page as text, before and after scripts run."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

ROOT = Path(__file__).parent.parent.parent
MARKUP = (
    "</script><script>window.ran=1</script> <img src=x onerror=window.ran=2> <!-- {{ 7*7 }} {% raw %} {0} "
    "\"quoted\" 'too' &amp; **bold** _lean_ `code` [link](nowhere.md) :smile: $& \\n"
)
SEATS = ["<img/src=x/onerror=window.ran=3>", "{{7*7}}\"'**b**{0}</script>"]


def words(key):
    return {"en": f"{key} {MARKUP}", "ru": f"{key} {MARKUP}"}


PROBE = {
    "format": 2,
    "game": "krugovoy",
    "title": words("Title"),
    "source": words("Source"),
    "seats": SEATS,
    "position": {"trump": "♦", "hands": {SEATS[0]: "7♣ 7♥", SEATS[1]: "8♣ 9♣ 6♠"}},
    "steps": [{"move": f"{SEATS[0]} lead 7♣", "note": words("Note")}, f"{SEATS[1]} beat 8♣"],
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A draft of the site with one game, and the probe on that game's page."""
    root = tmp_path_factory.mktemp("authors-text")
    for folder in ("docs", "replays"):
        shutil.copytree(ROOT / folder, root / folder)
    shutil.copy(ROOT / "mkdocs.yml", root)
    (root / "replays/krugovoy/probe.yaml").write_text(json.dumps(PROBE), encoding="utf-8")
    for page in root.glob("docs/*/games/krugovoy.md"):
        page.write_text(page.read_text(encoding="utf-8") + '\n{{ example("probe") }}\n', encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "-q"],
        cwd=root,
        env=os.environ | {"DURAK_GAMES": "krugovoy"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return root / "site"


@pytest.mark.parametrize(("prefix", "scripts"), [("", True), ("ru", True), ("", False)])
def test_markup_in_a_title_note_source_or_seat_is_shown_as_typed(browser, built, prefix, scripts):
    with browser.new_context(java_script_enabled=scripts, reduced_motion="reduce") as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto((built / prefix / "games/krugovoy/index.html").as_uri())
        probe = page.locator("#probe")
        if scripts:
            page.get_by_role("link", name=f"Title {MARKUP}").last.click()
            probe.locator("[data-do=next]").click()
            expect(probe).to_have_attribute("data-step", "1")
            expect(probe.locator(".dv-said")).to_contain_text(SEATS[0])
            assert sorted(probe.locator(".dv-seat b").all_text_contents()) == SEATS
            assert page.evaluate("window.ran") is None
        expect(probe.locator(".dv-title")).to_have_text(f"Title {MARKUP}")
        expect(probe.locator("#probe-1 .dv-comment")).to_have_text(f"Note {MARKUP}")
        expect(probe.locator(".dv-source")).to_contain_text(f"Source {MARKUP}")
        expect(probe.locator(".dv-position strong").first).to_have_text(f"{SEATS[0]}:")
        expect(probe.locator("#probe-2")).to_contain_text(SEATS[1])
        expect(page.locator("img[src=x], a[href*=nowhere]")).to_have_count(0)
        assert errors == []
