"""Every built page, in both themes and at both widths. Each is loaded once and changed in place."""

import pytest
from axe_playwright_python.sync_playwright import Axe

SHARES = 8
PHONE, DESKTOP = {"width": 320, "height": 740}, {"width": 1280, "height": 800}

# Far viewers are laid out too, so that they count.
WIDTH = """() => {
  document.querySelectorAll('.dv').forEach((viewer) => { viewer.style.contentVisibility = 'visible'; });
  return document.documentElement.scrollWidth;
}"""
# Each of these kinds comes from one template, and axe would spend most of its time on the repeats.
DROP_REPEATS = """() => {
  const kept = { '.dv': 1, '.rule': 5, '.readings > li': 2, '.yours-options > li': 2 };
  for (const [kind, count] of Object.entries(kept)) {
    [...document.querySelectorAll(kind)].slice(count).forEach((repeat) => repeat.remove());
  }
  document.querySelectorAll('figure.dv').forEach((viewer) => DurakViewer(viewer));
}"""
AUDIT = """async (only) => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  document.getAnimations().forEach((animation) => animation.cancel());
  const chosen = only ? { runOnly: only } : { rules: { 'target-size': { enabled: true } } };
  const options = { resultTypes: ['violations'], preload: false, ...chosen };
  const { violations } = await axe.run(document, options);
  return violations.map(({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html.slice(0, 160)}`);
}"""


@pytest.fixture
def visit(browser, site_url):
    """Gives all that is wrong with the page at an address."""
    page, axe, trouble = browser.new_page(reduced_motion="reduce"), Axe().axe_script, []

    def only_ours(request):
        if not request.url.startswith((site_url, "data:", "blob:")):
            trouble.append(f"request outside the site: {request.url}")

    page.on("request", only_ours)
    page.on("response", lambda got: got.status < 400 or trouble.append(f"{got.status}: {got.url}"))
    page.on("console", lambda said: said.type != "error" or trouble.append(f"console: {said.text}"))
    page.on("pageerror", lambda error: trouble.append(f"script: {error}"))

    def check(url):
        trouble.clear()
        page.set_viewport_size(PHONE)
        page.emulate_media(color_scheme="light")
        page.goto(url)
        if (width := page.evaluate(WIDTH)) > PHONE["width"]:
            trouble.append(f"sideways scroll: {width} px")
        page.evaluate(DROP_REPEATS)
        page.evaluate(axe)
        trouble.extend(f"light: {fault}" for fault in page.evaluate(AUDIT, None))
        page.set_viewport_size(DESKTOP)
        page.emulate_media(color_scheme="dark")
        page.wait_for_function("getComputedStyle(document.body).backgroundColor == 'rgb(29, 25, 22)'")
        second = ["color-contrast", "link-in-text-block", "landmark-unique"]
        trouble.extend(f"dark: {fault}" for fault in page.evaluate(AUDIT, second))
        return list(trouble)

    check.page = page
    yield check
    page.close()


@pytest.mark.parametrize("share", range(SHARES))
def test_a_page_is_accessible_loads_cleanly_and_fits_a_phone(visit, site_dir, site_url, share):
    files = sorted(site_dir.rglob("*.html"))[share::SHARES]
    paths = [file.relative_to(site_dir).as_posix().removesuffix("index.html") for file in files]
    assert paths
    faults = [f"/{path} {fault}" for path in paths for fault in visit(site_url + path)]
    assert not faults, "\n".join(faults)


def test_the_audit_notices_each_kind_of_fault(visit, site_url):
    spoiled = """<img src="gone.png"><img alt="" src="../outside.png"><p style="width:500px">Wide</p>
        <p style="color:#2a221b">Dark on dark</p><script>throw Error("Spoiled")</script></article>"""

    def spoil(route):
        route.fulfill(content_type="text/html", body=route.fetch().text().replace("</article>", spoiled))

    visit.page.route(site_url, spoil)
    faults = "\n".join(visit(site_url))
    for kind in ("404", "outside the site", "Spoiled", "sideways", "image-alt", "dark: color-contrast"):
        assert kind in faults
