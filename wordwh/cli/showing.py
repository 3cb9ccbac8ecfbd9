"""How a command shows its result: as rows and then notes, unless it has a way of its own here."""

import re
import sys
from collections.abc import Callable
from itertools import groupby
from pathlib import Path
from typing import cast

from wordwh.api.serving import Site
from wordwh.cli.call import Call
from wordwh.cli.hint_table import print_hint
from wordwh.cli.messages import note, say
from wordwh.cli.review_table import print_review
from wordwh.cli.short_tables import SHORT_TABLES
from wordwh.errors import UsageError, UserError
from wordwh.output.rows import Rows
from wordwh.output.saving import chosen_format, more_rows
from wordwh.output.short_table import Shown, short_table
from wordwh.output.terminal import drawn
from wordwh.overview.build import QUERIES_TO_TRY
from wordwh.querying.sql import query_in
from wordwh.querying.views import Described
from wordwh.text import decoded
from wordwh.warehouse_file import warehouse_path

SHORT_TABLE_ROWS = 500


def show_rows(call: Call, shape: str = "") -> None:
    """`shape` is the flag that gives the result other columns, and so a short table of its own."""
    table = SHORT_TABLES.get(f"{call.command} {shape}".strip(), ())
    is_short = call.is_for_a_person and bool(table)
    rows = call.run(streaming=not is_short)
    if is_short:
        _print_short_table(call, rows, table)
    elif call.prints_rows:
        call.write(rows)
    note(*rows.notes)


def _print_short_table(call: Call, rows: Rows, table: tuple[Shown, ...]) -> None:
    columns = short_table(rows, table, SHORT_TABLE_ROWS)
    if columns:
        print(drawn(columns, for_terminal=True), end="", flush=True)
    elif rows:
        call.write(rows)
    if len(rows) > SHORT_TABLE_ROWS:
        note(more_rows(len(rows) - SHORT_TABLE_ROWS))


def _build(call: Call) -> None:
    option = "" if call.db == warehouse_path(None) else f' --db "{call.db}"'
    # As the user called it, since its environment may not be on their PATH.
    called = Path(sys.argv[0])
    program = str(called) if called.stem == "wordwh" and not called.is_absolute() else "wordwh"
    for heading, rows in groupby(call.run(), key=lambda row: row[0]):
        is_sql = heading == QUERIES_TO_TRY
        say("", heading)
        say(*(f'  {program} sql "{text}"{option}' if is_sql else f"  {text}" for _, text in rows))
    say("", f"Then: {program} report report{option}")


def _check(call: Call) -> None:
    rows = call.run()
    if rows or call.has_row_options:
        call.write(rows)
    if rows:
        raise UserError(" ".join(rows.notes))
    note(*rows.notes)


def _compare(call: Call) -> None:
    show_rows(call, "--lists" if call.values["lists"] else "")


def _design(call: Call) -> None:
    """Its --output is the edition's file, so the report always goes to the standard output."""
    chosen_format(call.asked_format, sys.stdout.buffer)  # A wrong one fails before the work.
    rows = call.run(streaming=False)
    call.output = sys.stdout.buffer
    if call.asked_format is None and sys.stdout.isatty():
        _print_short_table(call, rows, SHORT_TABLES[call.command])
    else:
        call.write(rows)
    note(*rows.notes)


def _estimate(call: Call) -> None:
    if not call.values["words"]:
        if call.has_row_options:
            raise UsageError(
                "a whole list's estimate is stored, not printed. Leave out --format and --output, "
                "then run `wordwh export planted_probability_v1`."
            )
        call.prints_rows = False
    show_rows(call)


def _learn(call: Call) -> None:
    files = [
        Path(it).resolve() for name in ("output", "anki", "sheet") if (it := call.values[name])
    ]
    if len(set(files)) < len(files):
        raise UsageError("--output, --anki and --sheet each need a file of their own.")
    show_rows(call, "" if call.values["player"] is None else "--player")


def _review(call: Call) -> None:
    if not call.is_for_a_person or call.values["player"] is not None:
        return show_rows(call)
    rows = call.run()
    print_review(rows)
    return note(*rows.notes)


def _serve(call: Call) -> None:
    with cast(Site, call.run()) as site:
        say(site.address)
        mode = ", read-only" if call.values["read_only"] else ""
        note(f"Serving {call.db}{mode}. Press Ctrl-C to stop.")
        site.wait()


def _solve(call: Call) -> None:
    if not (call.values["hint"] and call.is_for_a_person):
        return show_rows(call)
    if rows := call.run():
        print_hint(rows)
    return note(*rows.notes)


def _sql(call: Call) -> None:
    query = call.values["query"]
    if query == "-":
        call.values["query"] = decoded(sys.stdin.buffer.read())
    elif query is None and call.values["file"]:  # Read here, since --param looks at the query.
        call.values.update(query=query_in(call.values["file"]), file=None)
    elif query is not None and re.fullmatch(r"--?[\w-]+", query):
        raise UsageError(f"there is no option {query}.")
    show_rows(call)


def _stats(call: Call) -> None:
    if call.values["against"] is not None:
        return show_rows(call, "--against")
    return show_rows(call, "--by rank" if call.values["by"] == "rank" else "")


def _views(call: Call) -> None:
    is_table = call.values["output"] is None and call.asked_format in (None, "table")
    if call.values["view"] is None or not is_table:
        return show_rows(call)
    described = cast(Described, call.run())
    say(described.description, "")
    if described:
        described.save(call.output, "table")
        say("")
    return say(f'Example: wordwh sql "{described.example}"')


def _word(call: Call) -> None:
    if not call.is_for_a_person:
        return show_rows(call)
    rows = call.run()
    for (word, source), facts in groupby(rows, key=lambda row: row[:2]):
        say(f"{word}, {source}")
        for _, _, fact, value, low, high, remark in facts:
            amount = "" if fact == "definition" else f"{_amount(value, low, high):<27} "
            say(f"  {fact:<13}{amount}{remark}")
    return note(*rows.notes)


def _amount(value: float | None, low: float | None, high: float | None) -> str:
    if low is None or high is None:
        return "NULL" if value is None else _short(value)
    interval = f"{_short(low)} to {_short(high)}"
    return interval if value is None else f"{_short(value)} ({interval})"


def _short(number: float) -> str:
    if number >= 1000:
        return f"{number:,.0f}"
    return f"{number:.4g}" if number >= 1 else f"{number:.3g}"


SHOWN_BY: dict[str, Callable[[Call], None]] = {
    "build": _build,
    "check": _check,
    "compare": _compare,
    "editions design": _design,
    "estimate": _estimate,
    "learn": _learn,
    "serve": _serve,
    "solve": _solve,
    "sql": _sql,
    "views": _views,
    "word": _word,
    "wordle review": _review,
    "wordle stats": _stats,
}
