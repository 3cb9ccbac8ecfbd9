"""Loading the dated answers of a real game."""

from __future__ import annotations

from dataclasses import replace as changed
from datetime import date
from itertools import pairwise
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple

from wordwh.errors import UsageError, UserError, some_of
from wordwh.lists.frequencies import is_scored, store_scores
from wordwh.lists.ingest import (
    FoldAccents,
    Keep,
    Language,
    Same,
    list_receipt,
    load_wordle_lists,
    summary,
)
from wordwh.lists.stored import NewList, is_stored, renew_load, store_list
from wordwh.mentions import flag
from wordwh.options import Encoding, File, Option, Sha256
from wordwh.output.rows import Receipt
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse, as_columns
from wordwh.warehouse.job import Job
from wordwh.warehouse.provenance import checked_name
from wordwh.wordle.daily_histories import mark_daily_histories
from wordwh.wordle.lists import find_wordle_list, guesses_name
from wordwh.wordle.played.doubts import dispute_notes
from wordwh.wordle.today.fitting import refit

if TYPE_CHECKING:
    from wordwh.sources.words import ReadOptions, WordEntries
    from wordwh.wordle.history_checks import Entry


class Puzzle(NamedTuple):
    puzzle_date: date
    word: str
    puzzle_number: int | None


def history(
    job: Job,
    file: Annotated[File, Option("A path, - for stdin, or a URL.", "FILE")],
    *,
    name: Annotated[str, Option("Also the name of the list of its words.", "NAME")] = "history",
    game: Annotated[
        str | None,
        Option("Also make NAME_game: this Wordle list and any answers it lacks.", "LIST"),
    ] = None,
    column: Annotated[str | int | None, Option("The answers' column: name or number.", "C")] = None,
    date_column: Annotated[str | int | None, Option("Likewise, the dates' column.", "C")] = None,
    date_order: Annotated[
        Literal["dmy", "mdy", "ymd"] | None, Option("How to read 01/02/03, if no row settles it.")
    ] = None,
    day_zero: Annotated[
        str | None, Option("The date of puzzle 0, for a file with no full dates.", "YYYY-MM-DD")
    ] = None,
    sha256: Sha256 = None,
    language: Language = "en",
    encoding: Encoding = None,
    fold_accents: FoldAccents = False,
    keep: Keep = None,
    same: Same = (),
    replace: Annotated[bool, Option("Allow stored puzzles to be changed or lost.")] = False,
) -> Receipt:
    """Load past answers with their dates, into wordle_history_v1 and a list of the words.

    To keep a history up to date, load the longer file in the same way.

    Example: wordwh ingest history past-answers.csv
    """
    from wordwh.lists.new_lists import given_options, read_options
    from wordwh.sources.source import open_source
    from wordwh.wordle.history_file import HistoryOptions, read_history

    if day_zero and (date_column or date_order):
        raise UsageError(
            f"{flag('--day-zero')} is for a file without dates. Leave out {flag('--date-column')} "
            f"and {flag('--date-order')}."
        )
    options = read_options(column, encoding, fold_accents, False, language, keep, same)
    dated_by = None if date_column is None else str(date_column)
    layout = HistoryOptions(options.column, dated_by, date_order, _typed_date(day_zero), encoding)
    with open_source(file, sha256) as source:
        entries, notes = read_history(source, layout)
    puzzles, words = _puzzles(source.origin, entries, options)
    words.notes[:0] = notes
    parameters = given_options(options) | given_options(layout) | options.spelling.parameters
    new = NewList(
        checked_name(name),
        "history",
        words,
        source.origin,
        source.sha256,
        options.language,
        parameters,
    )
    held: list[str] = []
    # Notes are held until the commit, or "Loaded" could be followed by a refusal that undoes it.
    quiet = changed(job, notify=lambda event: held.append(str(event)))
    with job.writing(create=True) as warehouse:
        with warehouse.transaction():
            _store(quiet, warehouse, new, puzzles, replace)
            names = [name, *(_store_game(quiet, warehouse, new, game, replace) if game else [])]
        job.note(*held)
        return list_receipt(warehouse, names)


def _typed_date(text: str | None) -> date | None:
    try:
        day = None if text is None else date.fromisoformat(text.strip())
    except ValueError:
        day = date.max
    if day and not 1900 <= day.year <= 2200:
        raise UsageError(f'{flag("--day-zero")} takes a date such as 2021-06-19, not "{text}".')
    return day


