"""`ingest boards` and `ingest occurrences`."""

import gzip
import json
import random
from collections import Counter
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from wordwh.boggle import imported_occurrences
from wordwh.sources import bulk

WORDS = "at eat null quit quite tea teas"


@pytest.fixture
def cli(cli):
    cli.ok("ingest", "dictionary", "-", "--name", "few", stdin=WORDS.encode())
    return cli


def save(name, text):
    Path(name).write_bytes(text.encode())
    return name


def view(cli, name, run, columns="* exclude (run_name)"):
    return cli.query(f"select {columns} from {name} where run_name = $run order by all", run=run)


def occurrences(cli, text, *options, boards=3):
    return cli("ingest", "occurrences", save("r.csv", text), "--boards", boards, *options)


def test_boards_are_solved_in_the_order_given(cli):
    cli.ok("ingest", "boards", save("b.txt", "qite/xxxa/xxxs/xxxx\n" + "x" * 16))

    # quit, tea, teas and eat score 1 each, and quite scores 2.
    assert view(cli, "boards_v1", "b", "board_number, board, word_count, points") == [
        (1, "[qu]ite/xxxa/xxxs/xxxx", 5, 6),
        (2, "xxxx/xxxx/xxxx/xxxx", 0, 0),
    ]


def test_a_board_whose_paths_explode_leaves_the_old_run(cli):
    cli.ok("ingest", "dictionary", save("a.txt", "a" * 16))
    options = ["--list", "a", "--name", "b", "--replace"]
    cli.ok("ingest", "boards", save("b.txt", "x" * 16), *options)

    assert "too many paths" in cli.error("ingest", "boards", "a.txt", *options)
    assert view(cli, "boards_v1", "b", "board") == [("xxxx/xxxx/xxxx/xxxx",)]


def test_the_same_boards_change_nothing_and_others_need_replace(cli):
    cli.ok("ingest", "boards", save("b.txt", "x" * 16))
    assert "Nothing changed" in cli.ok("ingest", "boards", save("b.csv", "board\n" + "X" * 16)).err
    assert "--replace" in cli.error("ingest", "boards", "b.txt", "--edition", "classic")
    assert "--replace" in cli.error("ingest", "boards", save("b.txt", "teax" * 4))

    cli.ok("ingest", "boards", "b.txt", "--replace")

    assert view(cli, "boards_v1", "b", "board") == [("teax/teax/teax/teax",)]


def test_an_exported_run_comes_back_the_same(cli):
    edition = "super-big"  # It has blocked faces and longer tiles.
    cli.ok("simulate", "--name", "=own", "--boards", 300, "--edition", edition)
    for name, file in [("boards", "b.csv"), ("board_words", "c.csv"), ("board_words", "p.parquet")]:
        cli.ok("export", f"{name}_v1", "--output", file)

    cli.ok("ingest", "boards", "b.csv", "--edition", edition)
    for file in ("c.csv", "p.parquet"):
        cli.ok("ingest", "occurrences", file, "--boards", 300, "--edition", edition)

    for name in ("boards_v1", "board_words_v1", "vowel_outcomes_v1"):
        assert view(cli, name, "b") == view(cli, name, "=own") != []
    totals = "board_number, word_count, points"
    for run in "bcp":
        assert view(cli, "board_probability_v1", run) == view(cli, "board_probability_v1", "=own")
        assert view(cli, "boards_v1", run, totals) == view(cli, "boards_v1", "=own", totals)
    cli.ok("check")


def test_rows_count_once_and_what_they_cannot_tell_is_null(cli):
    text = "word,board_id,path_count\ntea,1,2\nTEA,1,1\nquite,1,1\nzzz,1,1\nzzz,3,1\ntea,3,1\n"

    result = occurrences(cli, text, boards=4)

    assert "1 repeat counted once; 2 rows left out, for words not in the list: zzz" in result.err
    assert 'edition "new"' in result.err
    assert view(cli, "boards_v1", "r") == [
        (1, None, None, 2, None, 3),
        (2, None, None, 0, None, 0),
        (3, None, None, 1, None, 1),
        (4, None, None, 0, None, 0),
    ]
    assert view(cli, "board_words_v1", "r", "distinct path_count") == [(None,)]
    assert view(cli, "runs_v1", "r", "seed, mean_words, mean_paths") == [(None, 3 / 4, None)]
    assert ("tea", 2 / 4) in view(cli, "board_probability_v1", "r", "word, probability")
    [(parameters,)] = cli.query("select parameters from loads_v1 where target = 'r'")
    assert json.loads(parameters)["words_not_in_list"] == ["zzz"]
    cli.ok("check")


def test_the_same_rows_change_nothing_and_others_need_replace(cli):
    occurrences(cli, "board,word\n1,tea\n2,eat\n")

    assert "Nothing changed" in occurrences(cli, "word;board\nEAT;1\ntea;0\n").err
    assert "with 3 boards" in occurrences(cli, "board,word\n1,tea\n2,eat\n", boards=4).err
    assert "--replace" in occurrences(cli, "board,word\n1,eat\n").err
    assert "past the limit" in occurrences(cli, "board,word\n1,eat\n", boards=10**9).err
    assert occurrences(cli, "board,word\n1,eat\n", "--replace").code == 0
    assert view(cli, "board_words_v1", "r", "word") == [("eat",)]


@pytest.mark.parametrize("file", ["r.csv.gz", "ragged.csv", "r.parquet"])
def test_shuffled_rows_in_many_chunks_match_a_plain_count(cli, monkeypatch, file):
    monkeypatch.setattr(imported_occurrences, "RANGE_BITS", 4)
    monkeypatch.setattr(bulk, "CHUNK_ROWS", 70)
    monkeypatch.setattr(bulk, "CHUNK_CHARACTERS", 300)
    rng = random.Random(1)
    pairs = [(rng.randrange(100), rng.choice(WORDS.split())) for _ in range(600)] + [(0, "tea")]
    lines = ["board,word", *(f"{board},{word}" for board, word in pairs)]
    Path("r.csv.gz").write_bytes(gzip.compress("\n".join(lines).encode()))
    save("ragged.csv", "\n".join([*lines[:300], "5", *lines[300:]]))
    boards, words = zip(*pairs, strict=True)
    pq.write_table(
        pa.table({"board": boards, "word": pa.array(words).dictionary_encode()}), "r.parquet"
    )

    result = cli.ok("ingest", "occurrences", file, "--name", "r", "--boards", 120)

    assert f"{len(pairs) - len(set(pairs))} repeats" in result.err
    stored = view(cli, "board_words_v1", "r", "board_number - 1, word")
    assert stored == sorted(set(pairs))
    hits = dict(view(cli, "board_probability_v1", "r", "word, hit_count"))
    assert hits == Counter(word for _, word in set(pairs))
    cli.ok("check")
