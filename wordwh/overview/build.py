"""From nothing to results."""

import dataclasses
from collections.abc import Iterator
from typing import Annotated

from wordwh.boggle.defaults import DEFAULT_BOARDS
from wordwh.boggle.simulation import simulate
from wordwh.bundled import sql_file
from wordwh.lists.ingest import load_list, wordfreq
from wordwh.options import File, Option
from wordwh.output.rows import Receipt, typed_rows
from wordwh.quoting import literal
from wordwh.text import counted, with_error
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job
from wordwh.wordle.best import quick_leaders
from wordwh.wordle.engine.limits import DEBATED_OPENERS, DEFAULT_WIDTH, INFORMATIVE_OPENERS
from wordwh.wordle.ingest import wordle
from wordwh.wordle.lists import DEFAULT_LIST, find_wordle_list
from wordwh.wordle.planning import Planner
from wordwh.wordle.ratings import rate
from wordwh.wordle.today.forecast import forecast
from wordwh.wordle.warming import warming_search

QUERIES_TO_TRY = "Three queries to try:"
_WORDLE_LISTS = (DEFAULT_LIST, f"{DEFAULT_LIST}_guesses")


def build(
    job: Job,
    *,
    dictionary: Annotated[
        File, Option("A path, a URL, scowl (bundled) or enable (downloaded).", "SOURCE")
    ] = "scowl",
    boards: Annotated[int, Option("Boards to roll.", "N", 1)] = DEFAULT_BOARDS,
) -> Receipt:
    """Load a dictionary, the Wordle lists and their scores, simulate, and show the headlines.

    Running it again does only what is still missing.

    Example: wordwh build --dictionary enable
    """
    from wordwh.lists.new_lists import file_list
    from wordwh.sources.words import ReadOptions

    with warming_search():
        new = file_list(dictionary, None, None, ReadOptions())
        if new.name in _WORDLE_LISTS:
            new = dataclasses.replace(new, name=f"{new.name}_dictionary")
        load_list(job, new)
        wordle(job)
        for name in (new.name, *_WORDLE_LISTS):
            wordfreq(job, list_name=name)
        forecast(job)
        rate(job, list_name=DEFAULT_LIST)
        run = simulate(job, list_name=new.name, boards=boards)
        job.note(*run.notes)
    _play_wordle(job)
    [(run_name, *_)] = run
    with job.reading() as warehouse:
        rows = [*_boggle_headlines(warehouse, run_name), *_wordle_headlines(warehouse)]
    rows += [(QUERIES_TO_TRY, query) for query in _queries_to_try(run_name)]
    return typed_rows({"heading": str, "text": str}, rows)


def _play_wordle(job: Job) -> None:
    """Store strategies for the usual rivals, and for the best opener that a quick search finds."""
    with job.reading() as warehouse:
        words = find_wordle_list(warehouse, DEFAULT_LIST)
        stored = warehouse.column(sql_file("overview/best_strategies"), name=DEFAULT_LIST)
        informative = warehouse.column(sql_file("wordle/best_rated"), name=DEFAULT_LIST)
    planner = Planner(job, words)
    openers = dict.fromkeys([*DEBATED_OPENERS, *informative[:INFORMATIVE_OPENERS]])
    has_best = openers.keys() <= set(stored) and stored[0] not in openers
    for opener in openers:
        job.note(planner.plan(opener, DEFAULT_WIDTH))
    if not has_best:
        for opener in quick_leaders(planner, top=1).costs.keys() - openers:
            job.note(planner.plan(opener, DEFAULT_WIDTH))


def _boggle_headlines(warehouse: Warehouse, run_name: str) -> Iterator[tuple[str, str]]:
    run = warehouse.row(sql_file("overview/headline_run"), run=run_name)
    top = warehouse.rows(sql_file("overview/headline_words"), run=run_name)
    frontier = warehouse.column(sql_file("overview/headline_frontier"), run=run_name)
    lines = [
        f"{counted(run.row_count, 'board/word row')}, {counted(run.seen_count, 'different word')}",
        f"{with_error(run.mean_words, run.mean_words_std_error)} words and "
        f"{with_error(run.mean_points, run.mean_points_std_error)} points a board "
        "(mean ± standard error)",
        *(
            f"{it.word} is on {counted(it.hit_count, 'board')}: {it.probability:.1%} "
            f"(95% interval {it.wilson_low:.1%} to {it.wilson_high:.1%})"
            for it in top
        ),
        f"Common on the board, rare in the language: {', '.join(frontier) or 'none yet'}",
    ]
    heading = f"Boggle: {counted(run.board_count, 'board')} with {run.list_name}, seed {run.seed}"
    return ((heading, line) for line in lines)


def _wordle_headlines(warehouse: Warehouse) -> Iterator[tuple[str, str]]:
    letters = warehouse.rows(sql_file("overview/headline_letters"), name=DEFAULT_LIST)
    openers = warehouse.rows(sql_file("wordle/best_rated"), name=DEFAULT_LIST)[:3]
    shares = ", ".join(f"{it.letter} {it.word_share:.0%}" for it in letters)
    bits = ", ".join(f"{it.word} {it.entropy_bits:.3f} bits" for it in openers)
    yield "Wordle", f"In most answers: {shares}"
    yield "Wordle", f"Most informative openers: {bits}"
    best = warehouse.row(sql_file("overview/best_strategies"), name=DEFAULT_LIST)
    yield "Wordle", f"Best opener found: {best.opener}, {best.mean_guesses:.3f} guesses a game"


def _queries_to_try(run_name: str) -> list[str]:
    run = f"run_name = {literal(run_name)}"
    return [
        f"select word, probability from board_probability_v1 where {run} and length >= 5"
        " order by probability desc limit 10",
        f"select board, word_count, points from boards_v1 where {run} order by points desc limit 5",
        "select position, letter, word_count from letter_position_v1 where list_name = 'wordle'"
        " and rank_in_position = 1 order by position",
    ]
