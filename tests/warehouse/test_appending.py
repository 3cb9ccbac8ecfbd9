import numpy as np
import pytest

from wordwh.boggle.engine.batch import _repeated
from wordwh.warehouse import appending as module
from wordwh.warehouse.appending import appending
from wordwh.warehouse.opening import writing


@pytest.mark.parametrize("statement_bytes", [1, 1_000_000, 10**9])
@pytest.mark.parametrize("first_size", [0, 3, 100_000])
def test_rows_arrive_once_and_in_order(cli, monkeypatch, statement_bytes, first_size):
    """Board numbers are run-end encoded, and the pieces start and end inside row groups."""
    monkeypatch.setattr(module, "STATEMENT_BYTES", statement_bytes)
    counts = np.random.default_rng(1).integers(0, 5, 200_000)
    counts[:2] = 0
    pieces = np.split(np.arange(len(counts)), [first_size, first_size + 7, 190_000])

    with writing(cli.db) as warehouse:
        with appending(warehouse, "run_board_words", run_id=7) as append:
            for boards in pieces:
                word_ids = np.repeat(boards, counts[boards]) + 1
                append({"board_number": _repeated(boards, counts[boards]), "word_id": word_ids})
        stored = warehouse.relation("from _store.run_board_words").to_arrow_table()

    expected = np.repeat(np.arange(len(counts)), counts)
    assert np.array_equal(stored["board_number"], expected)
    assert np.array_equal(stored["word_id"], expected + 1)
    assert stored["run_id"].unique().to_pylist() == [7]
