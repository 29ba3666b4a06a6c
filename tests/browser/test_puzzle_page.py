"""A puzzle, played in Chromium."""

from playwright.sync_api import expect

from browser.test_ask import part, pick, think, told


def test_a_wrong_move_is_refuted_and_the_puzzle_can_then_be_solved(browser, site_url):
    with browser.new_page(viewport={"width": 360, "height": 740}, reduced_motion="reduce") as page:
        page.clock.install()
        page.goto(site_url + "puzzles/")
        page.locator("a[href='#puzzle-black-cards']").click()
        think(page.locator("body"))
        root = part(page, "puzzle-black-cards")
        on = root.locator("[data-panel=on]")
        pick(root, "6♠")
        expect(told(root)).to_contain_text("Allowed, but it loses")
        # North beats the six and leads; South takes; North leads the last spade.
        for _ in range(4):
            on.click()
        expect(root.locator('[data-area="1"] .dv-seat')).to_contain_text("fool")
        think(root)
        root.get_by_role("button", name="Try again").click()
        expect(root).to_have_attribute("data-step", "0")
        for card in ("6♣", "A♣"):
            pick(root, card)
            expect(told(root).get_by_text("Right.", exact=True)).to_be_visible()
            on.click()
        on.click()
        expect(root.locator('[data-area="0"] .dv-seat')).to_contain_text("fool")
        expect(root.locator("[data-panel=restart]")).to_be_visible()
