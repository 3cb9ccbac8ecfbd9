"""Reading a log: a table with a row for each game, for each guess, or for each day of a group."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from wordwh.errors import UserError, some_of
from wordwh.sources import dates
from wordwh.sources.raw_table import Cells, cell_at, shortened
from wordwh.sources.table import unguarded
from wordwh.text import counted
from wordwh.wordle.engine.limits import TURNS
from wordwh.wordle.history_cells import number_in
from wordwh.wordle.played import log_cells
from wordwh.wordle.played.games import (
    LOSS,
    Entry,
    Game,
    ImpossibleGameError,
    check_words,
    date_of,
    guessed_game,
    number_of,
    scored_game,
    with_opener,
)
from wordwh.wordle.played.limits import MAX_GAMES, too_many_games
from wordwh.wordle.played.log_columns import LogColumns
from wordwh.wordle.played.score_sheets import is_labelled_total
from wordwh.wordle.played.shares import grid_in


class _Row(NamedTuple):
    line: int
    player: str | None
    date_text: str
    number: int | None
    guesses: list[str]
    answer: str
    score: str
    won: str
    hard: str
    turn: str
    grid: str
    opener: str


def read_log(origin: str, log: LogColumns, date_order: str | None) -> tuple[list[Entry], list[str]]:
    """The games, and notes on them."""
    rows, unplayed_count = [], 0
    for row in _rows(log):
        if row.guesses or row.score:
            rows.append(row)
        else:
            unplayed_count += bool(row.date_text or row.number is not None)
        if len(rows) > MAX_GAMES:
            raise too_many_games(origin)
    rows = _reconciled(_gathered(rows))
    place = f"{origin}, {log.raw.unit}"
    calendar = _Calendar(rows, _read_dates(place, rows, date_order))
    entries = []
    for row in rows:
        try:
            entries.append(Entry(row.line, row.player, _game(row, calendar.day_of(row))))
        except ImpossibleGameError as error:
            entries.append(Entry(row.line, row.player, None, str(error)))
    notes = calendar.notes(place)
    if unplayed_count:
        notes.append(f"Passed over {counted(unplayed_count, 'day')} with no guess and no score.")
    return entries, notes


def _rows(log: LogColumns) -> Iterator[_Row]:
    above = None
    for line, cells in log.raw.rows():
        # Files that were joined end to end repeat their header.
        if line <= log.header_line or cells == log.header:
            continue
        row = _row(log, line, cells)
        if is_labelled_total(cells) and row.number is None and not log_cells.is_date(row.date_text):
            continue
        if above and _shares_the_day_of(above, row):
            row = row._replace(date_text=above.date_text, number=above.number)
        above = row
        if not log.player_columns:
            yield row
        for at, player in log.player_columns.items():
            if not log_cells.is_blank(score := cell_at(cells, at)):
                yield row._replace(player=player, score=score)


def _shares_the_day_of(above: _Row, row: _Row) -> bool:
    """A group may write each day once, or in a merged cell, beside several players' rows."""
    has_no_day = not row.date_text and row.number is None
    return has_no_day and row.line == above.line + 1 and row.player not in (None, above.player)


def _row(log: LogColumns, line: int, cells: Cells) -> _Row:
    return _Row(
        line,
        unguarded(log.cell(cells, "player")) or None,
        log.cell(cells, "date"),
        number_in(log.cell(cells, "number")),
        _guesses([log_cells.words_in(cell_at(cells, at)) for at in log.guess_columns]),
        *(
            log.cell(cells, role)
            for role in ("answer", "score", "won", "hard", "turn", "grid", "opener")
        ),
    )


def _guesses(by_column: list[list[str]]) -> list[str]:
    """An empty column before a filled one gives an empty guess."""
    while by_column and not by_column[-1]:
        by_column.pop()
    return [word for words in by_column for word in words or [""]]


def _gathered(rows: list[_Row]) -> list[_Row]:
    """A row for each game, if the log has one for each guess."""
    if any(len(row.guesses) != 1 for row in rows):
        return rows
    games = defaultdict(list)
    for row in rows:
        games[row.player, row.date_text if row.number is None else row.number].append(row)
    gathered = []
    for turns in games.values():
        turns.sort(key=lambda it: it.turn)
        guesses = [turn.guesses[0] for turn in turns]
        gathered.append(turns[-1]._replace(line=turns[0].line, guesses=guesses))
    return gathered


def _reconciled(rows: list[_Row]) -> list[_Row]:
    """If most scores do not count the guesses, one of the two columns means something else.

    Either the log has only each game's first guesses, or its scores are a group's own points.
    """
    both = [(score, it) for it in rows if it.guesses and (score := log_cells.score_in(it.score))]
    if 2 * sum(score - len(it.guesses) in (0, 1) for score, it in both) >= len(both):
        return rows
    if len({len(it.guesses) for _, it in both}) == 1 and len(both) > 2:
        return [row._replace(guesses=[], opener="".join(row.guesses[:1])) for row in rows]
    return [row._replace(score="") for row in rows] if len(both) > 1 else rows


