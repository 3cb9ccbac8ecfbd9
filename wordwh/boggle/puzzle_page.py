"""A set of boards as a page to print, with an answer key."""

import json
from collections import defaultdict
from itertools import groupby
from pathlib import Path
from typing import Annotated, NamedTuple

from wordwh.boggle.drawing import Grid, grid_of, render
from wordwh.boggle.editions import find_edition
from wordwh.boggle.engine.board import Board, paths_of
from wordwh.boggle.engine.board import Path as Cells
from wordwh.boggle.engine.edition import Edition
from wordwh.boggle.puzzle_sets import chosen_set
from wordwh.errors import UserError
from wordwh.files import replacing, sql_file
from wordwh.options import File, Option
from wordwh.output.credits import credits_for_sources
from wordwh.output.rows import Receipt, typed_rows
from wordwh.spelling import Spelling
from wordwh.text import counted
from wordwh.warehouse.job import Job


class _Sheet(NamedTuple):
    """One board, as the template shows it."""

    number: int
    tiles: Grid
    totals: str
    longest: int
    traced: list[tuple[str, Cells]]  # The theme words, or else the longest word.
    words_by_length: list[tuple[int, list[str]]]


def print_set(
    job: Job,
    set_name: Annotated[str, Option("A set that was stored with --name.", "SET")],
    file: Annotated[File, Option("The page to write, ending in .html.", "FILE")],
    *,
    title: Annotated[str | None, Option("The heading; by default the set's name.", "TEXT")] = None,
) -> Receipt:
    """Write a set of boards as a page to print, with an answer key on pages of its own.

    Example: wordwh boards print winter winter.html --title "Winter words"
    """
    path = Path(file)
    if path.suffix.lower() not in (".html", ".htm"):
        raise UserError(
            f"the page is HTML, so end its name in .html, not {path.name}. For a PDF, print it "
            "from a browser."
        )
    with job.reading() as warehouse:
        where, name = "where set_name = $name", chosen_set(warehouse, set_name)
        made = warehouse.row(f"from puzzle_sets_v1 {where}", name=name)
        puzzles = warehouse.rows(f"from puzzles_v1 {where} order by board_number", name=name)
        answers = defaultdict(list)
        for it in warehouse.rows(sql_file("boggle/answer_key"), name=name):
            answers[it.board_number].append((it.length, it.words))
        edition = find_edition(warehouse, made.edition, made.list_name).edition
        loads = warehouse.column(sql_file("boggle/list_loads"), name=made.list_name)
    theme, spelling = json.loads(made.conditions).get("include", []), edition.spelling
    sheets = [
        _Sheet(
            number=it.board_number,
            tiles=grid_of(it.board),
            totals=f"{counted(it.word_count, 'word')}, {counted(it.points, 'point')}",
            longest=len(it.longest_word or ""),
            traced=_traced(theme or [it.longest_word] * bool(it.longest_word), it.board, spelling),
            words_by_length=answers[it.board_number],
        )
        for it in puzzles
    ]
    page = render(
        "wordwh.boggle",
        "puzzles.html",
        spelling=spelling,
        title=title or name,
        language=spelling.language,
        sheets=sheets,
        theme_count=len(theme),
        edition=edition,
        scores=_scores(edition, max(it.longest for it in sheets)),
        list_name=made.list_name,
        credits=credits_for_sources(loads),
    )
    with replacing(path) as draft:
        draft.write_text(page, encoding="utf-8")
    note = f"Wrote {counted(len(sheets), 'board')} and the answer key to {path}. Open it and print."
    return typed_rows({"path": str}, [(str(path),)], note)


def _traced(words: list[str], board: str, spelling: Spelling) -> list[tuple[str, Cells]]:
    rows = grid_of(board)
    tiles = Board(tuple(it for row in rows for it in row), len(rows[0]))
    return [(word, next(paths_of(spelling.letters(word), tiles))) for word in words]


def _scores(edition: Edition, longest: int) -> list[tuple[str, int]]:
    """Lengths that score alike, such as 3–4, and their points."""
    lengths = range(edition.min_length, max(longest, edition.min_length) + 1)
    groups = [(points, list(alike)) for points, alike in groupby(lengths, edition.points)]
    return [(f"{it[0]}–{it[-1]}" if len(it) > 1 else str(it[0]), points) for points, it in groups]
