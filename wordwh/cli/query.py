"""Commands that ask the warehouse questions."""

import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from wordwh.cli.options import Database, Format, Output, RowFormat
from wordwh.cli.output import ALL_ROWS, TABLE_ROWS, chosen_format, note, say, write_rows
from wordwh.files import DEFAULT_WAREHOUSE
from wordwh.text import decoded, typed_word

app = typer.Typer()


# A query may begin with a -- comment.
@app.command(context_settings={"ignore_unknown_options": True})
def sql(
    query: Annotated[
        str | None, typer.Argument(help="The SQL, or - to read it from stdin.")
    ] = None,
    file: Annotated[
        Path | None, typer.Option("--file", metavar="FILE", help="Read the SQL from a file.")
    ] = None,
    param: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="Bind $NAME. Repeat it for each parameter."),
    ] = None,
    write: Annotated[
        bool, typer.Option("--write", help="Allow changes, such as making a view of your own.")
    ] = False,
    max_rows: Annotated[
        int, typer.Option(min=1, max=ALL_ROWS, metavar="N", help="Rows that a table shows.")
    ] = TABLE_ROWS,
    format: RowFormat = None,
    output: Output = None,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Run your own SQL, read-only unless --write.

    Example: wordwh sql 'select * from words_v1 where word = $w' --param w=toea
    """
    from wordwh.warehouse.opening import reading, writing
    from wordwh.warehouse.user_sql import last_result, parsed_parameters

    text = _query_text(query, file)
    parameters = parsed_parameters(param or [])
    format = chosen_format(format, output)
    with (writing if write else reading)(db) as warehouse, warehouse.transaction():
        rows = last_result(warehouse, text, parameters, may_write=write)
        if rows is not None and rows.columns:
            # A reader that has had enough must not undo the writes.
            with suppress(BrokenPipeError):
                write_rows(rows, format, output, max_rows=max_rows, query=text)


def _query_text(query: str | None, file: Path | None) -> str:
    if (query is None) == (file is None):
        raise typer.BadParameter("give either a query or --file.")
    if query is not None and re.fullmatch(r"--?[\w-]+", query):
        raise typer.BadParameter(f"there is no option {query}.")
    if query is not None and query != "-":
        return query
    return decoded(file.read_bytes() if file else sys.stdin.buffer.read())


@app.command()
def export(
    view: Annotated[str, typer.Argument(help="A view, or a table of your own.")],
    list_name: Annotated[
        str | None, typer.Option("--list", metavar="NAME", help="Only this list's rows.")
    ] = None,
    run: Annotated[str | None, typer.Option(metavar="NAME", help="Only this run's rows.")] = None,
    format: Annotated[
        Format | None, typer.Option(case_sensitive=False, help="CSV by default.")
    ] = None,
    output: Output = None,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Write a view as CSV, sorted by its key.

    Example: wordwh export letter_frequency_v1 --list wordle --output letters.csv
    """
    from wordwh.querying.export import FILLED_BY, runs_without_rows, view_pages
    from wordwh.warehouse.catalog import find_view
    from wordwh.warehouse.opening import reading

    with reading(db) as warehouse:
        entry = find_view(warehouse, view)
        pages = view_pages(warehouse, entry, list_name, run)
        for name in runs_without_rows(warehouse, entry, run):
            note(f'Run "{name}" keeps totals only, so it has no rows here.')
        write_rows(pages, format or (None if output else Format.CSV), output)
        if entry.name in FILLED_BY and not pages[0].limit(1).fetchall():
            note(f"There are no rows. `wordwh {FILLED_BY[entry.name]}` makes them.")


@app.command()
def views(
    view: Annotated[str | None, typer.Argument(help="The view or macro to describe.")] = None,
    format: RowFormat = None,
    output: Output = None,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """List the views and macros, or describe one with an example query.

    Example: wordwh views opportunity_v1
    """
    from wordwh.overview.summaries import column_rows, view_rows
    from wordwh.warehouse.catalog import find_entry
    from wordwh.warehouse.opening import reading

    with reading(db) as warehouse:
        if view is None:
            write_rows(view_rows(warehouse), format, output, max_rows=ALL_ROWS)
            return
        entry = find_entry(warehouse, view)
        is_for_reading = output is None and format in (None, Format.TABLE)
        tell = say if is_for_reading else note
        tell(f"{entry.signature}: {entry.description}", "")
        if not (entry.is_macro and is_for_reading):
            shown_as = Format.TABLE if is_for_reading else format
            write_rows(column_rows(warehouse, entry), shown_as, output, max_rows=ALL_ROWS)
            tell("")
        tell(f'Example: wordwh sql "{entry.example}"')


@app.command()
def status(
    format: RowFormat = None, output: Output = None, db: Database = DEFAULT_WAREHOUSE
) -> None:
    """Show what the warehouse holds.

    Example: wordwh status
    """
    from wordwh.overview.summaries import status_rows
    from wordwh.warehouse.migrate import is_current, stored_revision
    from wordwh.warehouse.opening import reading

    with reading(db) as warehouse:
        note(f"{db}: {db.stat().st_size / 1e6:,.1f} MB, format {stored_revision(warehouse)}.")
        if not is_current(warehouse):
            note("Another version of wordwh installed its views. `wordwh upgrade` renews them.")
        write_rows(status_rows(warehouse), format, output, max_rows=ALL_ROWS)


@app.command()
def word(
    words: Annotated[list[str], typer.Argument(metavar="WORD...", help="The words to look up.")],
    run: Annotated[str | None, typer.Option(metavar="NAME", help="Only this run.")] = None,
    format: RowFormat = None,
    output: Output = None,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Show all that the warehouse knows of a word.

    Example: wordwh word toea
    """
    from wordwh.lists.stored import stored_spellings
    from wordwh.overview.word import word_lines, word_rows
    from wordwh.warehouse.opening import reading

    with reading(db) as warehouse:
        spellings = [it for text in words for it in stored_spellings(warehouse, typed_word(text))]
        rows, notes = word_rows(warehouse, spellings, run)
        if format is None and chosen_format(format, output) == Format.TABLE:
            say(*word_lines(rows))
        else:
            facts = " ".join(fact for (fact,) in rows.project("fact").fetchall())
            write_rows(rows, format, output, max_rows=ALL_ROWS, query=facts)
        note(*notes)
