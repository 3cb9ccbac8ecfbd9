"""Finding the columns of a log of games, by their names and by what they hold."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import islice

from wordwh.errors import UserError, some_of
from wordwh.mentions import flag
from wordwh.sources import dates
from wordwh.sources.raw_table import (
    MAX_TITLE_ROWS,
    Cells,
    Line,
    RawTable,
    cell_at,
    column_label,
    given_column,
    name_key,
)
from wordwh.wordle.engine.limits import TURNS
from wordwh.wordle.history_cells import number_in
from wordwh.wordle.played import score_sheets
from wordwh.wordle.played.games import legal_words
from wordwh.wordle.played.log_cells import (
    is_blank,
    is_date,
    is_hard_in,
    is_won_in,
    score_in,
    words_in,
)
from wordwh.wordle.played.message_tables import SENDER_NAMES, named_column, possible_headers
from wordwh.wordle.played.shares import grid_in

MOST_ROWS_LOOKED_AT = 10_000  # More than there have been puzzles.

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
_CARDINALS = ("one", "two", "three", "four", "five", "six", "seven")
_OPENER = "opener|opening(word|guess)?|start(er|ing)?(word|guess)?|seed(word)?"
_GUESSES = (
    "(my|all)?(guess(es)?|tries|attempts?|words|path|sequence)(list|words?|made|played|used)?"
)


def _is_word(cell: str) -> bool:
    words = words_in(cell)
    return len(words) == 1 and words[0] in legal_words()


def _may_be_guess(cell: str) -> bool:
    """A mistyped guess is still a guess, but colours such as `bybbg` or `xyxxg` are none."""
    return _is_word(cell) or (len(words_in(cell)) == 1 and not set(cell.lower()) <= set("gybxwn"))


def _is_words(cell: str) -> bool:
    words = words_in(cell)
    return 2 * sum(word in legal_words() for word in words) > len(words)


# For each role, the names that it may have, the best first, and a test of its cells.
_ROLES: dict[str, tuple[list[str], Callable[[str], object]]] = {
    "date": (
        ["(puzzle|wordle|print)?date", ".*(date|time|day).*|played.*|datum|fecha|data"],
        lambda cell: is_date(cell) or dates.month_and_day(cell),
    ),
    "number": (
        ["(puzzle|wordle)(number|num|no|nr|id)?", "(game|day)?(number|num|no|nr|)|(game|day)id"],
        lambda cell: number_in(cell) is not None,
    ),
    "answer": (
        [
            ".*(answer|solution|target|secret|lösung|réponse|respuesta|solución).*",
            "wordle|word"
            "|(correct|daily|todays|actual|winning|wordle)word|wordoftheday|wotd|wort|mot|palabra",
        ],
        _is_word,
    ),
    "guesses": ([_GUESSES], _is_words),
    "turn": (["turn|row|(guess|turn|attempt)(number|num|no)?"], str.isdigit),
    "score": (
        [
            "(my|wordle)?(score|result)",
            "(numberof|noof|num|n|total|of)?(guess(es)?|tries|attempts|turns)(count|taken|used)?"
            "|(solved|won)in|howmany.*|versuche|essais|intentos",
        ],
        lambda cell: score_in(cell) is not None,
    ),
    "won": (
        ["(is|did|has)?(won|win|solved|success)|winloss|wl|result|outcome|(game)?status"],
        lambda cell: is_won_in(cell) is not None,
    ),
    "hard": (["(is)?hard(mode)?|(game)?mode"], lambda cell: is_hard_in(cell) is not None),
    "grid": ([".+"], lambda cell: grid_in(cell, TURNS)),
}


@dataclass(frozen=True)
class LogColumns:
    raw: RawTable
    header_line: int
    header: Cells  # Empty if there is none.
    at: dict[str, int]  # By role, with "player" too.
    guess_columns: list[int]  # In the order of play. A cell may hold several guesses.
    are_guesses_named: bool  # Otherwise their columns were told by their words alone.
    player_columns: dict[int, str]  # Whose scores each has, in a sheet with a column per player.

    def cell(self, cells: Cells, role: str) -> str:
        text = cell_at(cells, self.at[role]) if role in self.at else ""
        return "" if role != "player" and is_blank(text) else text

    def describe(self) -> list[str]:
        found = [f"{role} {column_label(self.header, at)}" for role, at in self.at.items()]
        if self.guess_columns:
            found.append(f"guesses {', '.join(str(at + 1) for at in self.guess_columns)}")
        if self.player_columns:
            found.append(f"the scores of {some_of(list(self.player_columns.values()))}")
        across = "rows" if self.raw.unit == "column" else "columns"
        return [*self.raw.describe([], self.header_line or None), f"{across}: {'; '.join(found)}"]


def find_log(origin: str, raw: RawTable, player_column: str | None) -> LogColumns | None:
    """None unless the table tells each game's day, and its guesses or its score."""
    log = _upright_log(raw)
    if log is None and (sheet := score_sheets.turned(raw)):
        log = _log_under(sheet, *sheet.sample[0])
    if log is None or player_column is None:
        return log
    if (player_at := given_column(log.header, player_column)) is None:
        raise UserError(
            f'{origin} has no column "{player_column}". Check {flag("--player-column")}.'
        )
    guess_columns = [at for at in log.guess_columns if at != player_at]
    return replace(log, at=log.at | {"player": player_at}, guess_columns=guess_columns)


