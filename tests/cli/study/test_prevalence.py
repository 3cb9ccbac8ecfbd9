from hashlib import sha256

import pytest
from openpyxl import Workbook

# Made-up figures, in the published layout.
NORMS = """Word,Pknown,Nobs,Prevalence,FreqZipfUS
added,0.01,0,0.0,0.0
null,0.9,400,1.25,2.7
TRUE,0.98,250,2.0,5.4
true,1.00,160,2.5,5.4
yo-yo,0.97,300,1.9,3.0
Zed,0.25,350,-0.5,1.3
"""
LOADED = [("null", 0.9, 1.25, 400), ("true", 1, 2.5, 160), ("zed", 0.25, -0.5, 350)]
WORDS = "from word_prevalence_v1 order by word"


def test_rows_left_out_are_reported_and_kept(cli, saved):
    notes = cli.ok("ingest", "prevalence", saved(NORMS)).err

    assert cli.query(WORDS) == LOADED
    assert "no observations: added" in notes
    assert "in lower case: TRUE" in notes
    assert cli.query("from skipped_norms_v1 order by all") == [
        (2, "added", "no observations"),
        (4, "TRUE", "the same word as line 5"),
        (6, "yo-yo", "not letters only"),
    ]


def test_a_workbook_has_true_as_a_boolean(cli, tmp_path):
    book = Workbook()
    book.active.append(["Word", "Pknown", "Nobs", "Prevalence"])
    for word, share, prevalence, count in LOADED:
        book.active.append([True if word == "true" else word, share, count, prevalence])
    book.create_sheet("UK against US").append(["Word", "Nobs_UK", "Pknown_UK", "Prevalence_UK"])
    book.save(tmp_path / "norms.xlsx")

    cli.ok("ingest", "prevalence", tmp_path / "norms.xlsx")

    assert cli.query(WORDS) == LOADED


def test_the_same_norms_load_once_and_others_need_replace(cli, saved):
    cli.ok("ingest", "prevalence", saved(NORMS))
    european = NORMS.replace(",", ";").replace(".", ",")
    assert "nothing changed" in cli.ok("ingest", "prevalence", saved(european)).err

    other = saved("word,prevalence,pknown\ncat,2,0.99\n")
    assert "--replace" in cli.error("ingest", "prevalence", other)
    cli.ok("ingest", "prevalence", other, "--replace")

    assert cli.query(WORDS) == [("cat", 0.99, 2, None)]
    assert cli.query("from skipped_norms_v1") == []
    assert cli.query("select count(*) from loads_v1") == [(2,)]


@pytest.mark.parametrize(
    ("row", "column"),
    [("cat,96,9,1", "Pknown"), ("cat,1,9,1684", "Prevalence"), ("cat,1,-9,1", "Nobs")],
)
def test_a_bad_value_names_its_line_and_column(cli, saved, row, column):
    message = cli.error("ingest", "prevalence", saved(f"{NORMS}{row},1\n"))

    assert f'line 8, column "{column}"' in message
    assert cli.query(WORDS) == []


def test_the_words_column_can_be_picked_and_the_file_pinned(cli, saved):
    file = saved(NORMS.replace("Word", "Item"))
    digest = sha256(file.read_bytes()).hexdigest()

    assert digest in cli.error("ingest", "prevalence", file, "--column", 1, "--sha256", "0" * 64)
    cli.ok("ingest", "prevalence", file, "--column", "item", "--sha256", digest)

    assert cli.query(WORDS) == LOADED
