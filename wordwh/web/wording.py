"""Messages and numbers as a page shows them."""

from base64 import b64encode
from pathlib import Path

from markupsafe import Markup

from wordwh.mentions import Mention, pieces, shell_line

# Flags whose fields are labelled with their own names.
_PLAIN_FIELDS = (
    "against anagram answer avoid by edition grid high kind known length list log low page "
    "points run seconds seed words x y"
)
_LABELS = {f"--{name}": name.capitalize() for name in _PLAIN_FIELDS.split()} | {
    "--any-letters": "Any letters",
    "--count": "Boards",
    "--every-tile": "Use every tile",
    "--exclude": "Not the answer",
    "--from": "Rack",
    "--hard": "Hard mode",
    "--has": "Must have",
    "--include": "Hide these words",
    "--longest": "Longest word",
    "--min-length": "Shortest word",
    "--only": "Only these letters",
    "--player": "Name",
    "--today": "List: Today's game",
    "--top": "How many",
}


def message(text: str, warehouse: Path) -> Markup:
    """A flag becomes its field's label. A command names the warehouse, so it works anywhere."""
    return Markup().join(
        it if isinstance(it, str) else _worded(it, warehouse) for it in pieces(text)
    )


def _worded(mention: Mention, warehouse: Path) -> str:
    if mention.command is None:
        [(name, value)] = mention.flags.items()
        if name in _LABELS:
            return f"“{_LABELS[name]}”" if value is None else f"“{_LABELS[name]}: {value}”"
    else:
        mention = mention._replace(flags=mention.flags | {"--db": str(warehouse)})
    return Markup("<code>{}</code>").format(shell_line(mention))


def sentence(error: str) -> str:
    """An error's text is written to follow "Error: ". A name that starts one keeps its case."""
    first = error.partition(" ")[0]
    return error[0].upper() + error[1:] if first.isalpha() else error


def number(value: float | None, digits: int = 3) -> str:
    if value is None:
        return "unknown"
    return f"{value:,.0f}" if abs(value) >= 1000 or value % 1 == 0 else f"{value:.{digits}g}"


def svg_source(svg: str) -> str:
    """As an image, a picture can run no script, whatever text is in it."""
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
