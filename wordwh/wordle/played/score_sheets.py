"""A group's sheet of scores: a column or a row for each player, with totals around them."""

import re
from dataclasses import replace
from itertools import islice, zip_longest

from wordwh.sources import dates
from wordwh.sources.raw_table import MAX_TITLE_ROWS, SAMPLE_ROWS, Cells, RawTable, numbered_rows
from wordwh.sources.table import unguarded
from wordwh.wordle.history_cells import number_in
from wordwh.wordle.played.games import LOSS

_TOTAL = re.compile(r"(?i)\b((sub)?totals?|sum|average|avg|mean|median|count|gesamt|moyenne)\b")
# Other headings over small numbers that are no one's scores.
_NO_PLAYER = re.compile(
    r"""\b(worst|lowest|highest|minimum|maximum|winn(er|ing)|wins|streak|rank|points
        |diff(erence|iculty)?|weekday|month|players|played|greens|yellows|vowels|tries)\b
    |^(daily\ )?(best|day|week|par|green|yellow)\b  # After a first name, these are surnames.
    |^guess\W*\d|^\d\W*(try|guess)  # A turn, or a count of the games that ended on it.
    |^[\W\dx]*$  # A score, or no heading.
    """,
    re.IGNORECASE | re.VERBOSE,
)
_SCORE_OF = re.compile(r"(?i)(['’]s)?[\s_-]+\(?(scores?|guesses|results?)\)?$")


def is_labelled_total(cells: Cells) -> bool:
    """Whether a row starts with a word such as `Average`. A game may too: `total` is an answer."""
    return _TOTAL.search(next(filter(None, cells), "")) is not None


def players_in(header: Cells) -> dict[int, str]:
    """The headings that may be names, by column. `Ann's score` is Ann's."""
    names = {at: _SCORE_OF.sub("", unguarded(cell)) for at, cell in enumerate(header)}
    extremes = {"min", "max"}  # Either is a name, unless the other is there too.
    has_extremes = extremes <= {it.lower() for it in names.values()}
    return {
        at: name
        for at, name in names.items()
        if not (_TOTAL.search(name) or _NO_PLAYER.search(name))
        and not (has_extremes and name.lower() in extremes)
    }


def turned(raw: RawTable) -> RawTable | None:
    """A sheet that has its days along the top, with them down the side instead."""
    tops = (row for row in raw.sample[:MAX_TITLE_ROWS] if _heading_of_days(row[1][1:]))
    if (top := next(tops, None)) is None:
        return None
    line, (_, *days) = top
    below = list(islice((cells for at, cells in raw.rows() if at > line), SAMPLE_ROWS + 1))
    if len(below) > SAMPLE_ROWS:  # So many rows are not players.
        return None
    columns = list(zip_longest([_heading_of_days(days), *days], *below))
    return replace(raw, rows=lambda: numbered_rows(columns), unit="column")


def _heading_of_days(cells: Cells) -> str | None:
    """`date` or `number`, if that is what most of the cells are."""
    counts = {
        "date": sum(map(dates.is_written_date, cells)),
        "number": sum((number_in(it) or 0) > LOSS for it in cells),
    }
    most = max(2, sum(map(bool, cells)) / 2)
    return next((heading for heading, count in counts.items() if count >= most), None)
