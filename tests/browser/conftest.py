"""One Chromium for all the browser tests."""

import os
import shutil

import pytest
from playwright.sync_api import Error, sync_playwright


@pytest.fixture(scope="session")
def browser():
    on_path = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    path = os.environ.get("DURAK_CHROMIUM") or next(on_path, None)
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=path)
        except Error as error:
            raise pytest.fail.Exception(
                f"Chromium did not start: {error.message.splitlines()[0]}\n"
                "Install it (`sudo apt install chromium`, or `python -m playwright install --with-deps "
                "chromium`), or set DURAK_CHROMIUM to its path.",
                pytrace=False,
            ) from None
        yield chromium
        chromium.close()
