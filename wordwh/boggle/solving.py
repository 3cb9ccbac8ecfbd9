"""One typed board's words."""

from collections import Counter
from typing import Annotated

from wordwh.boggle.accents import accented_on_board, left_out_note
from wordwh.boggle.defaults import DEFAULT_EDITION
from wordwh.boggle.editions import EditionName, find_edition
from wordwh.boggle.engine.board import Board, Path, as_typed, parse_board, path_text, paths_of
from wordwh.boggle.engine.edition import Edition
from wordwh.boggle.engine.solution import FoundWord, solution
from wordwh.bundled import sql_file
from wordwh.errors import UsageError, UserError
from wordwh.lists.names import chosen_dictionary
from wordwh.lists.stored import unused_letters
from wordwh.mentions import flag
from wordwh.options import ListName, Option
from wordwh.output.rows import Rows, typed_rows
from wordwh.spelling import spelt_out
from wordwh.text import counted
from wordwh.warehouse.job import Job

MAX_LISTED_PATHS = 100_000


def solve(
    job: Job,
    *board: Annotated[str, Option("Rows with / between them; Qu is [qu] or q.", "BOARD")],
    list_name: ListName = None,
    edition: EditionName = DEFAULT_EDITION,
    min_length: Annotated[int | None, Option("By default the edition's.", "N", 1, 100)] = None,
    paths: Annotated[str | None, Option("Instead, list every path of this word.", "WORD")] = None,
    tiles: Annotated[bool, Option("Instead, count the words that can use each tile.")] = False,
    hint: Annotated[bool, Option("Instead, only count the words by length and initial.")] = False,
) -> Rows:
    """List the words on one board, each with a path.

    The grid can have any shape up to 6×6: the edition gives only the scores and the minimum length.

    Example: wordwh solve nire/oduf/lbre/tahs
    """
    is_given = {"--paths": paths is not None, "--tiles": tiles, "--hint": hint}
    if len(given := [flag(name) for name in is_given if is_given[name]]) > 1:
        raise UsageError(f"give {given[0]} or {given[1]}, not both.")
    with job.reading() as warehouse:
        list_name = chosen_dictionary(warehouse, list_name)
        rules = find_edition(warehouse, edition, list_name).edition
        typed = parse_board(" ".join(board), rules)
        letters = rules.spelling.with_forms("".join(typed.tiles))
        words = warehouse.column(
            sql_file("boggle/words_of_letters"), name=list_name, letters=letters
        )
        # Only a letter that none of those words has can be missing from the whole list.
        if missing := set("".join(typed.tiles)) - set(rules.spelling.letters("".join(words))):
            job.note(*unused_letters(warehouse, list_name, sorted(missing)))
    rules = rules.with_min_length(min_length or rules.min_length)
    if paths is not None:
        return _every_path(paths, typed, words, rules)
    found = solution(typed, words, rules)
    totals = [
        counted(len(found), "word"),
        counted(sum(it.points for it in found), "point"),
        counted(sum(it.path_count for it in found), "path"),
    ]
    notes = [
        f"{as_typed(typed, rules)}: {', '.join(totals)}.",
        *left_out_note(accented_on_board(typed, words, rules), names_one=not hint),
    ]
    if hint:
        return _hint(found, rules, notes)
    if tiles:
        return _tile_use(typed, found, rules, notes)
    return typed_rows(
        {"word": str, "points": int, "path_count": int, "path": str},
        [(it.word, it.points, it.path_count, path_text(it.path, typed.columns)) for it in found],
        *notes,
    )


def _every_path(text: str, board: Board, words: list[str], rules: Edition) -> Rows:
    """Any word can be traced. A note says if it would not count."""
    spelling = rules.spelling
    word, readings = spelling.word(text), spelling.readings(text)
    meant = [it for it in words if spelling.letters(it) in readings]
    if meant and word not in meant:
        word = meant[0]
    found = solution(board, [word], rules.with_min_length(1))
    paths = [path for _, path in _paths(board, found, rules)]
    notes = [f'{as_typed(board, rules)}: "{word}" has {counted(len(paths), "path")}.']
    if paths and not meant:
        notes.append("It does not count, since it is not in the list.")
    elif paths and spelling.length(word) < rules.min_length:
        notes.append(f"It does not count, since the minimum is {rules.min_length} letters.")
    return typed_rows(
        {"word": str, "path_number": int, "path": str},
        [(word, number, path_text(it, board.columns)) for number, it in enumerate(paths, 1)],
        *notes,
    )


def _hint(found: list[FoundWord], rules: Edition, notes: list[str]) -> Rows:
    words = (rules.spelling.letters(it.word) for it in found)
    counts = Counter((len(letters), spelt_out(letters[0])) for letters in words)
    return typed_rows(
        {"length": int, "initial": str, "word_count": int},
        [(length, initial, count) for (length, initial), count in sorted(counts.items())],
        *notes,
    )


def _tile_use(board: Board, found: list[FoundWord], rules: Edition, notes: list[str]) -> Rows:
    """A word counts once for each tile that is on any of its paths."""
    used = {(word, cell) for word, path in _paths(board, found, rules) for cell in path}
    counts = Counter(cell for _, cell in used)
    return typed_rows(
        {"cell": str, "tile": str, "word_count": int},
        [
            (path_text((at,), board.columns), spelt_out(it), counts[at])
            for at, it in enumerate(board.tiles)
        ],
        *notes,
    )


def _paths(board: Board, found: list[FoundWord], rules: Edition) -> list[tuple[str, Path]]:
    if (count := sum(it.path_count for it in found)) > MAX_LISTED_PATHS:
        raise UserError(
            f"that takes {count:,} paths, and the limit is {MAX_LISTED_PATHS:,}. Use a board with "
            "more varied tiles."
        )
    letters = rules.spelling.letters
    return [(it.word, path) for it in found for path in paths_of(letters(it.word), board)]
