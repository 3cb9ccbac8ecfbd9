"""Using the site in Chromium."""

import pytest

WIDTH = 360
COMPILING_MS = 300_000
playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
expect.set_options(timeout=45_000)


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def column(page, number):
    return page.locator(f"tbody td:nth-child({number})")


def tap(page, turn, *places):
    for place in places:
        page.get_by_role("group", name=f"Turn {turn}").get_by_role("button").nth(place).click()


def opened(page, address):
    """Once any progress bar has given way to the answer."""
    page.goto(address)
    settled(page)


def settled(page):
    expect(page.locator("main:not(:has(#work))")).to_be_attached(timeout=COMPILING_MS)
    page.wait_for_load_state()
