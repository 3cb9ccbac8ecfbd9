"""A file with no header, in which a definition follows each word."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from wordwh.sources.definitions.senses import LEADING_PART_OF_SPEECH, PART_OF_SPEECH, Sense
from wordwh.sources.raw_table import SAMPLE_ROWS, WHOLE_LINE, Cells, Line, RawTable, cell_at
from wordwh.sources.table_profile import TableProfile, is_comment
from wordwh.text import is_letters, listed

# What may stand between a headword and its definition where spaces separate, likeliest first.
_MARKED = rf"\s{{2,}}|\s(?={LEADING_PART_OF_SPEECH})"
_DIVIDERS = (r"\s[-–—]\s", "=", _MARKED, r"\s")
_ASIDE = rf"https?://\S+|/[^/]+/|{PART_OF_SPEECH.pattern}"  # The second is a pronunciation.


def senses(raw_tables: list[RawTable]) -> tuple[Iterator[Sense], list[str]]:
    """The file's senses, and phrases that say how they were found."""
    first = raw_tables[0]
    if first.separator == "\t" and all(len(cells) > 1 for _, cells in first.sample):
        raw_tables = [first]  # Or `a drink<tab>tea` would define a.
    layouts = [it for raw in raw_tables for it in _layouts(raw)] or [(first, "")]
    fits = [_fit(_divided(*layout)) for layout in layouts]
    # Spaces divide nearly any line, so an earlier layout is meant if it does over half as well.
    fitting = (it for it, fit in zip(layouts, fits, strict=True) if fit > max(fits) / 2)
    raw, divider = next(fitting, layouts[0])
    if divider == _MARKED:
        divider += rf"|\s(?!.*(?:{_MARKED}))"  # A line with no mark is cut at its first space.
    table, profile = _divided(raw, divider), TableProfile(raw)
    titles = profile.rows_above_entries(0) or _header_in_other_script(table)
    if titles and titles[0][1][0].startswith('"'):  # Quoted whole, so only unlike the other lines.
        titles = []
    rows = [row for row in table.sample if not titles or row[0] > titles[-1][0]]
    # Where commas are not quoted, a column of numbers may be the start of `1,000 leaves`.
    aside = _ASIDE if divider in (",", ":") else rf"{_ASIDE}|\d[\d.,]*"
    asides = _aside_columns([cells for _, cells in rows], aside)
    first_line = titles[-1][0] + 1 if titles else 1
    # A comma or a colon that has split a definition is put back.
    joint = (
        " " if raw.separator in ("", " ", "\t", "|") else raw.separator + ("" if divider else " ")
    )

    def found() -> Iterator[Sense]:
        for line, (word, *rest) in table.rows():
            if line >= first_line:
                kept = [
                    cell for at, cell in enumerate(rest, 1) if at not in asides and cell.strip()
                ]
                yield Sense(line, word, _unquoted(joint.join(kept)))

    phrases = [*raw.describe(titles, None), "a definition follows each word"]
    if asides:
        phrases.append(f"passed over {listed([f'column {at + 1}' for at in asides])}")
    return found(), phrases


def _layouts(raw: RawTable) -> list[tuple[RawTable, str]]:
    """Ways to read it: with a pattern that divides its lines, or with none by its own cells."""
    if raw.separator == " ":
        return [(raw, divider) for divider in _DIVIDERS]
    if raw.separator == WHOLE_LINE:
        return []
    if not raw.open_file or not raw.separator:
        return [(raw, "")]
    with raw.open_file() as text:
        is_csv = not raw.is_plain and any('"' in line or line.startswith("sep=") for line in text)
    return [(raw, "" if is_csv else re.escape(raw.separator))]


def _divided(raw: RawTable, divider: str) -> RawTable:
    if not divider:
        return replace(raw, rows=lambda: (row for row in raw.rows() if not is_comment(row[1])))
    return replace(raw, rows=partial(_lines, raw, divider))


def _lines(raw: RawTable, divider: str) -> Iterator[Line]:
    """Cells keep their spaces and quotes, so that a definition can be put together as it was."""
    assert raw.open_file is not None
    with raw.open_file() as text:
        for line, content in enumerate(text, 1):
            content = content.removeprefix("\ufeff").strip(" \n")
            if raw.separator == " ":  # A spreadsheet quotes a whole line that has a comma.
                content = _unquoted(content)
            if content.strip(raw.separator) and not is_comment([content]):
                word, *rest = re.split(divider, content, maxsplit=1 if raw.separator == " " else 0)
                yield line, [_unquoted(word), *rest]


def _fit(table: RawTable) -> int:
    """Rows that define a word, and as many again that define a phrase such as `ice cream`."""
    heads = [
        cells[0].split()
        for _, cells in islice(table.rows(), SAMPLE_ROWS)
        if any(map(str.isalpha, "".join(cells[1:])))
    ]
    counts = Counter(len(head) for head in heads if all(map(is_letters, head)))
    return counts[1] + min(counts[1], counts[2] + counts[3])


def _header_in_other_script(table: RawTable) -> list[Line]:
    """A first row in Latin letters above words that are not, as `bare` is above Russian ones."""
    heads = [cells[0] for _, cells in table.sample]
    is_header = (
        len(heads) > 2 and heads[0].isascii() and not re.search("[A-Za-z]", "".join(heads[1:]))
    )
    return table.sample[:1] if is_header else []


def _aside_columns(rows: list[Cells], aside: str) -> list[int]:
    """In a table of one width, the columns beside the definitions that are no part of them."""
    widths = Counter(map(len, rows))
    if not rows or (width := widths.most_common(1)[0][0]) < 3 or widths[width] < 0.9 * len(rows):
        return []

    def is_aside(at: int) -> bool:
        cells = [cell for cells in rows if (cell := _unquoted(cell_at(cells, at)))]
        asides = [it for it in cells if re.fullmatch(aside, it, re.IGNORECASE)]
        is_label = len(set(cells)) == 1 and len(cells) == len(rows) > 2
        return is_label or len(asides) > max(1, 0.8 * len(cells))

    return [at for at in range(1, width) if is_aside(at)]


def _unquoted(text: str) -> str:
    quoted = re.fullmatch(r'"((?:[^"]|"")*+)"', text := text.strip())
    return quoted[1].replace('""', '"') if quoted else text
