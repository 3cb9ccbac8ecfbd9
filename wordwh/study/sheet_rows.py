"""The words and times in a row of a score sheet, as people type them."""

import re
from dataclasses import dataclass, field

from wordwh.limits import MAX_WORD_LENGTH
from wordwh.sources.raw_table import shortened
from wordwh.sources.table import Column, Row
from wordwh.study.verdicts import Times, add_time

WORD = Column("word", ("words", "words found", "word found"))
SECONDS = Column("seconds", ("seconds_to_find", "secs", "time (s)", "time"), required=False)
IS_FOUND = Column("is_found", ("found",), required=False)
MAX_WORDS_PER_ROUND = 2_000
# Says that a round was played and nothing was found. An empty cell says that it was not played.
NO_WORDS = "(none)"
NOT_PLAYED = "not played"
_NOTHING = {NO_WORDS, "-", "–", "—", "0"}
# These must not be judged as words, since "not" is on many boards and would pass for a find.
_ABSENCES = {NOT_PLAYED, "did not play", "didn't play", "not here", "not present", "sat out"}
_TRUTHS = {
    **dict.fromkeys(("true", "yes", "y", "1"), True),
    **dict.fromkeys(("false", "no", "n", "0"), False),
}


@dataclass
class Typed:
    """What a sheet says that one player entered in one round."""

    times: Times = field(default_factory=dict)  # With capitals, which the list's spelling settles.
    # A round with no valid word counts as played only if the sheet has a dash, a marked miss or
    # a time.
    is_play_confirmed: bool = False

    def add(self, row: Row, round_seconds: int) -> None:
        text, is_found = words_cell(row), yes_or_no(row, "is_found")
        if text.lower() in _NOTHING or is_found is False:
            self.is_play_confirmed = True
            return
        if is_found is None and row.table.has("is_found"):
            raise row.error("is_found", "it is empty. Write yes or no.")
        words = [token.strip("\"'.!?*()") for token in re.split(r"[\s,;/|]+", text)]
        seconds = _seconds(row, round_seconds)
        self.is_play_confirmed |= seconds is not None or not _NOTHING.isdisjoint(words)
        words = [word for word in words if word and word not in _NOTHING]
        if seconds is not None and len(words) > 1:
            raise row.error("seconds", "one time cannot be that of several words. Give each a row.")
        for word in words:
            add_time(self.times, shortened(word, MAX_WORD_LENGTH), seconds)
        if len(self.times) > MAX_WORDS_PER_ROUND:
            raise row.error("word", f"a round has at most {MAX_WORDS_PER_ROUND:,} words.")


def words_cell(row: Row) -> str:
    """The words, which may run on into cells that have no heading."""
    last = max(place for place, heading in enumerate(row.table.header) if heading)
    spilled = [cell for cell in row.cells[last + 1 :] if cell]
    if spilled and row.table.positions["word"] != last:
        raise row.error(
            "word", "the row has a cell with no heading. Separate its words with spaces."
        )
    return " ".join([row.text("word") or "", *spilled]).strip()


def says_not_played(text: str) -> bool:
    return text.lower().strip("().").replace("’", "'") in _ABSENCES


def yes_or_no(row: Row, column: str) -> bool | None:
    text = row.text(column)
    if text is not None and text.lower() not in _TRUTHS:
        raise row.error(column, f'"{shortened(text)}" is neither yes nor no.')
    return None if text is None else _TRUTHS[text.lower()]


def _seconds(row: Row, round_seconds: int) -> float | None:
    text = row.text("seconds") or ""
    clock = re.fullmatch(r"(?:0?0:)?([0-9]{1,2}):([0-5][0-9](?:[.,][0-9]+)?)", text)
    if not clock and ":" in text:
        raise row.error(
            "seconds",
            f'"{shortened(text)}" is not minutes and seconds. A spreadsheet takes 1:15 for hours '
            "and minutes: type 75, or 0:01:15.",
        )
    seconds = (
        60 * int(clock[1]) + float(clock[2].replace(",", ".")) if clock else row.number("seconds")
    )
    if seconds is not None and not 0 <= seconds <= round_seconds:
        raise row.error(
            "seconds",
            f"{text} is not within the round's {round_seconds} seconds. Correct or empty it, "
            "or remove a word that came too late.",
        )
    return seconds
