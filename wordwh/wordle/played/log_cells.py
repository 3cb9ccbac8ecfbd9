"""Reading one cell of a log of games."""

import re
import unicodedata

from wordwh.wordle.engine.limits import TURNS
from wordwh.wordle.played.games import LOSS

_BLANKS = {"", "-", "--", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null", "none", "[]"}
_LOSSES = {"x", "f", "l", "dnf", "fail", "failed", "lost", "loss", "lose", "❌"}
_CLUE = re.compile("[gyb]{5}")  # Some logs have one after each guess. None is a word.
_YES = {"true", "yes", "y", "t", "1", "✓", "✔", "✅"}
_NO = {"false", "no", "n", "f", "0"}


def is_blank(cell: str) -> bool:
    return cell.lower() in _BLANKS


def words_in(cell: str) -> list[str]:
    """Whatever stands between them: spaces, commas, arrows, or the brackets of a list."""
    if is_blank(cell):
        return []
    words = re.findall(r"[^\W\d_]+(?:\d+[^\W\d_]+)*", unicodedata.normalize("NFKC", cell).lower())
    return [word for word in words if word not in _LOSSES and not _CLUE.fullmatch(word)]


def score_in(cell: str) -> int | None:
    """From 3, 3/6, 3/6*, X or 7. A loss is 7."""
    text = re.sub(r"(\.0+|\s*/\s*6)?\*?$", "", cell.lower(), count=1)
    if text in _LOSSES:
        return LOSS
    return int(text) if re.fullmatch(f"[1-{TURNS + 1}]", text) else None


def is_won_in(cell: str) -> bool | None:
    return _verdict(cell, {"won", "win", "w", "solved", "success"}, _LOSSES)


def is_hard_in(cell: str) -> bool | None:
    return _verdict(
        cell, {"hard", "on", "*", "x"}, {"normal", "easy", "regular", "standard", "off"}
    )


def _verdict(cell: str, yes: set[str], no: set[str]) -> bool | None:
    text = cell.lower().removesuffix(" mode").removesuffix(".0").rstrip("\ufe0f")
    if text in yes | _YES:
        return True
    return False if text in no | _NO else None
