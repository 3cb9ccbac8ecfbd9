"""`ingest dictionary`, `ingest wordle` and `ingest query`."""

import gzip
import hashlib
import json
import re
from pathlib import Path

import pytest

from tests.sources.server import BODY, serving

HOSTILE = "=x'); drop table _store.lists; -- \"<b>[red]\x1b[2J"


def words(cli, name):
    sql = "select word from words_v1 where list_name = $name order by word"
    return " ".join(word for (word,) in cli.query(sql, name=name))


def save(name, text):
    Path(name).write_bytes(text.encode())
    return name


def load_count(cli):
    return cli.query("select count(*) from loads_v1")[0][0]


@pytest.fixture
def server(monkeypatch, tmp_path):
    with serving(monkeypatch, tmp_path / "cache") as server:
        yield server


@pytest.mark.slow
def test_every_reference_file_gives_its_expected_result(cli, shared):
    causes = {
        "two-word-columns.csv": "english.*french.*--column",
        "stems.dic": "Hunspell.*stems.*expanded",
        "empty.txt": "no words",
    }
    lines = (shared / "inputs" / "expected.tsv").read_text(encoding="utf-8").splitlines()[1:]
    assert lines
    for name, expected, skipped_count in (line.split("\t") for line in lines):
        command = ["ingest", "dictionary", shared / "inputs" / name, "--name", name]
        if expected.startswith("refused"):
            assert re.search(causes[name], cli.error(*command))
            assert words(cli, name) == ""
            continue
        cli.ok(*command)
        skipped = cli.query("from skipped_entries_v1 where list_name = $name", name=name)
        assert (words(cli, name), len(skipped)) == (expected, int(skipped_count)), name


def test_enable_is_fetched_verified_and_named(cli, shared, server):
    server.body = (shared / "data" / "enable1.txt").read_bytes()

    summary = cli.ok("ingest", "dictionary", "enable").err

    assert '"enable": 172,819 words' in summary
    assert "1 repeat" in summary


def test_a_load_records_its_source_and_accounts_for_every_entry(cli):
    content = gzip.compress("Word;Rank\nÉté;1\nit's;2\nete;3\nzoo;4\ncat;5\n".encode("cp1252"))
    Path("club.csv.gz").write_bytes(content)
    digest = hashlib.sha256(content).hexdigest()

    options = ["--sha256", digest, "--language", "FR", "--fold-accents"]
    result = cli.ok("ingest", "dictionary", "club.csv.gz", *options)

    assert result.out == ""
    assert "encoding windows-1252" in result.err
    assert "3 words, such as cat, ete, zoo; 1 repeat counted once; 1 entry skipped" in result.err
    assert cli.query("select list_name, language, source, sha256 from word_lists_v1") == [
        ("club", "fr", "club.csv.gz", digest)
    ]
    assert cli.query("from skipped_entries_v1") == [("club", 3, "it's", "not letters only")]
    [(parameters,)] = cli.query("select parameters from loads_v1")
    assert json.loads(parameters) == {"language": "fr", "fold_accents": True}


def test_the_samples_show_a_wrong_encoding(cli):
    text = "aa\nbb\ncc\ndd\nкот\n".encode("cp1251")

    assert "êîò" in cli.ok("ingest", "dictionary", "-", stdin=text).err


def test_a_turkish_capital_i_has_no_dot(cli):
    cli.ok("ingest", "dictionary", save("tr.txt", "ILIK\nİKİ\n"), "--language", "tr")

    assert words(cli, "tr") == "iki ılık"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--sha256", "0" * 64], "has SHA-256"),
        (["--language", "French"], "a code such as"),
        (["--name", " "], "cannot be empty"),
        (["--column", "nope"], "no column"),
    ],
)
def test_a_refused_load_creates_no_warehouse(cli, options, message):
    command = ["ingest", "dictionary", save("a.txt", "cat\n"), "--db", "new.duckdb"]

    assert message in cli.error(*command, *options)
    assert not Path("new.duckdb").exists()


def test_the_same_words_change_nothing_and_others_need_replace(cli):
    cli.ok("ingest", "dictionary", save("a.txt", "cat\ndog\nit's\n"))

    assert "Nothing changed" in cli.ok("ingest", "dictionary", save("a.json", '["DOG","cat"]')).err
    assert "--replace" in cli.error("ingest", "dictionary", save("a.csv", "emu\n"))
    assert "--replace" in cli.error("ingest", "dictionary", "a.txt", "--language", "de")
    assert (words(cli, "a"), load_count(cli)) == ("cat dog", 1)

    cli.ok("ingest", "dictionary", "a.csv", "--replace")
    assert (words(cli, "a"), cli.query("from skipped_entries_v1")) == ("emu", [])


def test_a_list_cannot_change_under_a_run(cli):
    cli.ok("ingest", "dictionary", save("a.txt", "cat\n"))
    cli.ok("ingest", "occurrences", save("r.csv", "board,word\n1,cat\n"), "--boards", 1)

    assert 'run "r"' in cli.error("ingest", "dictionary", save("a.txt", "emu\n"), "--replace")
    assert words(cli, "a") == "cat"


