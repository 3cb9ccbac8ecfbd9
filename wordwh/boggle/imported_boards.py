"""Reading a file of boards, and solving them."""

import re
from collections.abc import Callable, Iterator
from hashlib import sha256
from itertools import pairwise
from typing import IO

import numpy as np

from wordwh.boggle.engine.batch import Batch, solved_batch
from wordwh.boggle.engine.board import parse_board
from wordwh.boggle.engine.edition import Edition, written
from wordwh.boggle.engine.roll import BLOCK_BOARDS
from wordwh.boggle.engine.solver import Solver
from wordwh.boggle.imported_runs import RUN_NAME, check_one_run
from wordwh.errors import UserError
from wordwh.limits import MAX_IMPORTED_BOARDS
from wordwh.mentions import flag
from wordwh.parallel.workers import Workers
from wordwh.sources.formats import too_many_rows
from wordwh.sources.raw_table import MAX_TITLE_ROWS, Line, shortened
from wordwh.sources.source import Source
from wordwh.sources.table import Column, Row, Table, read_table
from wordwh.text import counted

BOARD = Column("board", ["boards", "tiles", "letters", "grid"])
MOST_COMPARED = 100_000  # Boards that are held, to find repeats among them.
# A line above a board that gives its size or number, or the count of boards: `4 4`, `4x4`, `12`.
_SIZE_LINE = re.compile(r"\W*\d{1,6}(\W*x?\W*\d)?\W*", re.IGNORECASE)


class BoardFile:
    """Checks every board, and keeps their tile ids in `spool`, so that memory stays flat."""

    def __init__(
        self,
        source: Source,
        encoding: str | None,
        edition: Edition,
        spool: IO[bytes],
        column: str | int | None = None,
    ) -> None:
        self.edition, self.spool, self.is_picked = edition, spool, column is not None
        table = read_table(source, [BOARD.given(column), RUN_NAME], encoding, may_lack_header=True)
        self.notes = table.notes
        self.board_count, digest = 0, sha256()
        tile_ids = _tile_reader(edition)
        seen: set[bytes] = set()
        repeats: list[int] = []
        for row, text in self._texts(table):
            try:
                ids = tile_ids(text)
            except UserError as error:
                raise row.error("board", error.marked) from None
            if self.board_count < MOST_COMPARED:
                if ids in seen:
                    repeats.append(row.line)
                seen.add(ids)
            spool.write(ids)
            digest.update(ids)
            self.board_count += 1
            if self.board_count > MAX_IMPORTED_BOARDS:
                raise too_many_rows(source.origin, MAX_IMPORTED_BOARDS)
        if not self.board_count:
            raise UserError(f"{source.origin} has no boards. Check that it is the right file.")
        self.sha256 = digest.hexdigest()
        if repeats:
            self.notes.append(
                f"Warning: {len(repeats):,} of the first {len(seen) + len(repeats):,} boards "
                f"repeat an earlier one, from {table.raw.unit} {repeats[0]} on. Each counts as a "
                "board of its own, which makes the run's errors too small. If this is a score "
                "sheet with a row for each player, keep one row for each board."
            )

    def batches(self, words: list[str], workers: Workers) -> Iterator[Batch]:
        solver = workers.prepare(Solver, words, self.edition)
        cell_count = self.edition.cell_count
        self.spool.seek(0)

        def tasks() -> Iterator[tuple[object, ...]]:
            for start in range(0, self.board_count, BLOCK_BOARDS):
                block = bytearray(self.spool.read(BLOCK_BOARDS * cell_count))
                yield solver, np.frombuffer(block, np.uint8).reshape(-1, cell_count), start

        yield from workers.results(solved_batch, tasks(), Batch.byte_count)

    def _texts(self, table: Table) -> Iterator[tuple[Row, str]]:
        """Each board's first row and its text."""
        last_title, lines_per_board = self._title_end_and_height(table)
        run_names: set[str] = set()
        pending: list[Row] = []
        size_count = 0
        for row in table.rows_after(last_title):
            if (run_name := row.text("run_name")) and run_name not in run_names:
                run_names.add(run_name)
                check_one_run(table.origin, run_names)
            if row.text("board") is None:
                raise row.error("board", "it is empty. Give the tiles, or remove the row.")
            if not (pending or table.header_line or table.raw.header) and _SIZE_LINE.fullmatch(
                row.cells[0]
            ):
                size_count += 1
                continue
            if pending and row.line > pending[-1].line + 1:
                break
            pending.append(row)
            if len(pending) == lines_per_board:
                yield pending[0], "/".join(each.text("board") or "" for each in pending)
                pending = []
        if pending:
            raise pending[0].error(
                "board", f"this grid has {len(pending)} of its {lines_per_board} rows. Complete it."
            )
        if size_count:
            self.notes.append(f"Passed over {counted(size_count, 'line')} with a size or a number.")

    def _title_end_and_height(self, table: Table) -> tuple[int, int]:
        """The last line above the boards, and the lines per board: one, or a line per grid row."""
        if table.header_line or table.raw.header:
            return table.header_line, 1
        sample = table.raw.sample
        counts = sorted(_letter_count(row) for row in sample if not _SIZE_LINE.fullmatch(row[1][0]))
        usual = counts[len(counts) // 2] if counts else 0
        columns = self.edition.columns
        is_grid = columns <= usual <= columns + 1 < self.edition.cell_count
        last_title = 0
        for row, (next_line, _) in pairwise(sample[:MAX_TITLE_ROWS]):
            if abs(_letter_count(row) - usual) <= 2:
                break
            # A header above a picked column, a comment, or text with an empty line after it.
            if self.is_picked or row[1][0].startswith(("#", "//")) or next_line > row[0] + 1:
                last_title = row[0]
        if last_title:
            self.notes.append(f"Took what is above line {last_title + 1} as a title.")
        return last_title, self.edition.rows if is_grid else 1


def _letter_count(row: Line) -> int:
    return sum(map(str.isalpha, row[1][0]))


def _tile_reader(edition: Edition) -> Callable[[str], bytes]:
    """A function from text to tile ids. Usual spellings skip parse_board, which is far slower."""
    ids = {written((tile,)): number for tile, number in edition.tile_ids.items()}
    if edition.q_means_qu:
        ids["q"] = ids["[qu]"]
    letters, lower = edition.spelling.letters, edition.spelling.lower
    tile = re.compile("|".join(map(re.escape, ids)))
    row = f"(?:{tile.pattern}){{{edition.columns}}}"
    usual = re.compile(f"{row}(?:/{row}){{{edition.rows - 1}}}|(?:{row}){{{edition.rows}}}")

    def tile_ids(text: str) -> bytes:
        # A ß that counts as ss is still one tile, which only parse_board can tell.
        if usual.fullmatch(compared := letters(lower(text))) and len(compared) == len(text):
            return bytes([ids[each] for each in tile.findall(compared)])
        board = parse_board(text.replace('"', " "), edition)
        remedy = f"Correct the board, or name the right edition with {flag('--edition')}."
        if (board.rows, board.columns) != (edition.rows, edition.columns):
            raise UserError(
                f'"{shortened(text)}" is {board.rows}×{board.columns}, and the edition '
                f'"{edition.name}" is {edition.rows}×{edition.columns}. {remedy}'
            )
        if unknown := [each for each in board.tiles if each not in edition.tile_ids]:
            raise UserError(f'the edition "{edition.name}" has no tile "{unknown[0]}". {remedy}')
        return bytes([edition.tile_ids[each] for each in board.tiles])

    return tile_ids
