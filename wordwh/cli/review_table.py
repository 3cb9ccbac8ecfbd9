"""A Wordle review for a terminal: each guess in the colours of its clue."""

from wordwh.output.rows import Rows, records

_STYLES = {"g": "black on green", "y": "black on yellow", "b": "bright_white on bright_black"}
_NUMBERS = ("turn", "words left", "cost", "luck")
_HEADINGS = ("turn", "guess", "clue", "words left", "best guess", "cost", "luck")


def print_review(rows: Rows) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in _HEADINGS:
        table.add_column(heading, justify="right" if heading in _NUMBERS else "left")
    for turn in records(rows):
        tiles = zip(turn["guess"], map(_STYLES.__getitem__, turn["clue"]), strict=True)
        table.add_row(
            str(turn["turn"]),
            Text.assemble(*tiles),
            turn["clue"],
            f"{turn['remaining_count']:,}",
            Text(turn["best_guess"]),
            f"{turn['cost']:.3f}",
            f"{turn['luck']:+.3f}",
        )
    Console().print(table)
