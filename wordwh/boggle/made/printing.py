"""A set of boards as a page to print, with an answer key."""

import json
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Annotated, NamedTuple

from wordwh.boggle.drawing import Grid, board_of, grid_of, render
from wordwh.boggle.editions import find_edition
from wordwh.boggle.engine.board import Board, parse_board, paths_of
from wordwh.boggle.engine.board import Path as Cells
from wordwh.boggle.engine.edition import Edition
from wordwh.boggle.engine.solution import FoundWord, solution
from wordwh.boggle.made.sets import chosen_set, hidden_on
from wordwh.bundled import sql_file
from wordwh.errors import UserError
from wordwh.files import replacing
from wordwh.lists.names import chosen_list
from wordwh.lists.stored import list_words
from wordwh.options import File, Option
from wordwh.output.credits import credits_for_sources
from wordwh.output.rows import Receipt, typed_rows
from wordwh.spelling import Spelling
from wordwh.text import counted
from wordwh.warehouse.job import Job


class _Sheet(NamedTuple):
    """One board, as the template shows it."""

    tiles: Grid
    totals: str
    longest: int
    traced: list[tuple[str, Cells]]  # The theme words, or else the longest word.
    words_by_length: list[tuple[int, list[str]]]
    spread_count: int = 0  # How many of the traced words were spread over the set.
    bonus_words: Sequence[str] = ()


def print_set(
    job: Job,
    set_name: Annotated[str, Option("A set that was stored with --name.", "SET")],
    file: Annotated[File, Option("The page to write, ending in .html.", "FILE")],
    *,
    title: Annotated[str | None, Option("The heading; by default the set's name.", "TEXT")] = None,
    bonus: Annotated[
        str | None, Option("In the key, also show this larger list's other words.", "LIST")
    ] = None,
) -> Receipt:
    """Write a set of boards as a page to print, with an answer key on pages of its own.

    Example: wordwh boards print winter winter.html --title "Winter words"
    """
    path = page_path(file, " For a PDF, print it from a browser.")
    with job.reading() as warehouse:
        name = chosen_set(warehouse, set_name)
        made = warehouse.row("from puzzle_sets_v1 where set_name = $name", name=name)
        boards = warehouse.rows(sql_file("boggle/answer_key"), name=name)
        edition = find_edition(warehouse, made.edition, made.list_name).edition
        loads = warehouse.column(sql_file("boggle/list_loads"), name=made.list_name)
        bonus_words = []
        if bonus is not None:
            bonus_words = list_words(warehouse, bonus := chosen_list(warehouse, bonus))
            loads += warehouse.column(sql_file("boggle/list_loads"), name=bonus)
    conditions, spelling = json.loads(made.conditions), edition.spelling
    theme, bonus_words = conditions.get("include", []), sorted({*map(spelling.stored, bonus_words)})
    advance, sheets = job.progress("Boards", len(boards)), []
    for it in boards:
        spread = hidden_on(it.board, conditions.get("spread", []), spelling)
        traced = list(dict.fromkeys(theme + spread))
        sheet = _sheet(it.board, it.words, it.points, traced, spelling)
        others = _bonus_words(it.board, bonus_words, [*it.words, *traced], edition)
        sheets.append(sheet._replace(spread_count=len(spread), bonus_words=others))
        advance(1)
    page = _page(sheets, theme, made.list_name, edition, title or name, loads, bonus)
    with replacing(path) as draft:
        draft.write_text(page, encoding="utf-8")
    note = f"Wrote {counted(len(boards), 'board')} and the answer key to {path}. Open it and print."
    return typed_rows({"path": str}, [(str(path),)], note)


def page_path(file: File, advice: str = "") -> Path:
    path = Path(file)
    if path.suffix.lower() not in (".html", ".htm"):
        raise UserError(f"the page is HTML, so end its name in .html, not {path.name}.{advice}")
    return path


def page_of_boards(
    job: Job,
    boards: Sequence[str],
    theme: Sequence[str],
    list_name: str,
    edition: Edition,
    title: str,
) -> str:
    """The same page for boards that are in no stored set. `edition` is as the list spells it."""
    with job.reading() as warehouse:
        words = list_words(warehouse, list_name)
        loads = warehouse.column(sql_file("boggle/list_loads"), name=list_name)
    advance = job.progress("Boards", len(boards))
    theme, sheets = list(dict.fromkeys(map(edition.spelling.word, theme))), []
    for text in boards:
        board = parse_board(text, edition)
        found = _found(board, words, edition)
        answers, points = [it.word for it in found], sum(it.points for it in found)
        sheets.append(_sheet(str(board), answers, points, theme, edition.spelling))
        advance(1)
    return _page(sheets, theme, list_name, edition, title, loads)


def _found(board: Board, words: list[str], edition: Edition) -> list[FoundWord]:
    letters = set(edition.spelling.with_forms("".join(board.tiles)))
    return solution(board, list(filter(letters.issuperset, words)), edition)


def _bonus_words(board: str, words: list[str], shown: list[str], edition: Edition) -> list[str]:
    """Those that are on the board and not yet in its key, the longest first."""
    letters = edition.spelling.letters
    found = _found(board_of(board, edition.spelling), words, edition)
    in_key = set(map(letters, shown))
    others = (it.word for it in found if letters(it.word) not in in_key)
    return sorted(others, key=lambda word: (-edition.spelling.length(word), word))


def _sheet(
    board: str, words: list[str], points: int, theme: list[str], spelling: Spelling
) -> _Sheet:
    longest_first = sorted(words, key=lambda word: (-spelling.length(word), word))
    return _Sheet(
        tiles=grid_of(board),
        totals=f"{counted(len(words), 'word')}, {counted(points, 'point')}",
        longest=max(map(spelling.length, words), default=0),
        traced=_traced(theme or longest_first[:1], board, spelling),
        words_by_length=[
            (length, list(alike)) for length, alike in groupby(longest_first, spelling.length)
        ],
    )


def _page(
    sheets: list[_Sheet],
    theme: list[str],
    list_name: str,
    edition: Edition,
    title: str,
    loads: list[str],
    bonus_list_name: str | None = None,
) -> str:
    return render(
        "wordwh.boggle",
        "made_boards.html",
        spelling=edition.spelling,
        title=title,
        language=edition.spelling.language,
        sheets=sheets,
        theme_count=len(theme),
        edition=edition,
        scores=_scores(edition, max(it.longest for it in sheets)),
        list_name=list_name,
        bonus_list_name=bonus_list_name,
        credits=credits_for_sources(loads),
    )


def _traced(words: list[str], board: str, spelling: Spelling) -> list[tuple[str, Cells]]:
    tiles = board_of(board, spelling)
    traced = [(word, next(paths_of(spelling.letters(word), tiles), ())) for word in words]
    if missing := [word for word, path in traced if not path]:
        raise UserError(f'the board {board} does not hide "{missing[0]}".')
    return traced


def _scores(edition: Edition, longest: int) -> list[tuple[str, int]]:
    """Lengths that score alike, such as 3–4, and their points."""
    lengths = range(edition.min_length, max(longest, edition.min_length) + 1)
    groups = [(points, list(alike)) for points, alike in groupby(lengths, edition.points)]
    return [(f"{it[0]}–{it[-1]}" if len(it) > 1 else str(it[0]), points) for points, it in groups]
