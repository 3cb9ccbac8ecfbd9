"""Notes on why a result may have less in it than the user expects."""

import re
from collections.abc import Mapping
from typing import Any

from wordwh.errors import some_of
from wordwh.files import sql_file
from wordwh.quoting import literal
from wordwh.warehouse.connection import Warehouse

_FROM_SCORES = re.compile(r"zipf|is_unlisted|is_frontier|language_share|language_rank", re.I)


def on_missing_scores(warehouse: Warehouse, query: str, values: Mapping[str, Any]) -> list[str]:
    """For a query that uses wordfreq's scores: the lists that it reads which have none."""
    if not _FROM_SCORES.search(query):
        return []
    lists = warehouse.rows(sql_file("querying/scored_lists"))
    texts = [value for value in values.values() if isinstance(value, str)]
    named = [it for it in lists if any(literal(n) in query or n in texts for n in it.names)]
    unscored = [f'"{it.list_name}"' for it in named or lists if not it.is_scored]
    if not unscored:
        return []
    return [
        f"Zipf scores are not loaded for {some_of(unscored)}, so there they are NULL. "
        "`wordwh ingest wordfreq` loads them."
    ]
