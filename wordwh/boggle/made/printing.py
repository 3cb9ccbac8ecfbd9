"""A set of boards as a page to print, with an answer key."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Annotated, NamedTuple

from wordwh.boggle.drawing import Grid, grid_of, render
from wordwh.boggle.editions import find_edition
from wordwh.boggle.engine.board import Board, parse_board, paths_of
from wordwh.boggle.engine.board import Path as Cells
from wordwh.boggle.engine.edition import Edition
from wordwh.boggle.engine.solution import solution
from wordwh.boggle.made.sets import chosen_set
from wordwh.bundled import sql_file
from wordwh.errors import UserError
from wordwh.files import replacing
from wordwh.lists.stored import list_words
from wordwh.options import File, Option
from wordwh.output.credits import credits_for_sources
from wordwh.output.rows import Receipt, typed_rows
from wordwh.spelling import Spelling
from wordwh.text import counted
from wordwh.warehouse.job import Job

WordsByLength = list[tuple[int, list[str]]]


class _Puzzle(NamedTuple):
    """What the page needs of a row of puzzles_v1."""

    board_number: int
    board: str
    word_count: int
    points: int
    longest_word: str | None


class _Sheet(NamedTuple):
    """One board, as the template shows it."""

    number: int
    tiles: Grid
    totals: str
    longest: int
    traced: list[tuple[str, Cells]]  # The theme words, or else the longest word.
    words_by_length: WordsByLength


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
    theme = json.loads(made.conditions).get("include", [])
    page = _page(puzzles, answers, theme, made.list_name, edition, title or name, loads)
    with replacing(path) as draft:
        draft.write_text(page, encoding="utf-8")
    note = (
        f"Wrote {counted(len(puzzles), 'board')} and the answer key to {path}. Open it and print."
    )
    return typed_rows({"path": str}, [(str(path),)], note)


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
    puzzles, answers = [], {}
    for number, text in enumerate(boards, 1):
        board = parse_board(text, edition)
        letters = set(edition.spelling.with_forms("".join(board.tiles)))
        found = solution(board, [word for word in words if letters.issuperset(word)], edition)
        longest_first = sorted((it.word for it in found), key=lambda word: (-len(word), word))
        answers[number] = [(length, list(some)) for length, some in groupby(longest_first, len)]
        points, longest = sum(it.points for it in found), next(iter(longest_first), None)
        puzzles.append(_Puzzle(number, str(board), len(found), points, longest))
        advance(1)
    theme = list(dict.fromkeys(map(edition.spelling.word, theme)))
    return _page(puzzles, answers, theme, list_name, edition, title, loads)


def _page(
    puzzles: Sequence[_Puzzle],
    answers: Mapping[int, WordsByLength],
    theme: list[str],
    list_name: str,
    edition: Edition,
    title: str,
    loads: list[str],
) -> str:
    spelling = edition.spelling
    sheets = [
        _Sheet(
            number=it.board_number,
            tiles=grid_of(it.board),
            totals=f"{counted(it.word_count, 'word')}, {counted(it.points, 'point')}",
            longest=len(it.longest_word or ""),
            traced=_traced(theme or list(filter(None, [it.longest_word])), it.board, spelling),
            words_by_length=answers[it.board_number],
        )
        for it in puzzles
    ]
    return render(
        "wordwh.boggle",
        "puzzles.html",
        spelling=spelling,
        title=title,
        language=spelling.language,
        sheets=sheets,
        theme_count=len(theme),
        edition=edition,
        scores=_scores(edition, max(it.longest for it in sheets)),
        list_name=list_name,
        credits=credits_for_sources(loads),
    )


def _traced(words: list[str], board: str, spelling: Spelling) -> list[tuple[str, Cells]]:
    rows = grid_of(board)
    tiles = Board(tuple(it for row in rows for it in row), len(rows[0]))
    traced = [(word, next(paths_of(spelling.letters(word), tiles), ())) for word in words]
    if missing := [word for word, path in traced if not path]:
        raise UserError(f'the board {board} does not hide "{missing[0]}".')
    return traced


def _scores(edition: Edition, longest: int) -> list[tuple[str, int]]:
    """Lengths that score alike, such as 3–4, and their points."""
    lengths = range(edition.min_length, max(longest, edition.min_length) + 1)
    groups = [(points, list(alike)) for points, alike in groupby(lengths, edition.points)]
    return [(f"{it[0]}–{it[-1]}" if len(it) > 1 else str(it[0]), points) for points, it in groups]
