"""The minifier knows little of modern CSS, so Chromium is asked whether it has changed anything."""

from pathlib import Path

from durak.site.build.minify import minify_styles

DOCS = Path(__file__).parents[2] / "docs"
# A value with var() in it is kept as it was typed, so spaces that cannot matter are taken out of the rules.
RULES = r"""css => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  const tidy = text => text.replace(/\s+/g, " ").replace(/([,(]) /g, "$1").replace(/ ([,)])/g, "$1");
  return [...sheet.cssRules].map(rule => tidy(rule.cssText));
}"""


def test_every_stylesheet_has_the_same_rules_once_minified(browser):
    with browser.new_page() as page:
        for path in sorted(DOCS.rglob("*.css")):
            source = path.read_text(encoding="utf-8")
            rules = page.evaluate(RULES, source)
            assert rules and page.evaluate(RULES, minify_styles(source)) == rules, path
