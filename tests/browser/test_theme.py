"""The theme and layout of the built site, on a phone."""

import pytest

PREFIX = {"en": "", "ru": "ru/"}


@pytest.fixture
def phone(browser):
    page = browser.new_page(viewport={"width": 360, "height": 740})
    yield page
    page.close()


@pytest.mark.parametrize("path", ["", "ru/", "games/krugovoy/", "ru/games/s-par/", "ru/manual/architecture/"])
def test_a_page_loads_with_no_error_no_third_party_and_no_sideways_scroll(phone, site_url, path):
    trouble = []
    phone.on(
        "request", lambda request: request.url.startswith((site_url, "data:")) or trouble.append(request.url)
    )
    phone.on("response", lambda response: response.status < 400 or trouble.append(response.url))
    phone.on("console", lambda message: message.type != "error" or trouble.append(message.text))
    phone.on("pageerror", lambda error: trouble.append(error))
    phone.goto(site_url + path, wait_until="networkidle")
    assert trouble == []
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("path", PREFIX.values())
def test_the_home_page_has_the_table_and_its_next_button_on_a_phone_s_first_screen(phone, site_url, path):
    phone.goto(site_url + path)
    button = phone.locator('.hero [data-do="next"]').bounding_box()
    assert button["y"] + button["height"] <= 740


@pytest.mark.parametrize("path", ["", "games/krugovoy/"])
def test_the_language_switch_leads_to_the_same_page_and_back(phone, site_url, path):
    phone.goto(site_url + path)
    for lang in ("ru", "en"):
        phone.locator(".md-select > button").click()
        phone.locator(f'.md-select__link[hreflang="{lang}"]').click()
        phone.wait_for_url(site_url + PREFIX[lang] + path)
        assert phone.locator("html").get_attribute("lang") == lang


@pytest.mark.parametrize(("path", "query"), [("", "bottom card"), ("ru/", "нижнюю карту")])
def test_search_leads_to_a_rule(phone, site_url, path, query):
    phone.goto(site_url + path)
    phone.locator('.md-header__button[for="__search"]').click()
    phone.locator(".md-search__input").fill(query)
    phone.keyboard.press("End")  # The theme searches when a key is released.
    rule = f'.md-search-result__link[href*="/site/{path}games/krugovoy/"][href$="#krugovoy.take"]'
    phone.wait_for_selector(rule, state="attached")
    assert phone.locator(rule).count() == 1