def _puzzles(
    origin: str, entries: list[Entry], options: ReadOptions
) -> tuple[list[Puzzle], WordEntries]:
    """Each date and word once, in order of date, and the words as a list."""
    from wordwh.sources.words import PADDING, collect_numbered_words

    texts = [(it.line, it.text.strip(PADDING), None if it.day else "no date") for it in entries]
    words = collect_numbered_words(texts, options, origin, "line")
    spelling, listed = options.spelling, set(words.words)
    found: dict[tuple[date, str], int | None] = {}
    for entry, (_, text, _) in zip(entries, texts, strict=True):
        word = spelling.stored(text)
        if not entry.day or word not in listed:
            continue
        if found.setdefault((entry.day, word), entry.number) != entry.number:
            raise UserError(
                f'{origin} has "{word}" twice on {entry.day}, with different puzzle numbers. '
                "Keep one."
            )
    return [Puzzle(*key, found[key]) for key in sorted(found)], words


def _store(
    job: Job, warehouse: Warehouse, new: NewList, puzzles: list[Puzzle], replace: bool
) -> None:
    query = "select * exclude (history_name) from _store.wordle_puzzles where history_name = $name"
    old = {Puzzle(*row) for row in warehouse.rows(query, name=new.name)}
    if old == set(puzzles) and is_stored(warehouse, new):
        job.note(
            f'"{new.name}" already holds these {counted(len(old), "puzzle")}. Nothing changed.'
        )
        return
    lost = old.difference(puzzles, (it._replace(puzzle_number=None) for it in puzzles))
    if lost and not replace:
        first = min(lost, key=lambda it: it[:2])
        raise UserError(
            f'the history "{new.name}" has {counted(len(lost), "puzzle")} that this file lacks or '
            f"numbers differently, such as {first.word} on {first.puzzle_date}. Load a file that "
            f"has them all, choose another {flag('--name')}, or add {flag('--replace')}."
        )
    was_scored = is_scored(warehouse, new.name)
    if not store_list(warehouse, new, replace=replace or bool(old)):
        renew_load(warehouse, new)
        query = "delete from _store.wordle_puzzles where history_name = $name"
        warehouse.execute(query, name=new.name)
    warehouse.insert("wordle_puzzles", as_columns(puzzles), history_name=new.name)
    if was_scored:
        store_scores(warehouse, new.name)
    job.note(*summary(new, is_new=True), *_description(puzzles, len(old)))
    job.note(refit(warehouse, new.name))
    if new.name in mark_daily_histories(warehouse):
        job.note(*dispute_notes(warehouse))


def _description(puzzles: list[Puzzle], old_count: int) -> list[str]:
    days = [it.puzzle_date for it in puzzles]
    gap_count = (days[-1] - days[0]).days + 1 - len(set(days))
    shared = sorted({str(day) for day, after in pairwise(days) if day == after})
    count = counted(len(puzzles), "puzzle")
    replaced = f", in place of {old_count:,}" if old_count else ""
    notes = [f"wordle_history_v1 has its {count}, from {days[0]} to {days[-1]}{replaced}."]
    if gap_count:
        notes.append(f"{counted(gap_count, 'day')} between those had no answer in the file.")
    if shared:
        notes.append(f"These days have more than one answer, and each counts: {some_of(shared)}.")
    return notes


def _store_game(
    job: Job, warehouse: Warehouse, played: NewList, list_name: str, replace: bool
) -> list[str]:
    """A list in which every past answer can be played, so that all are measured alike."""
    from wordwh.lists.wordle_lists import loaded_guesses
    from wordwh.sources.words import WordEntries

    base = find_wordle_list(warehouse, list_name)
    rule, known = base.spelling, set(base.answers)
    spelt = {rule.stored(word) for word in played.entries.words}
    added = sorted(word for word in spelt if rule.letters(word) not in known)
    note = f'"{base.name}" lacks {len(added):,} of these answers: {some_of(added)}.'
    answers = changed(
        played,
        name=checked_name(f"{played.name}_game"),
        entries=WordEntries(sorted({*base.stored_answers, *added}), [], 0, [note] if added else []),
        language=rule.language,
        parameters={"game": base.name, **rule.parameters},
    )
    guesses = loaded_guesses(warehouse, guesses_name(warehouse, base.name), answers)
    made_before = warehouse.value(
        "select json_exists(parameters, '$.game') from word_lists_v1"
        " inner join loads_v1 using (load_number) where list_name = $name",
        name=answers.name,
    )
    score = is_scored(warehouse, base.name)
    return load_wordle_lists(
        job, warehouse, answers, guesses, replace=replace or bool(made_before), score=score
    )
