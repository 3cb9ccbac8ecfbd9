"""The words and times in a row of a score sheet, as people type them."""

import re

from wordwh.limits import MAX_WORD_LENGTH, MAX_WORDS_PER_ROUND
from wordwh.sources.raw_table import shortened
from wordwh.sources.table import Column, Row

WORD = Column("word", ("words", "words found", "word found"))
SECONDS = Column("seconds", ("seconds_to_find", "secs", "time (s)", "time"), required=False)
IS_FOUND = Column("is_found", ("found",), required=False)
TOO_MANY_WORDS = f"a round has at most {MAX_WORDS_PER_ROUND:,} words."
# Says that a round was played and nothing was found. An empty cell says that it was not played.
NO_WORDS = "(none)"
NOT_PLAYED = "not played"
_NOTHING = {NO_WORDS, "-", "–", "—", "0"}
# These must not be judged as words, since "not" is on many boards and would pass for a find.
_ABSENCES = {NOT_PLAYED, "did not play", "didn't play", "not here", "not present", "sat out"}
_DITTOS = {'"', "''", "〃"}
_TRUTHS = {
    **dict.fromkeys(("true", "yes", "y", "1"), True),
    **dict.fromkeys(("false", "no", "n", "0"), False),
}


def stated(row: Row, column: str) -> str | None:
    """None for a ditto mark too."""
    text = row.text(column)
    return None if text in _DITTOS else text


def words_cell(row: Row) -> str:
    """The words, which may run on into cells that have no heading."""
    last = max(place for place, heading in enumerate(row.table.header) if heading)
    spilled = [cell for cell in row.cells[last + 1 :] if cell]
    if spilled and row.table.positions["word"] != last:
        raise row.error(
            "word", "the row has a cell with no heading. Separate its words with spaces."
        )
    return " ".join([row.text("word") or "", *spilled]).strip()


def words_in(text: str) -> list[str]:
    """With their capitals, which the list's spelling settles."""
    return [shortened(it, MAX_WORD_LENGTH) for it in _tokens(text) if it.lower() not in _NOTHING]


def says_nothing_found(text: str) -> bool:
    """Whether it has the mark of a round that was played, though nothing in it may count."""
    return any(it.lower() in _NOTHING for it in _tokens(text))


def _tokens(text: str) -> list[str]:
    if text.lower() in _NOTHING:
        return [text]
    tokens = (token.strip("\"'.!?*()") for token in re.split(r"[\s,;/|]+", text))
    return [token for token in tokens if token]


def says_not_played(text: str) -> bool:
    return text.lower().strip("().").replace("’", "'") in _ABSENCES


def is_marked_missed(row: Row) -> bool:
    """For a checklist, whose rows have words that were not found too."""
    is_found = yes_or_no(row, "is_found")
    if is_found is None and row.table.has("is_found") and words_in(words_cell(row)):
        raise row.error("is_found", "it is empty. Write yes or no.")
    return is_found is False


def yes_or_no(row: Row, column: str) -> bool | None:
    text = row.text(column)
    if text is not None and text.lower() not in _TRUTHS:
        raise row.error(column, f'"{shortened(text)}" is neither yes nor no.')
    return None if text is None else _TRUTHS[text.lower()]


def seconds_in(row: Row) -> float | None:
    """The time into the round, as seconds or as minutes and seconds."""
    text = row.text("seconds") or ""
    clock = re.fullmatch(r"(?:0?0:)?([0-9]{1,2}):([0-5][0-9](?:[.,][0-9]+)?)", text)
    if clock:
        return 60 * int(clock[1]) + float(clock[2].replace(",", "."))
    if ":" in text:
        raise row.error(
            "seconds",
            f'"{shortened(text)}" is not minutes and seconds. A spreadsheet takes 1:15 for hours '
            "and minutes: type 75, or 0:01:15.",
        )
    if with_unit := re.fullmatch(r"([0-9]+(?:[.,][0-9]+)?) ?s(?:ecs?|econds?)?", text):
        return float(with_unit[1].replace(",", "."))
    return row.number("seconds")
