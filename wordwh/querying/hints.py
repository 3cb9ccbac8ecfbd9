"""Notes on why a result may not be what the user expects."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from wordwh.bundled import sql_file
from wordwh.errors import some_of
from wordwh.kinds import CONTENTS
from wordwh.mentions import command, flag
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.sql_objects import installed, mentioned_names
from wordwh.warehouse.user_sql import is_named_in

_FROM_SCORES = re.compile(r"zipf|is_unlisted|is_frontier|language_share|language_rank", re.I)


def on_query(warehouse: Warehouse, query: str, values: Mapping[str, Any]) -> list[str]:
    notes = [*_on_text_for_a_list(query, values), *on_missing_scores(warehouse, query, values)]
    # A view that an older file lacks is not empty: the query will fail, and say why.
    notes += on_unfilled(warehouse, mentioned_names(query.lower()) & installed(warehouse).keys())
    call = re.search(r"\b(?!main\.)(\w+)\.(\w+_v\d+)\s*\(", query, re.IGNORECASE)
    if call and not re.search(rf"\buse\s+{call[1]}\b", query, re.IGNORECASE):
        notes.append(
            f"Warning: {call[2]} reads the current database, not {call[1]}. To ask {call[1]}, put "
            f"`use {call[1]};` before it."
        )
    return notes


def on_unfilled(warehouse: Warehouse, views: Collection[str]) -> list[str]:
    """For those of the views that are empty because their command has never been run."""
    return [
        f"{view} has no rows yet. {content.filled_by} makes them."
        for content in CONTENTS
        for view in content.views
        if view in views and not warehouse.row(f"from _store.{content.table} limit 1")
    ]


def on_no_rows(view: str) -> list[str]:
    """For a view that has turned out to be empty, or to have nothing for a list or run."""
    return [f"There are no rows. {it.filled_by} makes them." for it in CONTENTS if view in it.views]


def on_missing_scores(warehouse: Warehouse, query: str, values: Mapping[str, Any]) -> list[str]:
    """For a query that uses wordfreq's scores: the lists that it reads which have none."""
    if not _FROM_SCORES.search(query):
        return []
    lists = warehouse.rows(sql_file("querying/scored_lists"))
    named = [it for it in lists if any(is_named_in(name, query, values) for name in it.names)]
    unscored = [f'"{it.list_name}"' for it in named or lists if not it.is_scored]
    if not unscored:
        return []
    return [
        f"Zipf scores are not loaded for {some_of(unscored)}, so there they are NULL. "
        f"{command('ingest wordfreq')} loads them."
    ]


def _on_text_for_a_list(query: str, values: Mapping[str, Any]) -> list[str]:
    return [
        f"${name} is text, so `in ${name}` is true of any part of it. If you mean a list of "
        f"values, give one: {flag('--param', f'{name}[]=A,B')}."
        for name, value in values.items()
        if isinstance(value, str) and is_after_in(name, query)
    ]


def is_after_in(parameter: str, query: str) -> bool:
    return bool(re.search(rf"\bin\s*\${re.escape(parameter)}\b", query, re.IGNORECASE))
