"""Loading word lists and their scores."""

from collections.abc import Sequence
from typing import Annotated, Any

from wordwh.errors import UserError
from wordwh.lists.frequencies import NoScoresError, is_scored, store_scores
from wordwh.lists.names import chosen_list, list_names
from wordwh.lists.stored import NewList, store_list
from wordwh.mentions import command, flag
from wordwh.options import Encoding, File, Option, Parameters, Replace, Sha256, list_option
from wordwh.output.rows import Receipt, rows_of
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job

Language = Annotated[str, Option("Decides spelling, vowels and wordfreq scores.", "CODE")]
WordColumn = Annotated[
    str | int | None, Option("A column's name or number, a sheet or an array, or all.", "C")
]
FoldAccents = Annotated[bool, Option("Store été as ete.")]
Keep = Annotated[str | None, Option("Letters that --fold-accents leaves, such as ñ.", "LETTERS")]
Same = Annotated[
    Sequence[str], Option("Count a letter as another, as in ё=е or ß=ss. Repeatable.", "A=B")
]


def dictionary(
    job: Job,
    source: Annotated[File, Option("A path, - for stdin, a URL, scowl or enable.", "SOURCE")],
    *,
    name: Annotated[str | None, Option("By default the file's stem.", "NAME")] = None,
    sha256: Sha256 = None,
    language: Language = "en",
    column: WordColumn = None,
    encoding: Encoding = None,
    fold_accents: FoldAccents = False,
    keep: Keep = None,
    same: Same = (),
    skip_capitalised: Annotated[
        bool, Option("Leave out entries with capitals, such as names.")
    ] = False,
    replace: Replace = False,
) -> Receipt:
    """Load a word list from text, CSV, JSON, xlsx or Parquet, gzipped or not.

    Example: wordwh ingest dictionary scowl
    """
    from wordwh.lists.new_lists import file_list, read_options

    options = read_options(column, encoding, fold_accents, skip_capitalised, language, keep, same)
    return load_list(job, file_list(source, sha256, name, options), replace=replace)


def wordfreq(
    job: Job, *, list_name: Annotated[str | None, list_option("By default every list.")] = None
) -> Receipt:
    """Load wordfreq's Zipf scores for a list's words, in the list's language.

    Example: wordwh ingest wordfreq
    """
    with job.writing() as warehouse:
        names = list_names(warehouse) if list_name is None else []
        names = names or [chosen_list(warehouse, list_name)]
        scored, refusals = [], []
        for name in names:
            try:
                job.note(_score(warehouse, name))
                scored.append(name)
            except NoScoresError as error:
                refusals.append(error.marked)
        if not scored:
            raise UserError("\n".join(refusals))
        job.note(*refusals)
        return list_receipt(warehouse, scored)


def query(
    job: Job,
    name: Annotated[str, Option("The new list's name.", "NAME")],
    sql: Annotated[str, Option("A query that gives words.", "SQL")],
    /,
    *,
    param: Parameters = None,
    column: Annotated[str | None, Option("By default the only column, or word.", "C")] = None,
    language: Annotated[str | None, Option("By default that of the lists queried.", "CODE")] = None,
    guesses: Annotated[
        str | None, Option("Make it Wordle answers, with this list as legal guesses.", "LIST")
    ] = None,
    weights: Annotated[
        str | None, Option("Make it Wordle answers, as likely as this column says.", "COLUMN")
    ] = None,
    replace: Replace = False,
    **values: Any,
) -> Receipt:
    """Make a list from a query's words, so that every view applies to them.

    It gets wordfreq scores if the lists that it draws on have them. With --guesses or
    --weights it also makes NAME_guesses, as `ingest wordle` does.

    Example: wordwh ingest query fives "select word from words_v1 where length = 5"
    """
    from wordwh.lists.new_lists import lists_queried, query_list
    from wordwh.lists.wordle_lists import loaded_guesses

    values = {**(param or {}), **values}
    with job.reading() as warehouse:
        new = query_list(warehouse, name, sql, values, column, language, weights)
        score = any(is_scored(warehouse, it) for it in lists_queried(warehouse, sql, values))
        others = None
        if guesses is not None:
            others = loaded_guesses(warehouse, chosen_list(warehouse, guesses), new)
    if guesses is None and weights is None:
        return load_list(job, new, replace=replace, score=score)
    with job.writing() as warehouse:
        names = load_wordle_lists(job, warehouse, new, others, replace=replace, score=score)
        return list_receipt(warehouse, names)


