"""One Chromium for all the browser tests."""

import contextlib
import os
import shutil

import pytest
from playwright.sync_api import Error, sync_playwright

#: The headless shell opens a page in less than half the time, and most tests do little else.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="session")
def browser():
    on_path = filter(None, map(shutil.which, CHROMIUM_NAMES))
    path = os.environ.get("DURAK_CHROMIUM") or next(on_path, None)
    with sync_playwright() as playwright:
        try:
            # Where there is no graphics card, Chromium would imitate one, slowly.
            chromium = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        except Error as error:
            raise pytest.fail.Exception(
                f"Chromium did not start: {error.message.splitlines()[0]}\n"
                "Install it (`sudo apt install chromium`, or `python -m playwright install --with-deps "
                "chromium`), or set DURAK_CHROMIUM to its path.",
                pytrace=False,
            ) from None
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser):
    """Opens pages that last for one test, and fails it if their scripts raise."""
    errors = []
    with contextlib.ExitStack() as pages:

        def open_page(**context):
            page = pages.enter_context(browser.new_page(**{"reduced_motion": "reduce"} | context))
            page.on("pageerror", lambda error: errors.append(error))
            return page

        yield open_page
    assert not errors
