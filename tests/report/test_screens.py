"""The report in a real browser: on a phone, a desktop, a dark screen and paper."""

import io
import shutil
from base64 import b64decode
from pathlib import Path
from unicodedata import normalize
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from PIL import Image

from tests.study.browsers import CHROMIUM_OFFLINE

pytestmark = pytest.mark.slow

# Numbers that are broken over two lines, or that reach past the page or a box that would cut them.
CUT_NUMBERS = r"""() => {
    const cut = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
        if (node.parentElement.closest("pre, code, a")) continue;
        for (const number of node.data.matchAll(/\d[\d,.]*\d%?/g)) {
            const range = new Range();
            range.setStart(node, number.index);
            range.setEnd(node, number.index + number[0].length);
            const boxes = [...range.getClientRects()];
            if (boxes.length > 1 || boxes.some((it) => it.right > innerWidth)) cut.push(number[0]);
        }
    }
    return cut;
}"""
# In tables: words that are broken over two lines, and cells whose text nearly touches the next's.
SPOILT_CELLS = r"""() => [...document.querySelectorAll("td, th")].filter((cell) => {
    const range = new Range(), walker = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
        for (const word of node.data.matchAll(/\p{L}+/gu)) {
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            if (range.getClientRects().length > 1) return true;
        }
    }
    const box = (it) => (range.selectNodeContents(it), range.getBoundingClientRect());
    const next = cell.nextElementSibling;
    return next?.innerText && cell.innerText && box(next).left - box(cell).right < 12;
}).map((cell) => cell.innerText)"""
# For an SVG drawn at its width on the page: its smallest text, and any that is cut or overlaps.
CHART_TEXT = """() => {
    const svg = document.querySelector("svg"), frame = svg.getBoundingClientRect();
    const texts = [...svg.querySelectorAll("text")].filter((it) => it.textContent.trim());
    const boxes = texts.map((it) => it.getBoundingClientRect());
    const shared = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
    const isOut = (it) => it.left < frame.left - 1 || it.right > frame.right + 1
        || it.top < frame.top - 2 || it.bottom > frame.bottom + 2;
    const isCovered = (at) => boxes.slice(0, at).some((it) => shared(it, boxes[at]));
    const sizes = texts.map((it) => parseFloat(getComputedStyle(it).fontSize));
    return [
        Math.min(...sizes) * frame.width / svg.viewBox.baseVal.width,
        texts.filter((_, at) => isOut(boxes[at]) || isCovered(at)).map((it) => it.textContent),
    ];
}"""


@pytest.fixture(scope="module")
def browser():
    if (chromium := shutil.which("chromium")) is None:
        pytest.skip("chromium is not on the PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_OFFLINE)


def opened(browser, reported, width, **options):
    page = browser.new_page(viewport={"width": width, "height": 800}, **options)
    page.requests_made = []
    page.on("request", lambda request: page.requests_made.append(request.url))
    page.goto((reported.folder / "index.html").as_uri())
    return page


def test_every_link_leads_somewhere_and_nothing_else_is_loaded(browser, reported):
    page = opened(browser, reported, 1200)

    for address in map(urlparse, page.eval_on_selector_all("a", "all => all.map(it => it.href)")):
        assert address.scheme == "file"
        assert Path(url2pathname(address.path)).is_file(), address
        assert not address.fragment or page.locator(f"#{address.fragment}").count() == 1
    for finding in page.locator("article").all():
        name = finding.get_attribute("id")
        assert finding.locator(f'.files a[href="{name}.csv"]').count() == 1
        assert (
            finding.locator(f'a[href="{name}.svg"] img').count() == finding.locator("img").count()
        )
        assert "Source: " in finding.inner_text()
    assert page.locator("article").count() >= 15
    assert [it for it in page.requests_made if not it.startswith("data:")] == [page.url]


@pytest.mark.parametrize("width", [360, 701, 1200])
def test_no_number_is_cut_and_no_chart_text_is_small(browser, reported, width):
    page = opened(browser, reported, width)
    page.eval_on_selector_all("details", "all => all.forEach(it => { it.open = true })")

    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.evaluate(CUT_NUMBERS) == []
    images = page.eval_on_selector_all("img", "all => all.map(it => [it.currentSrc, it.width])")
    assert len(images) >= 10
    alone = browser.new_page()
    for source, shown_width in images:
        svg = b64decode(source.partition(",")[2]).decode()
        size = f"<style>svg {{ width: {shown_width}px; height: auto }}</style>"
        alone.set_content(size + svg[svg.index("<svg") :])
        smallest, spoilt = alone.evaluate(CHART_TEXT)
        assert (smallest >= 11, spoilt) == (True, [])


@pytest.mark.parametrize("width", [320, 360])
def test_a_phone_shows_whole_words_in_separate_columns(browser, reported, width):
    page = opened(browser, reported, width)
    page.evaluate("""() => document.querySelector("#likeliest_long_words td b")
        .replaceChildren("antidisestablishment")""")

    assert page.evaluate(SPOILT_CELLS) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    scrolling = "all => all.filter(it => it.scrollWidth > it.clientWidth).map(it => it.innerText)"
    assert page.eval_on_selector_all(".table", scrolling) == []


@pytest.mark.parametrize(("scheme", "is_dark"), [("light", False), ("dark", True)])
def test_the_page_and_its_figures_follow_the_screen(browser, reported, scheme, is_dark):
    page = opened(browser, reported, 1200, color_scheme=scheme)

    for part in (page, page.locator("#top_words img")):
        pixels = Image.open(io.BytesIO(part.screenshot())).convert("L")
        darkest, lightest = pixels.getextrema()
        assert (pixels.getpixel((pixels.width - 1, 0)) < 60) == is_dark
        assert lightest - darkest > 150


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_print_has_the_methods_and_each_figure_with_its_heading(browser, reported, paper):
    pypdf = pytest.importorskip("pypdf")
    page = opened(browser, reported, 1200)
    headings = page.locator("h2, h3").all_inner_texts()
    margins = dict.fromkeys(("top", "right", "bottom", "left"), "1cm")

    sheets = pypdf.PdfReader(io.BytesIO(page.pdf(format=paper, margin=margins))).pages

    texts = ["".join(normalize("NFKC", it.extract_text()).split()) for it in sheets]
    squeezed = ["".join(it.split()) for it in headings]
    assert len(sheets) > 5
    assert sum(it in "".join(texts) for it in squeezed) > 15
    assert [it for it in squeezed if any(text.endswith(it) for text in texts)] == []
    assert "".join(texts).count("Method:") == page.content().count("Method:") >= 10
    for finding in page.locator("article:has(figcaption)").all():
        parts = finding.locator("h3, figcaption").all_inner_texts()
        parts = ["".join(normalize("NFKC", it).split())[:60] for it in parts]
        assert any(all(part in text for part in parts) for text in texts), parts
