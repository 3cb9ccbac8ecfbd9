"""Reading one cell of a log of games."""

import re
import unicodedata

from wordwh.sources import dates
from wordwh.wordle.engine.limits import TURNS
from wordwh.wordle.played.games import LOSS

_BLANKS = {"", "-", "--", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null", "none", "[]"}
_NOT_PLAYED = {"dnp", "did not play", "didn't play", "not played", "skip", "skipped"}
_LOSSES = {"x", "f", "l", "dnf", "fail", "failed", "lost", "loss", "lose", "❌"}
_CLUE = re.compile("[gyb]{5}")  # Some logs have one after each guess. None is a word.
_YES = {"true", "yes", "y", "t", "1", "✓", "✔", "✅"}
_NO = {"false", "no", "n", "f", "0"}


def is_blank(cell: str) -> bool:
    return cell.lower() in _BLANKS or cell.lower() in _NOT_PLAYED


def is_date(cell: str) -> bool:
    return dates.is_written_date(cell) or bool(dates.counted_as(cell))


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
    return int(text) if re.fullmatch(f"[1-{LOSS}]", text) else _score_made_a_date(cell)


def _score_made_a_date(cell: str) -> int | None:
    """A spreadsheet turns a typed 3/6 into 6 March or 3 June."""
    stored = re.fullmatch(r"\d{4}-(\d\d)-(\d\d)( 00:00:00)?", cell)
    parts = (int(stored[1]), int(stored[2])) if stored else dates.month_and_day(cell)
    return min(parts) if parts and max(parts) == TURNS and min(parts) > 0 else None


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
