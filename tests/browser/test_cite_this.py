"""The version in the footer, and the ready reference to a page or a rule."""

import pytest
from playwright.sync_api import expect

from durak.model.release import VERSION
from durak.site.pages.cite_this import RELEASE

WORK = f"Durak: a rules reference, {RELEASE.en}."
WORK_IN_RUSSIAN = f"Дурак: справочник правил. В{RELEASE.ru[1:]}."


def cite_rule(page, rule_id):
    rule = page.locator(f".rule:has([id='{rule_id}'])")
    rule.locator(".rule__more > summary").press("Enter")
    rule.locator("a[href='#cite']").press("Enter")
    return page.locator(".cite__text").inner_text()


def test_a_rule_s_reference_has_the_options_in_force_and_leads_back_to_them(new_page, site_url):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    game = f"{site_url}games/podkidnoy/"
    page.goto(f"{game}?from=a-friend&pack=24#options")
    reference = (
        "“Throw-in Durak”. Rule “Who may throw in”. Options changed (Cards in the pack: 24, from nine to ace). "
        f"{WORK} {game}?pack=24#durak.throwers"
    )
    assert cite_rule(page, "durak.throwers") == reference
    page.get_by_role("button", name="Copy", exact=True).press("Enter")
    expect(page.locator("#cite [role=status]")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == reference

    page.keyboard.press("Escape")
    page.locator("[name=pack][value='36']").check()
    page.get_by_role("link", name="Cite this page").press("Enter")
    assert page.locator(".cite__text").inner_text() == f"“Throw-in Durak”. Usual options. {WORK} {game}"

    page.keyboard.press("Escape")
    page.evaluate("location.hash = 'durak.jokers'")
    assert "Rule “Jokers” (not in force under these options). Usual" in cite_rule(page, "durak.jokers")


def test_a_page_s_reference_is_in_its_language_and_is_selected_if_the_clipboard_refuses(new_page, site_url):
    page = new_page()
    page.add_init_script("delete Navigator.prototype.clipboard")
    page.goto(f"{site_url}ru/tactics/#cite")
    page.get_by_role("button", name="Скопировать").click()
    expect(page.locator("#cite [role=status]")).to_contain_text("Текст выделен")
    selected = page.evaluate("String(getSelection()).trim()")
    assert selected == f"«Тактика». {WORK_IN_RUSSIAN} {site_url}ru/tactics/"


def test_without_scripts_a_rule_s_link_leads_to_the_page_s_reference(new_page, site_url):
    page = new_page(java_script_enabled=False)
    page.goto(f"{site_url}games/prostoy/")
    expect(page.locator("#cite")).to_be_hidden()
    assert cite_rule(page, "common.beat").startswith("“Simple Durak”.")
    expect(page.locator("#cite")).to_be_in_viewport()
    said = page.locator("#cite").inner_text()
    assert WORK in said and "To cite one rule" in said and "Copy" not in said


@pytest.mark.parametrize("prefix", ["", "ru/"])
def test_every_page_gives_the_version_and_every_rule_can_be_cited(site_dir, prefix):
    for path in ["", "history/", "games/podkidnoy/", "games/mudak/"]:
        html = (site_dir / prefix / path / "index.html").read_text(encoding="utf-8")
        assert VERSION in html.partition("<footer")[2]
        assert html.count('href="#cite"') == 1 + html.count('class="rule__more'), path
