"""Commands that load word lists and their scores."""

from __future__ import annotations

import dataclasses
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordwh.cli.options import Database, Encoding, Replace
from wordwh.cli.output import note
from wordwh.files import DEFAULT_WAREHOUSE
from wordwh.text import counted

if TYPE_CHECKING:
    from wordwh.lists.stored import NewList
    from wordwh.warehouse.connection import Warehouse

app = typer.Typer()

Sha256 = Annotated[
    str | None,
    typer.Option("--sha256", metavar="HEX", help="Refuse the file unless it has this digest."),
]
Language = Annotated[
    str, typer.Option("--language", metavar="CODE", help="Decides vowels and wordfreq scores.")
]
WordColumn = Annotated[
    str | None,
    typer.Option(
        "--column", metavar="C", help="A column's name or number, a sheet or an array, or all."
    ),
]
FoldAccents = Annotated[bool, typer.Option("--fold-accents", help="Store été as ete.")]
SkipCapitalised = Annotated[
    bool, typer.Option("--skip-capitalised", help="Leave out entries with capitals, such as names.")
]


@app.command()
def dictionary(
    source: Annotated[
        str, typer.Argument(metavar="SOURCE", help="A path, - for stdin, a URL, scowl or enable.")
    ],
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="By default the file's stem.")
    ] = None,
    sha256: Sha256 = None,
    language: Language = "en",
    column: WordColumn = None,
    encoding: Encoding = None,
    fold_accents: FoldAccents = False,
    skip_capitalised: SkipCapitalised = False,
    replace: Replace = False,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Load a word list from text, CSV, JSON, xlsx or Parquet, gzipped or not.

    Example: wordwh ingest dictionary scowl
    """
    from wordwh.lists.new_lists import file_list, language_code
    from wordwh.sources.words import ReadOptions

    options = ReadOptions(column, encoding, fold_accents, skip_capitalised, language_code(language))
    _store(db, file_list(source, sha256, name, options), replace)


@app.command()
def wordle(
    answers: Annotated[
        str | None, typer.Argument(metavar="[ANSWERS]", help="By default the original game's.")
    ] = None,
    guesses: Annotated[
        str | None, typer.Option(metavar="FILE", help="The legal guesses besides the answers.")
    ] = None,
    name: Annotated[
        str, typer.Option("--name", metavar="NAME", help="Makes NAME and NAME_guesses.")
    ] = "wordle",
    sha256: Sha256 = None,
    guesses_sha256: Annotated[
        str | None, typer.Option(metavar="HEX", help="As --sha256, for the guesses.")
    ] = None,
    language: Language = "en",
    column: WordColumn = None,
    guesses_column: Annotated[
        str | None, typer.Option(metavar="C", help="As --column, for the guesses.")
    ] = None,
    encoding: Encoding = None,
    fold_accents: FoldAccents = False,
    replace: Replace = False,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Load a Wordle game's answers and legal guesses, of any one length.

    Example: wordwh ingest wordle
    """
    from wordwh.lists.new_lists import file_list, language_code, wordle_lists
    from wordwh.lists.stored import store_wordle
    from wordwh.sources.words import ReadOptions
    from wordwh.warehouse.opening import writing

    def read(source: str, digest: str | None, column: str | None) -> NewList:
        options = ReadOptions(column, encoding, fold_accents, language=language_code(language))
        return file_list(source, digest, name, options)

    if answers is None:
        answers, guesses = "wordle-answers", guesses or "wordle-other-guesses"
    if guesses is None and (guesses_sha256 or guesses_column):
        raise typer.BadParameter("--guesses-sha256 and --guesses-column need --guesses.")
    if answers == guesses == "-":
        raise typer.BadParameter("only one of the two lists can come from stdin.")
    lists = wordle_lists(
        read(answers, sha256, column),
        None if guesses is None else read(guesses, guesses_sha256, guesses_column),
    )
    with writing(db, create=True) as warehouse:
        is_new = store_wordle(warehouse, *lists, replace=replace)
    for new in lists:
        _summarise(new, is_new)
    if guesses is None and is_new:
        note("Only the answers are legal guesses. To allow more, give them with --guesses.")