def _upright_log(raw: RawTable) -> LogColumns | None:
    headers = [row for row in possible_headers(raw) if _names_the_day(row[1])]
    if not raw.header:
        headers.append(_row_above_games(raw))
    return next(filter(None, (_log_under(raw, *it) for it in headers)), None)


def _log_under(raw: RawTable, line: int, header: Cells) -> LogColumns | None:
    finder = _Finder(header, _games_below(line, raw.sample))
    at = finder.roles()
    named = finder.named_guess_columns(at)
    guess_columns = named or finder.unnamed_guess_columns(at)
    if "score" in at and not guess_columns and (opener_at := finder.opener_column(at)) is not None:
        at["opener"] = opener_at
    is_one_result_a_row = bool(guess_columns) or "score" in at
    players = {} if is_one_result_a_row else finder.player_columns(at)
    if not (at.keys() & {"date", "number"} and (is_one_result_a_row or players)):
        return None
    if players:  # Someone who joined late has no score in the sample.
        players = _Finder(header, _games_below(line, raw.rows())).player_columns(at) or players
    # A column such as `attempt` numbers the turns of a log with a row a guess, and else is a score.
    if not (guess_columns and finder.has_a_row_a_guess(at)):
        at.pop("turn", None)
    elif at.get("score") == at.get("turn"):
        at.pop("score", None)
    return LogColumns(raw, line, header, at, guess_columns, bool(named), players)


def _games_below(line: int, rows: Iterable[Line]) -> list[Cells]:
    below = (cells for number, cells in rows if number > line)
    games = (cells for cells in below if not score_sheets.is_labelled_total(cells))
    return list(islice(games, MOST_ROWS_LOOKED_AT))


def _names_the_day(cells: Cells) -> bool:
    """Whether a row may be the header. A title has one cell, and a game has a date."""
    patterns = [*_ROLES["date"][0], *_ROLES["number"][0]]
    keys = [name_key(cell) for cell in cells[:100] if 0 < len(cell) <= 40]
    is_named = any(re.fullmatch(pattern, key) for pattern in patterns for key in keys)
    return is_named and len(keys) > 1 and not any(map(is_date, cells[:100]))


def _row_above_games(raw: RawTable) -> tuple[int, Cells]:
    """For a header in another language, if there is one at all."""
    above: tuple[int, Cells] = (0, [])
    for line, cells in raw.sample[:MAX_TITLE_ROWS]:
        if any(map(is_date, cells)):
            return above if len(above[1]) >= len(cells) else (above[0], [])
        above = (line, cells)
    return 0, []


