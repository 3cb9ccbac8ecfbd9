"""Messages and numbers as a page shows them."""

import re
from base64 import b64encode

from markupsafe import Markup

# The field that stands for a flag, where its label is not the flag's own name.
LABELS = {
    "any-letters": "Any letters",
    "avoid": "Avoid",
    "count": "Boards",
    "every-tile": "Use every tile",
    "exclude": "Not the answer",
    "from": "Rack",
    "hard": "Hard mode",
    "include": "Hide these words",
    "list": "List",
    "longest": "Longest word",
    "min-length": "Shortest word",
    "top": "How many",
}
_FIELDS = {"anagram", "answer", "edition", "grid", "known", "length", "page", "points", "run"}
_FIELDS |= {"by", "high", "kind", "log", "low", "seconds", "seed", "words", "x", "y"}
_FLAG = re.compile(r'"[^"]*"|(?<![\w-])--([a-z][a-z-]*)')


def message(text: str) -> Markup:
    """A flag becomes its field's label, and `a command` is set as code. All of it stays text."""

    def label(match: re.Match[str]) -> str:
        name = LABELS.get(match[1]) or (match[1] in _FIELDS and match[1].capitalize())
        return f"“{name}”" if name else match[0]

    parts = re.split(r"`([^`]+)`", text)
    return Markup().join(
        Markup("<code>{}</code>").format(part) if at % 2 else _FLAG.sub(label, part)
        for at, part in enumerate(parts)
    )


def sentence(error: str) -> str:
    """An error's text is written to follow "Error: ". A name that starts one keeps its case."""
    first = error.partition(" ")[0]
    return error[0].upper() + error[1:] if first.isalpha() else error


def number(value: float | None, digits: int = 3) -> str:
    if value is None:
        return "unknown"
    return f"{value:,.0f}" if abs(value) >= 1000 or value % 1 == 0 else f"{value:.{digits}g}"


def percent(share: float | None) -> str:
    if share is None:
        return "unknown"
    return f"1 in {1 / share:,.0f}" if 0 < share < 1e-5 else f"{100 * share:.3g}%"


def svg_source(svg: str) -> str:
    """As an image, a picture can run no script, whatever text is in it."""
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
