"""Small warehouses to work out on paper, and ways to run commands."""

import csv
import io
import os
import subprocess
import sys
from collections import Counter
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import duckdb
import numpy as np

from wordwh.boggle.editions import find_edition
from wordwh.boggle.engine.batch import Batch
from wordwh.boggle.runs import add_batches, create_run
from wordwh.cli.main import run
from wordwh.lists.stored import NewList, list_words, store_list, words_digest
from wordwh.sources.words import collect_words
from wordwh.warehouse.catalog import find_view
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.migrate import migrate
from wordwh.warehouse.opening import reading
from wordwh.warehouse.provenance import record_load


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def records(self):
        return list(csv.DictReader(io.StringIO(self.out)))


class Terminal(io.BytesIO):
    def isatty(self):
        return True


class Cli:
    def __init__(self, db):
        self.db = Path(db)

    def __call__(self, *arguments, stdin=b"", terminal=False):
        """Run a command in this process, which is quick."""
        kind = Terminal if terminal else io.BytesIO
        out, err = (io.TextIOWrapper(kind(), "utf-8", write_through=True) for _ in range(2))
        with (
            redirect_stdout(out),
            redirect_stderr(err),
            mock.patch("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin))),
            mock.patch.dict(os.environ, WORDWH_DB=str(self.db)),
        ):
            code = run([str(argument) for argument in arguments])
        result = Result(code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())
        assert "\ufdd0" not in result.out + result.err, "a mention was left unworded"
        return result

    def ok(self, *arguments, **options):
        result = self(*arguments, **options)
        assert result.code == 0, result.err
        return result

    def error(self, *arguments, **options):
        """The message of a command that must be refused."""
        result = self(*arguments, **options)
        assert result.code == 1, result
        assert result.err.count("Error: ") >= 1, result
        return result.err

    def query(self, sql, **parameters):
        with reading(self.db) as warehouse:
            return [tuple(row) for row in warehouse.rows(sql, **parameters)]

    def start(self, *arguments, env=(), **options):
        """Start a command as a real process."""
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        return subprocess.Popen(
            [sys.executable, "-m", "wordwh", *map(str, arguments)],
            env={**os.environ, "WORDWH_DB": str(self.db), **dict(env)},
            **(pipes | options),
        )

    def process(self, *arguments, **options):
        """Run a command as a real process."""
        with self.start(*arguments, **options) as process:
            out, err = process.communicate(timeout=300)
        return Result(process.returncode, out, err)


def rows(warehouse, view, columns="*", where="true"):
    """A view's rows as tuples, in the order of its key."""
    key = ", ".join(find_view(warehouse, view).key)
    return warehouse.relation(
        f"select {columns} from {view} where {where} order by {key}"
    ).fetchall()


def add_list(warehouse, name, words, kind="dictionary", **fields):
    entries = collect_words(words.split())
    store_list(warehouse, NewList(name, kind, entries, "test", "0" * 64, **fields))


def add_wordle(warehouse, name, answers, other_guesses=""):
    guesses = f"{name}_guesses"
    add_list(warehouse, guesses, f"{answers} {other_guesses}", "wordle_guesses")
    add_list(warehouse, name, answers, "wordle_answers", guesses_list_name=guesses)


def add_weights(warehouse, list_name, **weights):
    words = list_words(warehouse, list_name)
    columns = {"word_id": range(len(words)), "weight": [float(weights[word]) for word in words]}
    warehouse.insert("list_weights", columns, list_name=list_name)


def add_scores(warehouse, list_name, **zipfs):
    words = list_words(warehouse, list_name)
    scores = {"word_id": [words.index(word) for word in zipfs], "zipf": list(zipfs.values())}
    with warehouse.transaction():
        warehouse.insert_row("list_scorings", list_name=list_name, load_number=1)
        warehouse.insert("list_scores", scores, list_name=list_name)


def add_run(warehouse, name, boards, list_name=None, vowels=None, seed=None, edition="new"):
    """Each board is its words, a word once for each of its paths. The list is theirs by default."""
    if list_name is None:
        add_list(warehouse, list_name := name, " ".join(boards))
    words, found = list_words(warehouse, list_name), find_edition(warehouse, edition)
    with warehouse.transaction():
        load_number = record_load(
            warehouse, command="test", target=name, source="test", sha256="0" * 64, parameters={}
        )
        stored = create_run(
            warehouse,
            name=name,
            list_name=list_name,
            edition=found,
            origin="boards" if seed is None else "simulated",
            seed=seed,
            requested_board_count=len(boards),
            has_rows=True,
            load_number=load_number,
        )
        batch = _batch(name, boards, vowels or [0] * len(boards), words, found.edition)
        add_batches(warehouse, stored, [batch])


def _batch(name, boards, vowels, words, edition):
    board_rows, word_rows, moments = [], [], Counter()
    for number, (board, vowel_count) in enumerate(zip(boards, vowels, strict=True), 1):
        paths = Counter(board.split())
        points = sum(edition.points(len(word)) for word in paths)
        totals = {"words": len(paths), "paths": paths.total(), "points": points}
        board_rows.append((number, f"{name}{number}", vowel_count, *totals.values()))
        word_rows += [(number, words.index(word), count) for word, count in paths.items()]
        for target, value in totals.items():
            moments.update({(vowel_count, target, power): value**power for power in range(3)})
    hit_word_ids, hit_counts = np.unique(
        np.array([it[1] for it in word_rows], int), return_counts=True
    )
    return Batch(
        len(boards),
        hit_word_ids,
        hit_counts,
        moments,
        _columns("board_number board vowel_count word_count path_count points", board_rows),
        _columns("board_number word_id path_count", word_rows),
    )


def _columns(names, rows):
    return {name: [row[index] for row in rows] for index, name in enumerate(names.split())}


def older_warehouse(path, revision):
    """A file at this revision: one list, one view of ours, and a user's table and view."""
    with duckdb.connect(path) as driver, (warehouse := Warehouse(path, driver)).transaction():
        migrate(warehouse, revision)
        warehouse.execute(
            f"""
            insert into _store.loads values (1, 'ingest', 'old', 'test', '', '{{}}', '0', now());
            insert into _store.lists
                values ('old', 'dictionary', 'en', 1, '{words_digest(["tea"])}', null, 1);
            insert into _store.list_words values ('old', 0, 'tea');
            insert into _store.installed_sql values ('words_v1', 'an earlier digest');
            create view words_v1 as select list_name, word from _store.list_words;
            create table my_table as select word from words_v1;
            create view my_view as select word from words_v1;
            """
        )
    return path
