"""Commands that look after the warehouse."""

from typing import Annotated

import typer

from wordwh.cli.options import Database, Output, RowFormat
from wordwh.cli.output import ALL_ROWS, note, write_rows
from wordwh.errors import UserError
from wordwh.files import DEFAULT_WAREHOUSE
from wordwh.text import counted

app = typer.Typer()


@app.command()
def check(
    format: RowFormat = None, output: Output = None, db: Database = DEFAULT_WAREHOUSE
) -> None:
    """Audit totals against rows, orphans and unique keys, and print the bad rows.

    Example: wordwh check
    """
    from wordwh.warehouse.audits import bad_rows
    from wordwh.warehouse.opening import reading

    with reading(db) as warehouse:
        rows = bad_rows(warehouse)
        if rows or format or output:
            columns = {"audit": str, "bad_row_count": int, "bad_row": str}
            write_rows(warehouse.relation_of_rows(columns, rows), format, output, max_rows=ALL_ROWS)
    if rows:
        raise UserError(
            f"{db} fails {counted(len({row[0] for row in rows}), 'audit')}. Drop the lists or runs "
            "that are named, and load them again."
        )
    note(f"{db} passes every audit.")


@app.command()
def drop(
    name: Annotated[str | None, typer.Argument(help="A list, run or study.")] = None,
    list_name: Annotated[
        str | None, typer.Option("--list", metavar="NAME", help="The list of this name.")
    ] = None,
    run: Annotated[str | None, typer.Option(metavar="NAME", help="The run of this name.")] = None,
    study: Annotated[
        str | None, typer.Option(metavar="NAME", help="The study of this name.")
    ] = None,
    estimate: Annotated[
        str | None, typer.Option(metavar="LIST", help="This list's estimate, but not the list.")
    ] = None,
    edition: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which estimate, if the list has several.")
    ] = None,
    cascade: Annotated[
        bool, typer.Option("--cascade", help="Also drop all that depends on it.")
    ] = False,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Remove a list, run, study or estimate. If anything depends on it, say what and stop.

    Example: wordwh drop --run scowl-new-20161126
    """
    from wordwh.overview import dropping
    from wordwh.warehouse.opening import writing

    options = {None: name, "list": list_name, "run": run, "study": study, "estimate": estimate}
    given = [(named, kind) for kind, named in options.items() if named is not None]
    if edition is not None and estimate is None:
        raise typer.BadParameter("--edition goes with --estimate.")
    if len(given) != 1:
        raise typer.BadParameter("name one thing: NAME, --list, --run, --study or --estimate.")
    with writing(db) as warehouse:
        if estimate is None:
            stored = dropping.find_stored(warehouse, *given[0])
        else:
            stored = dropping.find_estimate(warehouse, estimate, edition)
        dropped = dropping.drop(warehouse, stored, cascade=cascade)
    note(*(f"Dropped {it}." for it in dropped))


@app.command()
def upgrade(db: Database = DEFAULT_WAREHOUSE) -> None:
    """Bring an older warehouse up to this version. Your own tables and views are kept.

    Example: wordwh upgrade --db old.duckdb
    """
    from wordwh.warehouse.migrate import is_current, stored_revision
    from wordwh.warehouse.opening import reading, writing

    with reading(db) as warehouse:
        if is_current(warehouse):
            note(f"{db} is up to date. Nothing changed.")
            return
    with writing(db) as warehouse:
        note(f"{db} now has format {stored_revision(warehouse)} and this version's views.")
