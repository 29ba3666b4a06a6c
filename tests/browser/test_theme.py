"""The bar, the menu and the head of a page, by keyboard alone, on a server and from files."""

import html
import re

import pytest

from durak.games import GAMES

PREFIX = {"en": "", "ru": "ru/"}


@pytest.fixture
def phone(browser):
    page = browser.new_page(viewport={"width": 360, "height": 740})
    yield page
    page.close()


def tab_to(page, selector):
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
    pytest.fail(f"Tab does not reach {selector}")


def use(page, selector):
    tab_to(page, selector)
    page.keyboard.press("Enter")


def scheme(page):
    return page.locator("body").get_attribute("data-md-color-scheme")


@pytest.mark.parametrize("path", PREFIX.values())
def test_the_home_page_has_the_table_and_its_next_button_on_a_phone_s_first_screen(phone, site_url, path):
    phone.goto(site_url + path)
    button = phone.locator('.hero [data-do="next"]').bounding_box()
    assert button["y"] + button["height"] <= 740


@pytest.mark.parametrize("path", ["", "games/krugovoy/#krugovoy.take"])
def test_the_language_switch_leads_to_the_same_place_and_back(phone, site_url, path):
    phone.goto(site_url + path)
    for lang in ("ru", "en"):
        phone.locator(".md-skip").focus()
        use(phone, ".bar__language")
        phone.wait_for_url(site_url + PREFIX[lang] + path)
        assert phone.locator("html").get_attribute("lang") == lang


def test_the_menu_opens_closes_and_leads_to_a_game_by_keyboard(phone, site_url):
    phone.goto(site_url + "ru/")
    menu = phone.locator(".menu")
    assert not menu.is_visible()
    use(phone, ".bar__menu")
    assert menu.is_visible()
    phone.keyboard.press("Escape")
    assert not menu.is_visible()
    phone.keyboard.press("Enter")
    use(phone, '.menu summary:has(+ ul a[href$="nakladka/"])')
    use(phone, '.menu a[href$="nakladka/"]')
    phone.wait_for_url(site_url + "ru/games/nakladka/")


def test_a_double_tap_on_the_menu_s_button_does_not_follow_the_link_that_covers_it(phone, site_url):
    phone.clock.install()
    phone.goto(site_url + "start/")
    phone.clock.pause_at(phone.evaluate("Date.now() / 1000 + 60"))
    phone.mouse.dblclick(30, 24)
    assert phone.evaluate("document.elementFromPoint(30, 24).matches('.menu a')")
    assert phone.locator(".menu").is_visible() and phone.url == site_url + "start/"


def test_a_chosen_theme_holds_on_other_pages_and_in_the_other_language(phone, site_url):
    phone.goto(site_url)
    assert scheme(phone) == "default"
    use(phone, ".bar__theme")
    phone.goto(site_url + "ru/manual/architecture/")
    assert scheme(phone) == "slate"
    use(phone, '.bar__theme[aria-pressed="true"]')
    assert scheme(phone) == "default"


def test_the_menu_works_without_scripts(browser, site_url):
    with browser.new_context(viewport={"width": 360, "height": 740}, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(site_url)
        page.locator(".bar__menu").click()
        assert page.locator('.menu a[href$="podkidnoy/"]').is_visible()


def test_links_search_and_the_viewer_work_from_files(phone, site_dir):
    root, errors = site_dir.as_uri(), []
    phone.on("pageerror", lambda error: errors.append(error))
    phone.on("requestfailed", lambda request: errors.append(request.url))
    phone.goto(f"{root}/index.html")
    phone.locator('.hero [data-do="next"]').click()
    assert phone.locator(".hero .dv").get_attribute("data-step") == "1"
    phone.locator('.game-card a[href*="nakladka"]').click()
    phone.wait_for_url(f"{root}/games/nakladka/index.html")
    phone.locator(".bar__language").click()
    phone.wait_for_url(f"{root}/ru/games/nakladka/index.html")
    phone.locator(".bar__search").click()
    phone.keyboard.type("krugovoy\n")
    phone.wait_for_url(f"{root}/ru/games/krugovoy/index.html")
    phone.locator(".bar__home").click()
    phone.wait_for_url(f"{root}/ru/index.html")
    assert errors == []


def test_every_page_has_a_description_of_its_own_for_link_previews(site_dir):
    described = {}
    for file in site_dir.rglob("index.html"):
        tags = dict(re.findall(r'<meta (?:name|property)="([\w:]+)" content="([^"]*)">', file.read_text()))
        assert tags["og:title"] and tags["og:description"] == tags["description"] != "", file
        described[file.parent] = html.unescape(tags["description"])
    assert len(set(described.values())) == len(described)
    for lang, prefix in PREFIX.items():
        assert described[site_dir / prefix / "games/mudak"] == GAMES["mudak"].summary[lang]


def test_the_page_for_a_wrong_address_leads_home_in_both_languages(phone, site_dir, site_url):
    wrong = site_url + "ru/games/whist/"
    phone.route(wrong, lambda route: route.fulfill(status=404, path=site_dir / "404.html"))
    phone.goto(wrong)
    phone.locator(f'a[href="{site_url}"]', has_text="The home page").wait_for()
    assert phone.get_by_role("link", name="на главной").get_attribute("href") == site_url + "ru/"


def test_a_link_far_down_a_long_page_lands_just_under_the_bar(phone, site_url):
    phone.goto(site_url + "games/podkidnoy/")
    phone.locator(".bar__menu").click()
    phone.locator('.menu a[href="#readings"]').click()
    phone.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert not phone.locator(".menu").is_visible()
    assert 48 <= phone.locator("#readings").bounding_box()["y"] <= 120


@pytest.mark.parametrize("path", ["how-they-play/", "ru/how-they-play/"])
def test_a_permalink_neither_adds_a_line_to_its_heading_nor_widens_the_page(phone, site_url, path):
    heights = "[...document.querySelectorAll('.md-typeset :is(h1, h2, h3)')].map((each) => each.offsetHeight)"
    phone.goto(site_url + path)
    for width in range(360, 420, 6):
        phone.set_viewport_size({"width": width, "height": 740})
        linked = phone.evaluate(heights)
        assert phone.evaluate("document.documentElement.scrollWidth") <= width
        hiding = phone.add_style_tag(content=".headerlink { display: none !important; }")
        assert phone.evaluate(heights) == linked
        hiding.evaluate("(style) => style.remove()")
