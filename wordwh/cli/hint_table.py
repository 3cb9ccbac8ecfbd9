"""A board's hint as a grid, with initials down the side and lengths across."""

from collections import Counter

from wordwh.output.rows import Rows
from wordwh.output.terminal import Column, drawn


def print_hint(rows: Rows) -> None:
    counts = Counter({(length, initial): count for length, initial, count in rows})
    lengths, initials = (sorted(set(it)) for it in zip(*counts, strict=True))

    def column(heading: str, cells: list[int]) -> Column:
        return Column([heading, *(f"{it:,}" if it else "·" for it in (*cells, sum(cells)))], True)

    columns = [
        Column(["letters:", *initials, "all"], False),
        *(column(str(length), [counts[length, it] for it in initials]) for length in lengths),
        column("all", [sum(counts[length, it] for length in lengths) for it in initials]),
    ]
    print(drawn(columns, for_terminal=True), end="", flush=True)
