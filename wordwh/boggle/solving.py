"""One typed board's words."""

from typing import Annotated

from wordwh.boggle.defaults import DEFAULT_EDITION
from wordwh.boggle.editions import EditionName, find_edition
from wordwh.boggle.engine.board import parse_board, path_text
from wordwh.boggle.engine.solution import solution
from wordwh.files import sql_file
from wordwh.lists.names import chosen_dictionary
from wordwh.lists.stored import unused_letters
from wordwh.options import ListName, Option
from wordwh.output.rows import Rows, typed_rows
from wordwh.text import counted
from wordwh.warehouse.job import Job


def solve(
    job: Job,
    *board: Annotated[str, Option("Rows with / between them; Qu is [qu] or q.", "BOARD")],
    list_name: ListName = None,
    edition: EditionName = DEFAULT_EDITION,
    min_length: Annotated[int | None, Option("By default the edition's.", "N", 1, 100)] = None,
) -> Rows:
    """List the words on one board, each with a path.

    The grid can have any shape up to 6×6: the edition gives only the scores and the minimum length.

    Example: wordwh solve nire/oduf/lbre/tahs
    """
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
    found = solution(typed, words, rules.with_min_length(min_length or rules.min_length))
    totals = [
        counted(len(found), "word"),
        counted(sum(it.points for it in found), "point"),
        counted(sum(it.path_count for it in found), "path"),
    ]
    return typed_rows(
        {"word": str, "points": int, "path_count": int, "path": str},
        [(it.word, it.points, it.path_count, path_text(it.path, typed.columns)) for it in found],
        f"{typed}: {', '.join(totals)}.",
    )