def load_list(job: Job, new: NewList, *, replace: bool = False, score: bool = False) -> Receipt:
    """Store a list and tell the user. One that replaces a scored list is scored too."""
    with job.writing(create=True) as warehouse:
        score = score or is_scored(warehouse, new.name)
        job.note(*summary(new, is_new=store_list(warehouse, new, replace=replace)))
        if score:
            _score_if_new(job, warehouse, new.name)
        return list_receipt(warehouse, [new.name])


def load_wordle_lists(
    job: Job,
    warehouse: Warehouse,
    answers: NewList,
    others: NewList | None,
    *,
    replace: bool,
    score: bool,
) -> list[str]:
    """Store Wordle answers and their legal guesses, tell the user, and return the two names."""
    from wordwh.lists.wordle_lists import marks_note, store_wordle, wordle_lists

    lists = wordle_lists(answers, others)
    is_new = store_wordle(warehouse, *lists, replace=replace)
    job.note(*(line for new in lists for line in summary(new, is_new=is_new)))
    if is_new and (note := marks_note(answers)):
        job.note(note)
    if is_new and answers.weights:
        job.note("word_weights_v1 has the chance of each answer.")
    if is_new and others is None and lists[0].entries.words == lists[1].entries.words:
        job.note(f"Only the answers are legal guesses. To allow more, give {flag('--guesses')}.")
    if score:
        _score_if_new(job, warehouse, answers.name)
    return [new.name for new in lists]


def list_receipt(warehouse: Warehouse, names: list[str]) -> Receipt:
    query = "from word_lists_v1 where list_name in $names order by list_name"
    return rows_of(warehouse.relation(query, names=names))


def summary(new: NewList, *, is_new: bool) -> list[str]:
    words, skipped = new.entries.words, new.entries.skipped
    if not is_new:
        return [f'"{new.name}" already holds these {counted(len(words), "word")}. Nothing changed.']
    # A wrong encoding shows only in words that are not ASCII, so they come first.
    telling = [word for word in words if not word.isascii()]
    pool = telling if len(telling) >= 3 else words
    spread = [pool[0], pool[len(pool) // 2], pool[-1]]
    samples = sorted(list(dict.fromkeys([*telling[:1], *spread]))[:3])
    return [
        *new.entries.notes,
        *_capitals_notes(new),
        f'Loaded "{new.name}": {counted(len(words), "word")}, such as {", ".join(samples)}; '
        f"{counted(new.entries.repeat_count, 'repeat')} counted once; "
        f"{counted(len(skipped), 'entry', 'entries')} skipped"
        + (f" ({command('export', 'skipped_entries_v1')} says why)." if skipped else "."),
    ]


def _capitals_notes(new: NewList) -> list[str]:
    count, total = new.entries.capitalised_count, len(new.entries.words) + new.entries.repeat_count
    if new.kind != "dictionary" or count in (0, total):
        return []
    remedy = f"If those are proper nouns, {flag('--skip-capitalised')} leaves them out."
    return [f"Capitals are in {count:,} of {total:,} words. {remedy}"]


def _score_if_new(job: Job, warehouse: Warehouse, name: str) -> None:
    try:
        if not is_scored(warehouse, name):
            job.note(_score(warehouse, name))
    except NoScoresError as error:
        job.note(error.marked)


def _score(warehouse: Warehouse, name: str) -> str:
    """Store a list's scores, and return a note on them."""
    if not store_scores(warehouse, name):
        return f'"{name}" already has wordfreq scores. Nothing changed.'
    query = "select count(zipf), count_if(is_unlisted) from words_v1 where list_name = $name"
    listed, unlisted = warehouse.row(query, name=name)
    return f'Scored "{name}": wordfreq lists {counted(listed, "word")}, and lacks {unlisted:,}.'
