"""Reading board/word rows that another simulator made, in any order and in constant memory.

Each row becomes one integer key: its board's place (see BoardLabels) in the high bits, and its
word's id in the low. Keys go to one file per range of boards, small enough to sort in memory.
"""

from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordwh.boggle.engine.batch import Batch
from wordwh.boggle.engine.edition import Edition
from wordwh.boggle.engine.twins import with_twins
from wordwh.boggle.imported_labels import BOARD, BoardLabels
from wordwh.boggle.imported_runs import RUN_NAME, check_one_run
from wordwh.errors import UserError, some_of
from wordwh.limits import MAX_ENTRIES
from wordwh.mentions import flag
from wordwh.sources.bulk import Coded, chunks
from wordwh.sources.raw_table import shortened
from wordwh.sources.table import Column, Table
from wordwh.spelling import Spelling
from wordwh.text import counted

GAME = Column("game", ["game_id", "game_number", "round"], required=False)
BOARD_NUMBER = Column(
    BOARD, ["board_id", "board_index", "board_no", "board_num", "game_id", "board", "game"]
)
WORD_BITS = MAX_ENTRIES.bit_length()
RANGE_BITS = 13  # Each file has 2 ** 13 boards.
MOST_UNKNOWN_WORDS = 1000

Keys = NDArray[np.int64]


def columns(board: str | int | None = None, word: str | int | None = None) -> list[Column]:
    return [
        BOARD_NUMBER.given(board, "--board-column"),
        Column("word", ["words"]).given(word),
        RUN_NAME,
        GAME,
    ]