def _game(row: _Row, day: date) -> Game:
    score, is_won = log_cells.score_in(row.score), log_cells.is_won_in(row.won)
    is_hard = log_cells.is_hard_in(row.hard)
    if is_hard is None and "/" in row.score:
        is_hard = row.score.endswith("*")
    answer = " ".join(log_cells.words_in(row.answer)) or None
    if not row.guesses:
        if score is None and is_won is not False:
            raise ImpossibleGameError(f'"{shortened(row.score, 20)}" is no score')
        check_words([answer] if answer else [])
        score = LOSS if score is None or is_won is False else score
        game = scored_game(day, score, is_hard, grid_in(row.grid, min(score, TURNS)))
        return with_opener(game._replace(answer=answer), row.opener.lower())
    guesses = row.guesses
    if "" in guesses:
        raise ImpossibleGameError(f"guess {guesses.index('') + 1} is missing")
    if score == LOSS and len(guesses) == LOSS and answer in (None, guesses[-1]):
        *guesses, answer = guesses  # The answer, noted down after a loss.
    elif answer and answer not in guesses and score == len(guesses) + 1 < LOSS:
        guesses = [*guesses, answer]  # The log lists only the misses.
    if score is not None and min(score, TURNS) != len(guesses):
        count = counted(len(guesses), "guess", "guesses")
        raise ImpossibleGameError(f"its score is {shortened(row.score, 20)}, but it has {count}")
    # Some logs count a loss as 6.
    if is_won is None and score is not None and (score != TURNS or answer is None):
        is_won = score != LOSS
    return guessed_game(day, guesses, answer, is_won, is_hard)


def _read_dates(place: str, rows: Sequence[_Row], order: str | None) -> dict[str, date]:
    """The date that each text stands for. A text that is no date is left out."""
    numbers = {row.date_text: row.number for row in rows}
    readings = {it: _readable(list(numbers), it) for it in ([order] if order else dates.ORDERS)}
    # A puzzle's number tells its date, and so the order of day and month.
    agreeing = {
        it: sum(number_of(day) == numbers[text] for text, day in days.items())
        for it, days in readings.items()
    }
    if any(agreeing.values()):
        return readings[max(agreeing, key=lambda it: agreeing[it])]
    texts = [text for text in numbers if any(text in days for days in readings.values())]
    try:
        days, _ = dates.read_dates(texts, [None] * len(texts), order) if texts else ([], [])
    except dates.BadDateError as error:
        line = next(row.line for row in rows if row.date_text == texts[error.index])
        raise UserError(f"{place} {line}: {error.marked}") from None
    return dict(zip(texts, days, strict=True))


def _readable(texts: Sequence[str], order: str) -> dict[str, date]:
    days = {}
    for text in texts:
        with suppress(dates.BadDateError):
            (days[text],), _ = dates.read_dates([text], [None], order)
    return days


class _Calendar:
    """Settles each row's puzzle from its date, its number, or both."""

    def __init__(self, rows: Sequence[_Row], days: dict[str, date]) -> None:
        self.days = days
        both = [row for row in rows if row.number is not None and row.date_text in days]
        self.differing = [row for row in both if number_of(days[row.date_text]) != row.number]
        # Numbers that mostly differ from the dates count something else, such as the rows.
        self.has_puzzle_numbers = 2 * len(self.differing) <= len(both)
        self.numbers_by_day = defaultdict(set)
        for row in both:
            self.numbers_by_day[row.player, days[row.date_text]].add(row.number)

    def day_of(self, row: _Row) -> date:
        day = self.days.get(row.date_text)
        # Several puzzles on one day were played late, or a date was mistyped.
        is_shared = day is not None and len(self.numbers_by_day[row.player, day]) > 1
        if row.number is not None and self.has_puzzle_numbers and (day is None or is_shared):
            return date_of(row.number)
        if day is None:
            text = shortened(row.date_text, 30)
            if dates.month_and_day(text):
                raise ImpossibleGameError(f'"{text}" has no year, and its row has no number')
            raise ImpossibleGameError(f'"{text}" is not a date' if text else "it has no date")
        return day

    def notes(self, place: str) -> list[str]:
        if not self.has_puzzle_numbers:
            return ["The numbers are not those of the dates' puzzles, so only the dates were used."]
        if not self.differing:
            return []
        lines = some_of([str(row.line) for row in self.differing])
        return [
            f"{place}{'s' if len(self.differing) > 1 else ''} {lines}: the puzzle's number is not "
            "that of the date. The date was used, unless another game of the player's has it too."
        ]