def test_hostile_names_and_entries_stay_text(cli):
    path = save("a.json", json.dumps(["cat", "dog", HOSTILE]))

    summary = cli.ok("ingest", "dictionary", path, "--name", HOSTILE).err
    cli.ok(
        "ingest", "query", "copy", "from words_v1 where list_name = $n", "--param", f"n={HOSTILE}"
    )

    assert "<b>[red]" in summary
    assert "\x1b" not in summary
    assert cli.query("select list_name, text from skipped_entries_v1") == [(HOSTILE, HOSTILE)]
    [record] = cli.ok("export", "skipped_entries_v1", "--list", HOSTILE).records
    assert (record["entry_number"], record["text"]) == ("3", f"'{HOSTILE}")
    assert words(cli, "copy") == "cat dog"


def test_a_real_process_loads_a_url(cli, server):
    result = cli.process("ingest", "dictionary", f"{server.url}/good/pets.txt")

    assert result.code == 0, result.err
    assert words(cli, "pets") == " ".join(BODY.decode().split())


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("{url}/short/a.txt", "cut short. Try again"),
        ("{url}/endless/a.txt", "limit of 250 MB"),
        ("enable", "pinned SHA-256"),
    ],
)
def test_a_download_fault_gives_a_real_process_one_message(cli, server, source, message):
    result = cli.process("ingest", "dictionary", source.format(url=server.url))

    assert result.code == 1
    assert re.fullmatch(f"Error: .*{message}.*\n", result.err)
    assert load_count(cli) == 0


def test_the_bundled_wordle_lists_load_once(cli):
    cli.ok("ingest", "wordle")
    cli.ok("ingest", "wordle")

    assert cli.query("select list_name, kind, word_count from word_lists_v1 order by 1") == [
        ("wordle", "wordle_answers", 2315),
        ("wordle_guesses", "wordle_guesses", 2315 + 10657),
    ]
    assert load_count(cli) == 2


def test_a_history_with_repeats_is_a_game_of_its_own_length(cli):
    history = save("h.csv", "Date,Answer\n2026-01-01,TEA\n2026-01-02,OAT\n2026-01-03,TEA\n")

    assert "--guesses" in cli.ok("ingest", "wordle", history, "--name", "mini").err
    assert words(cli, "mini") == words(cli, "mini_guesses") == "oat tea"


def test_one_script_can_give_both_lists(cli):
    page = save("game.js", 'var La=["tea","oat"],Ta=["eta"];')

    cli.ok("ingest", "wordle", page, "--column", "La", "--guesses", page, "--guesses-column", "Ta")

    assert (words(cli, "wordle"), words(cli, "wordle_guesses")) == ("oat tea", "eta oat tea")


def test_wordle_lists_of_mixed_lengths_are_refused(cli):
    mixed, even = save("mixed.txt", "tea\noat\noats\n"), save("even.txt", "tea\n")

    for arguments in ([mixed], [even, "--guesses", mixed]):
        message = cli.error("ingest", "wordle", *arguments)
        assert "mixed.txt has 1 word of other lengths: oats" in message
    assert load_count(cli) == 0


def test_wordle_lists_are_replaced_together_or_not_at_all(cli):
    def ingest(answers, others, *options):
        files = save("a.txt", answers), "--guesses", save("g.txt", others)
        code = cli("ingest", "wordle", *files, *options).code
        return code, words(cli, "wordle"), words(cli, "wordle_guesses")

    assert ingest("tea", "eta") == (0, "tea", "eta tea")
    assert ingest("tea", "oat") == ingest("eta", "tea") == (1, "tea", "eta tea")
    assert ingest("tea", "oat", "--replace") == (0, "tea", "oat tea")
    assert ingest("oat", "tea", "--replace") == (0, "oat", "oat tea")
    rows = save("r.csv", "board,word\n1,tea\n")
    cli.ok("ingest", "occurrences", rows, "--boards", 1, "--list", "wordle_guesses")
    assert ingest("emu", "tea", "--replace") == (1, "oat", "oat tea")
    cli.ok("check")


def test_a_query_makes_a_list_in_the_language_of_its_source(cli):
    cli.ok("ingest", "dictionary", save("de.txt", "bär\nkäfig\n"), "--language", "de")
    cli.ok("ingest", "dictionary", save("en.txt", "cat\n"))
    sql = "from words_v1 where list_name = 'de' and length = 3"

    cli.ok("ingest", "query", "short", sql)

    assert words(cli, "short") == "bär"
    assert cli.query(
        "select kind, language, source from word_lists_v1 where list_name = 'short'"
    ) == [("query", "de", sql)]
    assert "Nothing changed" in cli.ok("ingest", "query", "short", sql).err
    assert "--language: de, en" in cli.error("ingest", "query", "both", "from words_v1")


def test_a_querys_values_are_held_to_the_rules_of_a_file(cli):
    cli.ok(
        "ingest", "query", "q", "select 1 as n, unnest(['Tea', null, 'a b']) as w", "--column", "W"
    )

    assert words(cli, "q") == "tea"
    assert cli.query("select reason from skipped_entries_v1 order by entry_number") == [
        ("empty",),
        ("a phrase",),
    ]


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        ("select 'a' as x, 'b' as y", "--column: x, y"),
        ("select word from words_v1 where false", "no words"),
        ("select 12", "no words"),
        ("select nope from words_v1", "nope"),
        ("select error('mine') from range(3)", "mine"),
        ("delete from _store.list_words returning word", "may only read"),
    ],
)
def test_a_query_that_gives_no_list_changes_nothing(cli, sql, message):
    cli.ok("ingest", "dictionary", save("a.txt", "cat\n"))

    assert message in cli.error("ingest", "query", "q", sql)
    assert (words(cli, "a"), load_count(cli)) == ("cat", 1)