def _turn_named(name: str) -> int | None:
    """The turn in a name such as `Guess 2`, `2nd word`, `second` or `opener`."""
    key = name_key(name)
    if re.fullmatch(_OPENER, key):
        return 1
    if digit := re.fullmatch(r"\D{0,12}0?([0-7])\D{0,12}", key):
        return int(digit[1])
    for turn, (ordinal, cardinal) in enumerate(zip(_ORDINALS, _CARDINALS, strict=True), 1):
        if re.fullmatch(
            f"(guess|word|try|attempt)?({ordinal}|{cardinal})(guess|word|try|attempt)?", key
        ):
            return turn
    return None


class _Finder:
    def __init__(self, header: Cells, rows: list[Cells]) -> None:
        self.header, self.rows = header, rows
        self.columns = range(min(100, max(map(len, [header, *rows]))))

    def holds(self, at: int, test: Callable[[str], object]) -> bool:
        """Whether at least half of the column's filled cells pass."""
        cells = [it for row in self.rows if not is_blank(it := cell_at(row, at))]
        return 2 * sum(bool(test(it[:200])) for it in cells) >= len(cells) > 0

    def named(self, pattern: str) -> list[int]:
        names = {at: name for at in self.columns if (name := cell_at(self.header, at))}
        return [at for at, name in names.items() if re.fullmatch(pattern, name_key(name))]

    def roles(self) -> dict[str, int]:
        found: dict[str, int] = {}
        for role, (patterns, test) in _ROLES.items():
            taken = [at for other, at in found.items() if other != "turn"]
            named = (at for it in patterns for at in self.named(it) if at not in taken)
            if (at := next((it for it in named if self.holds(it, test)), None)) is not None:
                found[role] = at
        if "date" not in found:
            dated = [at for at in self.columns if self.holds(at, dates.is_written_date)]
            found |= {"date": dated[0]} if dated else {}
        if (at := named_column(self.header, SENDER_NAMES)) is not None:
            found["player"] = at
        return found

    def named_guess_columns(self, roles: dict[str, int]) -> list[int]:
        """Takes the role `guesses` out of `roles`."""
        if (together := roles.pop("guesses", None)) is not None:
            # Guesses that were typed with the separator between them run on past the header.
            after = range(together + 1, together + 1 + TURNS)
            spilled = [at for at in after if not any(self.header[together + 1 : at + 1])]
            return [together, *(at for at in spilled if self.holds(at, _is_word))]
        by_turn: dict[int, int] = {}
        for at in self._free(roles):
            turn = _turn_named(cell_at(self.header, at))
            # A column of colours or counts may stand beside each guess, under a like name.
            if turn is not None and self.holds(at, _may_be_guess):
                by_turn.setdefault(turn, at)
        if len(by_turn) < 2:
            return []
        # A turn that has no column is read from one past the table's edge, and so is missing.
        turns = range(min(1, *by_turn), max(by_turn) + 1)
        return [by_turn.get(turn, len(self.columns)) for turn in turns]

    def unnamed_guess_columns(self, roles: dict[str, int]) -> list[int]:
        free = self._free(roles)
        lists = [at for at in free if self.holds(at, lambda it: _is_words(it) and not _is_word(it))]
        if lists or self.header:
            return lists[:1]
        words = [at for at in free if self.holds(at, _is_word)]
        return words if len(words) > 1 else []

    def opener_column(self, roles: dict[str, int]) -> int | None:
        firsts = (at for at in self._free(roles) if _turn_named(cell_at(self.header, at)) == 1)
        return next((at for at in firsts if self.holds(at, _is_word)), None)

    def player_columns(self, roles: dict[str, int]) -> dict[int, str]:
        """One such column alone may count anything, so it takes two."""
        names = score_sheets.players_in(self.header)
        found = {
            at: name
            for at, name in names.items()
            if at not in roles.values() and self.holds(at, score_in)
        }
        return found if len(found) > 1 and "player" not in roles else {}

    def _free(self, roles: dict[str, int]) -> list[int]:
        return [at for at in self.columns if at not in roles.values()]

    def has_a_row_a_guess(self, roles: dict[str, int]) -> bool:
        at = roles.get("date", roles.get("number", 0))
        return 2 * len({cell_at(row, at) for row in self.rows}) <= len(self.rows)
