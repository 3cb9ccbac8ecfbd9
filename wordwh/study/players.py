"""Players' names: reading them, and recognising them however they are typed later."""

import re
from collections.abc import Mapping, Sequence

from wordwh.errors import UserError, unknown_name
from wordwh.limits import MAX_ENTRIES, MAX_NAME_LENGTH
from wordwh.sources.formats import read_raw_tables
from wordwh.sources.raw_table import MAX_TITLE_ROWS, WHOLE_LINE, name_key, shortened
from wordwh.sources.source import Source
from wordwh.sources.table import Column, read_table
from wordwh.sources.totals import TOTAL_LABEL, is_total
from wordwh.text import normalised

MAX_PLAYERS = 500
PLAYER = Column("player", ("players", "player name", "participant", "full name", "name", "names"))
# Always a row of totals. Other labels, such as Suma, may be names, so their numbers are checked.
_TOTAL = re.compile(r"(grand )?totals?\b[\W\d]*(players?[\W\d]*)?", re.IGNORECASE)


def player_key(name: str) -> str:
    """The same for P7, p07 and 7, and whatever a name's case and spacing."""
    key = " ".join(normalised(name).replace("’", "'").split())
    return re.sub(r"^p? ?0*(?=\d+$)", "", key)


def known_player(typed: str, by_key: Mapping[str, str]) -> str:
    if (name := by_key.get(player_key(typed))) is None:
        remedy = "study_players_v1 lists them."
        raise unknown_name("player", shortened(typed), by_key.values(), remedy)
    return name


def numbered_players(count: int) -> list[str]:
    _check_count(count)
    return [f"p{number:0{max(2, len(str(count)))}}" for number in range(1, count + 1)]


def read_players(source: Source, encoding: str | None = None) -> tuple[list[str], list[str]]:
    """The names in a table's player column, or one to a line, and notes on how they were read."""
    raw_tables, _ = read_raw_tables(source, encoding, MAX_ENTRIES)
    headings = {name_key(name) for name in (PLAYER.name, *PLAYER.aliases)}
    tops = [
        cells
        for raw in raw_tables
        if raw.separator != " "
        for cells in (raw.header or [], *(row for _, row in raw.sample[:MAX_TITLE_ROWS]))
    ]
    if any(name_key(cell) in headings for cells in tops for cell in cells):
        table = read_table(source, [PLAYER], encoding)
        raw, first_line, notes = table.raw, table.header_line + 1, table.notes
        named = [(name, (row.line, row.cells)) for row in table if (name := row.text(PLAYER.name))]
    else:
        raw = next((it for it in raw_tables if it.separator == WHOLE_LINE), raw_tables[0])
        rows = [[cell for cell in cells if cell] for _, cells in raw.sample]
        if wide := [
            row
            for row in rows
            if (len(row) > 1 or re.search(r"[\t;,].*[,;@\t]|[\t;]", row[0]))
            and not _TOTAL.fullmatch(" ".join(row))
        ]:
            example = shortened(" ".join(wide[0]))
            raise UserError(
                f'{source.origin} seems to have several columns ("{example}"). '
                "Give it a header that names one of them player."
            )
        first_line, notes = 1, [f"Read {source.origin}: one player to a line."]
        named = [(row[0], line) for row, line in zip(rows, raw.sample, strict=True)]
    names = []
    for name, row in named:
        if _TOTAL.fullmatch(name) or (
            TOTAL_LABEL.fullmatch(name) and is_total(raw, first_line, row)
        ):
            notes.append(f'Left out "{name}", as a total.')
        elif any(map(str.isalnum, name)):
            names.append(" ".join(name.split()))
    _check_count(len(names))
    _check_names(source.origin, names)
    # Any text can be a name, so only the user can see that a title was taken for one.
    return names, [*notes, f'Took {len(names)} players, from "{names[0]}" to "{names[-1]}".']


def _check_count(count: int) -> None:
    if not 2 <= count <= MAX_PLAYERS:
        raise UserError(f"a study has from 2 to {MAX_PLAYERS} players, not {count:,}.")


def _check_names(origin: str, names: Sequence[str]) -> None:
    seen: dict[str, str] = {}
    for name in names:
        if len(name) > MAX_NAME_LENGTH:
            raise UserError(f'{origin}: "{shortened(name)}" is too long for a name. Shorten it.')
        if (key := player_key(name)) in seen:
            raise UserError(
                f'{origin} has "{seen[key]}" and "{name}", whose results could not be told apart. '
                "Remove or rename one."
            )
        seen[key] = name
