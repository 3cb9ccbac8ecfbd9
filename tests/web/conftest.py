import shutil
from pathlib import Path

import pytest

from tests.study.browsers import CHROMIUM_OFFLINE
from tests.web.sites import fill, serving


@pytest.fixture(scope="session")
def site(empty_db, tmp_path_factory):
    db = fill(Path(shutil.copy(empty_db, tmp_path_factory.mktemp("site"))))
    with serving(db) as started:
        yield started


@pytest.fixture(scope="module")
def browser():
    programs = map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])
    program = next(filter(None, programs), None) or pytest.skip("there is no Chromium on the PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as started:
        yield started.chromium.launch(executable_path=program, args=CHROMIUM_OFFLINE)


@pytest.fixture
def page(browser, site):
    """It must raise no error, load nothing from elsewhere, and end no wider than the screen."""
    size = {"width": 360, "height": 700}
    context = browser.new_context(viewport=size, color_scheme="dark", base_url=site.address)
    context.set_default_timeout(45_000)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda it: "//127.0.0.1:" in it.url or faults.append(it.url))
    yield page
    assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
    context.close()
    assert faults == []
