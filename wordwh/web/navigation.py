"""The site's tabs, and what a link to another page takes with it."""

from markupsafe import Markup

from wordwh.web.form import Form, Value, address

TABS = {
    "Home": {"/": "Home"},
    "Views": {"/views": "Views"},
    "SQL": {"/sql": "SQL"},
    "Words": {"/words": "Find", "/word": "Look up", "/words/learn": "Learn", "/words/map": "Map"},
    "Boggle": {
        "/boggle": "Solve a board",
        "/boggle/play": "Play",
        "/boggle/puzzles": "Make puzzles",
    },
    "Wordle": {
        "/wordle": "Next guess",
        "/wordle/review": "Review a game",
        "/wordle/save": "Save a game",
    },
    "Players": {"/players": "The group", "/player": "One player"},
}
# Pages on which these fields mean the same, so that they are kept from one to the next.
_DICTIONARY_PAGES = (*TABS["Words"], *TABS["Boggle"])
_SHARED_FIELDS = {
    "list": (_DICTIONARY_PAGES, TABS["Wordle"]),
    "edition": (TABS["Boggle"],),
    "hard": (TABS["Wordle"],),
}
# How the site's own links open a page. An address without these fields keeps its old meaning.
_OPENS_WITH: dict[str, dict[str, Value]] = {
    "/words/learn": {"avoid": "offensive"},
    "/boggle": {"hint": 1},
    "/wordle": {"today": 1, "hint": "count"},
    "/wordle/review": {"today": 1},
}


def link_to(form: Form, path: str, /, **fields: Value) -> Markup:
    """The attributes of a link from this form's page to another. See `Form.link`."""
    taken = [
        name
        for name, groups in _SHARED_FIELDS.items()
        if name not in fields and any(form.path in it and path in it for it in groups)
    ]
    values = _OPENS_WITH.get(path, {}) | {name: form.text(name) for name in taken} | fields
    link = Markup('href="{}" data-takes="{}"').format(address(path, **values), " ".join(taken))
    # This page has no dictionary to pass on, so the script adds the one that was last chosen.
    recalls = path in _DICTIONARY_PAGES and "list" not in values
    return link + Markup(" data-recalls") if recalls else link
