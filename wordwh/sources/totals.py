"""Telling the row of sums that ends a spreadsheet from an entry that happens to be `total`."""

import math
import re

from wordwh.sources.raw_table import Line, RawTable, cell_at
from wordwh.sources.table import with_decimal_point

TOTAL_LABEL = re.compile(
    r"(grand )?(total[es]?|totaal|totalt|summ?[ae]?|somm?[ae]|gesamt|razem|итого|всего):?",
    re.IGNORECASE,
)


def is_total(raw: RawTable, first_line: int, row: Line) -> bool:
    """Whether a number in the row is the sum of those above it or, with none above, a count."""
    for at, cell in enumerate(row[1]):
        if not (claimed := _amount(cell)):
            continue
        amounts, total = [], 0.0
        for line, cells in raw.rows():
            if line >= row[0] or abs(total) > 2 * abs(claimed):
                break
            if line >= first_line:
                amounts.append(amount := _amount(cell_at(cells, at)))
                total += amount
        # A spreadsheet rounds the shares that it shows, but not their sum.
        slack = 0.005 if any(amount % 1 for amount in amounts) else 0
        if len(amounts) > 1 and math.isclose(total or len(amounts), claimed, rel_tol=slack):
            return True
    return False


def _amount(cell: str) -> float:
    try:
        amount = float(with_decimal_point(re.sub(r"(?<=\d)(?<!\b0)[,.](?=\d{3}\b)|%", "", cell)))
    except ValueError:
        return 0
    return amount if math.isfinite(amount) else 0