class OccurrenceFile:
    """Checks every row, and keeps the different pairs in `folder`."""

    def __init__(
        self, table: Table, words: list[str], spelling: Spelling, board_count: int, folder: Path
    ) -> None:
        self.words, self.spelling = words, spelling
        self.board_count, self.folder = board_count, folder
        keys = spelling.keys(words)
        self.word_ids, self.twins = dict(zip(keys.keys, keys.word_ids, strict=True)), keys.twins
        self.unknown_words: Counter[str] = Counter()
        self.unknown_count = self.pair_count = self.repeat_count = 0
        labels = self._write_keys(table)
        self.first_place = labels.first_place
        self.sha256 = self._remove_repeats()
        game_column = table.positions.get(GAME.name)
        if self.repeat_count and game_column not in (None, table.positions[BOARD]):
            raise UserError(
                f"{table.origin} repeats pairs and has a column of games, so its boards may be "
                "numbered within each game. Give every board a label of its own, or remove that "
                "column."
            )
        if not self.pair_count:
            found = f", only {self._unknown_text()}" if self.unknown_count else ""
            raise UserError(
                f"{table.origin} has no word of the list{found}. Check {flag('--list')}."
            )
        self.notes = [*table.notes, *labels.notes, self._summary()]

    @property
    def left_out(self) -> dict[str, Any]:
        return {
            "repeated_rows": self.repeat_count,
            "rows_not_in_list": self.unknown_count,
            "words_not_in_list": sorted(self.unknown_words),
        }

    def batches(self, edition: Edition) -> Iterator[Batch]:
        lengths = list(map(self.spelling.length, self.words))
        points = np.array([edition.points(n) for n in range(max(lengths) + 1)])[lengths]
        for path, start, stop in self._ranges():
            keys = np.fromfile(path, np.int64) if path.exists() else np.empty(0, np.int64)
            numbers = np.arange(start, stop) - self.first_place + 1
            boards, word_ids = (keys >> WORD_BITS) - start, keys % (1 << WORD_BITS)
            if self.twins:
                all_ids, rows = with_twins(word_ids, self.twins)
                boards, word_ids = boards[rows], all_ids.astype(np.int64)
            yield _batch(numbers, boards, word_ids, points)

    def _write_keys(self, table: Table) -> BoardLabels:
        labels, run_names = None, set()
        for chunk in chunks(table):
            if table.has(RUN_NAME.name):
                run_names.update(chunk.columns[RUN_NAME.name].texts)
                check_one_run(table.origin, run_names)
            labels = labels or BoardLabels(table, self.board_count, chunk)
            places, word_ids = labels.places(chunk), self._ids_of(chunk.columns["word"])
            keys = np.sort((places << WORD_BITS | word_ids)[word_ids >= 0])
            ranges = keys >> (WORD_BITS + RANGE_BITS)
            for part in np.split(keys, np.flatnonzero(np.diff(ranges)) + 1) if len(keys) else []:
                with (self.folder / str(part[0] >> (WORD_BITS + RANGE_BITS))).open("ab") as file:
                    file.write(part.tobytes())
        if labels is None:
            raise UserError(f"{table.origin} has no rows. Check that it is the right file.")
        return labels

    def _ids_of(self, column: Coded) -> NDArray[np.int64]:
        """Each row's word id: -1 if the word is not in the list, or the cell is empty."""
        known = self.word_ids
        ids = np.array([known.get(text, -1) for text in column.texts], np.int64)
        row_counts = np.bincount(column.codes)
        for code in np.flatnonzero(ids < 0).tolist():
            if listed := [it for it in self.spelling.readings(column.texts[code]) if it in known]:
                ids[code] = known[listed[0]]
            elif word := self.spelling.stored(column.texts[code]):
                self.unknown_count += int(row_counts[code])
                if len(self.unknown_words) < MOST_UNKNOWN_WORDS or word in self.unknown_words:
                    self.unknown_words[shortened(word)] += int(row_counts[code])
        return ids[column.codes]

    def _ranges(self) -> Iterator[tuple[Path, int, int]]:
        """Each range's file (absent if it has no row), first place, and last place plus one."""
        start, stop = self.first_place, self.first_place + self.board_count
        for number in range(start >> RANGE_BITS, ((stop - 1) >> RANGE_BITS) + 1):
            low, high = number << RANGE_BITS, (number + 1) << RANGE_BITS
            yield self.folder / str(number), max(low, start), min(high, stop)

    def _remove_repeats(self) -> str:
        """Returns the digest of the pairs, which no order or numbering of the file changes."""
        digest = sha256()
        for path, _, _ in self._ranges():
            if path.exists():
                keys = np.sort(np.fromfile(path, np.int64))
                pairs = keys[np.diff(keys, prepend=-1) > 0]
                path.write_bytes(pairs.tobytes())
                digest.update((pairs - (self.first_place << WORD_BITS)).astype("<i8").tobytes())
                self.pair_count += len(pairs)
                self.repeat_count += len(keys) - len(pairs)
        return digest.hexdigest()

    def _unknown_text(self) -> str:
        names = [word for word, _ in self.unknown_words.most_common()]
        is_cut = len(names) >= MOST_UNKNOWN_WORDS
        return f"{', '.join(names[:10])} and many more" if is_cut else some_of(names)

    def _summary(self) -> str:
        summary = (
            f"It has {counted(self.pair_count, 'board/word pair')}; "
            f"{counted(self.repeat_count, 'repeat')} counted once"
        )
        if not self.unknown_count:
            return f"{summary}."
        rows = counted(self.unknown_count, "row")
        return f"{summary}; {rows} left out, for words not in the list: {self._unknown_text()}."


def _batch(numbers: Keys, boards: Keys, word_ids: Keys, points_of: Keys) -> Batch:
    """`boards` gives each row's index into `numbers`. Tiles and paths are left NULL."""
    word_counts = np.bincount(boards, minlength=len(numbers))
    points = np.bincount(boards, points_of[word_ids], len(numbers)).astype(np.int64)
    moments: Counter[Any] = Counter()
    for target, values in {"words": word_counts.tolist(), "points": points.tolist()}.items():
        moments.update({(None, target, power): sum(v**power for v in values) for power in range(3)})
    hit_counts = np.bincount(word_ids)
    hit_word_ids = np.flatnonzero(hit_counts)
    return Batch(
        board_count=len(numbers),
        hit_word_ids=hit_word_ids.astype(np.int32),
        hit_counts=hit_counts[hit_word_ids].astype(np.uint32),
        moments=moments,
        boards={"board_number": numbers, "word_count": word_counts, "points": points},
        board_words={"board_number": numbers[boards], "word_id": word_ids.astype(np.int32)},
    )
