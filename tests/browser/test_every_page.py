"""Every built page loads cleanly, fits the narrowest phone and passes axe.

Colours, the frame and the game pages' parts come from shared styles and templates, and checking them is most of axe's
work. So they get the whole audit on a page of each kind, and every other page has only its own text audited.
"""

import pytest
from axe_playwright_python.sync_playwright import Axe

SHARES = 4
PHONE, DESKTOP = {"width": 320, "height": 740}, {"width": 1280, "height": 800}
#: Between them they have every template and style. A page with new ones belongs here.
OF_EACH_KIND = [
    *(
        "",
        "ru/start/",
        "puzzles/",
        "ru/play/",
        "ru/games/podkidnoy/",
        "ru/disputes/",
        "compare/",
        "ru/which-game/",
    ),
    *("how-they-play/", "ru/glossary/", "history/", "ru/sources/", "manual/commands/", "404.html"),
]

KEEP_AT_MOST = """(kept) => {
  for (const [kind, count] of Object.entries(kept)) {
    [...document.querySelectorAll(kind)].slice(count).forEach((repeat) => repeat.remove());
  }
}"""
A_FEW_OF_EACH = {
    ".folded-example, .dv:not([data-parts])": 1,
    ".rule:not([hidden])": 4,
    ".readings > li, .terms > div": 3,
    ".yours-options > li": 2,
    "tbody > tr:nth-child(n + 4), tbody:nth-of-type(n + 4), option:nth-child(n + 4)": 0,
    ".example-alone ~ .example-alone ~ .example-alone ~ *": 0,
}
#: The menu and the footer are the same on every page of a language, so only these have them audited whole.
WITH_THE_FRAME = ("", "ru/games/podkidnoy/", "manual/commands/")
LESS_OF_THE_FRAME = {".menu li": 3, ".md-footer-meta": 0}
ONLY_ITS_OWN_TEXT = {
    "svg[aria-hidden] > *": 0,
    ".bar, .menu, .contents, .md-footer, .rule, .minute, .yours, .readings, .hip, .dv": 0,
}
AUDIT = """async (options) => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  document.getAnimations().forEach((animation) => animation.cancel());
  const { violations } = await axe.run(document, { resultTypes: ['violations'], preload: false, ...options });
  return violations.map(({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html.slice(0, 160)}`);
}"""
EVERYTHING = {"rules": {"target-size": {"enabled": True}}}
WITHOUT_COLOURS = {"rules": {"color-contrast": {"enabled": False}, "link-in-text-block": {"enabled": False}}}
DARK_AND_WIDE = {
    "runOnly": ["color-contrast", "link-in-text-block", "landmark-unique", "scrollable-region-focusable"]
}


class Auditor:
    def __init__(self, page, site_url):
        self.page, self._site_url, self._trouble = page, site_url, []
        page.add_init_script(
            f"window.loadAxe = () => {{ {Axe().axe_script}\n}}"
        )  # Sent once, not for each page.
        page.on("request", self._on_request)
        page.on("response", lambda got: got.status < 400 or self._trouble.append(f"{got.status}: {got.url}"))
        page.on("console", lambda said: said.type != "error" or self._trouble.append(f"console: {said.text}"))
        page.on("pageerror", lambda error: self._trouble.append(f"script: {error}"))

    def faults(self, path):
        """All that is wrong with a page."""
        page = self.page
        self._trouble.clear()
        page.goto(self._site_url + path)
        if (width := page.evaluate("document.documentElement.scrollWidth")) > PHONE["width"]:
            self._trouble.append(f"sideways scroll: {width} px")
        page.evaluate("loadAxe()")
        if path in OF_EACH_KIND:
            self._audit_whole(path)
        else:
            page.evaluate(KEEP_AT_MOST, ONLY_ITS_OWN_TEXT)
            self._audit("text", WITHOUT_COLOURS)
        return [f"/{path} {fault}" for fault in self._trouble]

    def _audit_whole(self, path):
        page = self.page
        if page.locator(".one-table").count():
            page.locator(".examples > a:visible").first.click()
            page.locator(".one-table .dv-card").first.wait_for()
        page.evaluate(KEEP_AT_MOST, A_FEW_OF_EACH | ({} if path in WITH_THE_FRAME else LESS_OF_THE_FRAME))
        page.evaluate("document.querySelectorAll('article details').forEach((fold) => { fold.open = true })")
        page.evaluate(
            "document.querySelectorAll('figure.dv:not([data-parts])').forEach((dv) => DurakViewer(dv))"
        )
        page.evaluate("scrollTo(0, 0)")  # Or the bar would cover something.
        self._audit("light", EVERYTHING)
        page.set_viewport_size(DESKTOP)
        page.emulate_media(color_scheme="dark")
        page.wait_for_function("getComputedStyle(document.body).backgroundColor == 'rgb(29, 25, 22)'")
        self._audit("dark", DARK_AND_WIDE)
        page.goto("about:blank")
        page.set_viewport_size(PHONE)
        page.emulate_media(color_scheme="light")

    def _audit(self, name, options):
        self._trouble.extend(f"{name}: {fault}" for fault in self.page.evaluate(AUDIT, options))

    def _on_request(self, request):
        if not request.url.startswith((self._site_url, "data:", "blob:")):
            self._trouble.append(f"request outside the site: {request.url}")


@pytest.fixture
def auditor(browser, site_url):
    with browser.new_page(viewport=PHONE, reduced_motion="reduce") as page:
        yield Auditor(page, site_url)


@pytest.mark.parametrize("share", range(SHARES))
def test_a_page_is_accessible_loads_cleanly_and_fits_a_phone(auditor, site_dir, share):
    files = sorted(site_dir.rglob("*.html"))
    paths = [file.relative_to(site_dir).as_posix().removesuffix("index.html") for file in files]
    assert set(OF_EACH_KIND) <= set(paths)
    faults = [fault for path in paths[share::SHARES] for fault in auditor.faults(path)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(("path", "further"), [("", ["dark: color-contrast"]), ("games/polsky/", [])])
def test_the_audit_notices_each_kind_of_fault(auditor, site_url, path, further):
    spoiled = f"""<img src="gone.png"><img alt="" src="{site_url}../outside.png"><p style="width:500px">Wide</p>
        <p style="color:#2a221b">Dark on dark</p><script>throw Error("Spoiled")</script></article>"""

    def spoil(route):
        route.fulfill(content_type="text/html", body=route.fetch().text().replace("</article>", spoiled))

    auditor.page.route(site_url + path, spoil)
    faults = "\n".join(auditor.faults(path))
    for kind in ("404:", "outside the site", "Spoiled", "sideways", "image-alt", *further):
        assert kind in faults