@app.command()
def wordfreq(
    list_name: Annotated[
        str | None, typer.Option("--list", metavar="NAME", help="By default every list.")
    ] = None,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Load wordfreq's Zipf scores for a list's words, in the list's language.

    Example: wordwh ingest wordfreq
    """
    from wordwh.errors import UserError
    from wordwh.lists.frequencies import NoScoresError
    from wordwh.lists.names import chosen_list, list_names
    from wordwh.warehouse.opening import writing

    refusals = []
    with writing(db) as warehouse:
        names = list_names(warehouse) if list_name is None else []
        names = names or [chosen_list(warehouse, list_name)]
        for name in names:
            try:
                _score(warehouse, name)
            except NoScoresError as error:
                refusals.append(str(error))
    if len(refusals) == len(names):
        raise UserError("\n".join(refusals))
    note(*refusals)


@app.command()
def query(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The new list's name.")],
    sql: Annotated[str, typer.Argument(metavar="SQL", help="A query that gives words.")],
    param: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="The value of $NAME.")
    ] = None,
    column: Annotated[
        str | None, typer.Option(metavar="C", help="By default the only column, or word.")
    ] = None,
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="By default that of the lists queried.")
    ] = None,
    replace: Replace = False,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Make a list from a query's words, so that every view applies to them.

    It gets wordfreq scores if the lists that it draws on have them.

    Example: wordwh ingest query fives "select word from words_v1 where length = 5"
    """
    from wordwh.lists.frequencies import is_scored
    from wordwh.lists.new_lists import lists_queried, query_list
    from wordwh.warehouse.opening import reading
    from wordwh.warehouse.user_sql import parsed_parameters

    parameters = parsed_parameters(param or [])
    with reading(db) as warehouse:
        new = query_list(warehouse, name, sql, parameters, column, language)
        score = any(is_scored(warehouse, it) for it in lists_queried(warehouse, sql, parameters))
    _store(db, new, replace, score)


def ingest_dictionary(db: Path, source: str) -> str:
    """Load a list with no options, beside the Wordle lists, and return its name."""
    from wordwh.lists.new_lists import file_list
    from wordwh.sources.words import ReadOptions

    new = file_list(source, None, None, ReadOptions())
    if new.name in ("wordle", "wordle_guesses"):
        new = dataclasses.replace(new, name=f"{new.name}_dictionary")
    _store(db, new, replace=False)
    return new.name


def _store(db: Path, new: NewList, replace: bool, score: bool = False) -> None:
    """A list that replaces a scored one is scored too."""
    from wordwh.lists.frequencies import NoScoresError, is_scored
    from wordwh.lists.stored import store_list
    from wordwh.warehouse.opening import writing

    with writing(db, create=True) as warehouse:
        score = score or is_scored(warehouse, new.name)
        is_new = store_list(warehouse, new, replace=replace)
        _summarise(new, is_new)
        if score and not is_scored(warehouse, new.name):
            try:
                _score(warehouse, new.name)
            except NoScoresError as error:
                note(str(error))


def _summarise(new: NewList, is_new: bool) -> None:
    words, skipped = new.entries.words, new.entries.skipped
    if not is_new:
        note(f'"{new.name}" already holds these {counted(len(words), "word")}. Nothing changed.')
        return
    # A wrong encoding shows only in words that are not ASCII, so they come first.
    telling = [word for word in words if not word.isascii()]
    pool = telling if len(telling) >= 3 else words
    spread = [pool[0], pool[len(pool) // 2], pool[-1]]
    samples = sorted(list(dict.fromkeys([*telling[:1], *spread]))[:3])
    note(
        *new.entries.notes,
        f'Loaded "{new.name}": {counted(len(words), "word")}, such as {", ".join(samples)}; '
        f"{counted(new.entries.repeat_count, 'repeat')} counted once; "
        f"{counted(len(skipped), 'entry', 'entries')} skipped"
        + (" (`wordwh export skipped_entries_v1` says why)." if skipped else "."),
    )


def _score(warehouse: Warehouse, name: str) -> None:
    from wordwh.lists.frequencies import score_counts, store_scores

    if not store_scores(warehouse, name):
        note(f'"{name}" already has wordfreq scores. Nothing changed.')
        return
    listed, unlisted = score_counts(warehouse, name)
    note(f'Scored "{name}": wordfreq lists {counted(listed, "word")}, and lacks {unlisted:,}.')
