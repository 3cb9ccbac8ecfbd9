"""A player's moves on the page to play on, in a tab of tests/study/browsers.py."""

ROUND_MS = 180_000


def screen(tab):
    [name] = tab.of("section:not([hidden])", "it.id")
    return name


def start(tab, name=None):
    if name is not None:
        tab.click("#name")
        tab.of("#name", "it.select()")
        tab.type(name)
    tab.click("#start")


def enter(tab, *words):
    tab.click("#entry")
    for word in words:
        tab.type(word)
        tab.press("Enter")


def centres(tab, *cells):
    boxes = tab.of("#round-board span", "it.getBoundingClientRect().toJSON()")
    points = [(it["x"] + it["width"] / 2, it["y"] + it["height"] / 2) for it in boxes]
    return [tuple(map(round, points[cell])) for cell in cells]


def slide(tab, *cells):
    tab.touch(*centres(tab, *cells))


def tap(tab, *cells):
    for point in centres(tab, *cells):
        tab.touch(point)


def finish(tab):
    tab.run(f"wait({ROUND_MS})")
    assert screen(tab) == "review"
    assert tab.run("document.documentElement.scrollWidth <= innerWidth")
