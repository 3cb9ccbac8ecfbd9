from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordwh.boggle.editions import bundled_names, find_edition
from wordwh.boggle.engine.arrays import as_board
from wordwh.boggle.engine.board import as_typed, parse_board
from wordwh.boggle.engine.edition import from_definition, from_toml
from wordwh.boggle.engine.roll import roll
from wordwh.errors import UserError

EDITIONS = {name: find_edition(None, name).edition for name in bundled_names()}
TINY = 'rows = 1\ncolumns = 2\nmin_length = 2\nvowels = "a"\ndice = ["ab", "c[ch]#"]\n'


@pytest.mark.parametrize(
    "typed",
    [
        "[qu]ite/asrn/tlpo/edcm",
        "qite/asrn/tlpo/edcm",
        "quite/asrn/tlpo/edcm",
        "QuITE/ASRN/TLPO/EDCM",
        "QUITE ASRN TLPO EDCM",
        "qiteasrntlpoedcm",
        "QuiteAsrnTlpoEdcm",
        "Qu I T E  A S R N  T L P O  E D C M",
        "qu i t e / a s r n / t l p o / e d c m",
        "Q,I,T,E\r\nA,S,R,N\r\nT,L,P,O\r\nE,D,C,M\r\n",
        " [QU]ite/asrn/tlpo/edcm/ ",
    ],
)
def test_a_board_is_read_as_people_type_it(typed):
    assert str(parse_board(typed, EDITIONS["new"])) == "[qu]ite/asrn/tlpo/edcm"


@pytest.mark.parametrize(
    ("edition", "typed", "board"),
    [
        ("new", "quit/asrn/tlpo/edcm", "[qu]uit/asrn/tlpo/edcm"),
        ("french", "quit/asrn/tlpo/edcm", "quit/asrn/tlpo/edcm"),
        ("new", "[q]uit/asrn/tlpo/edcq", "quit/asrn/tlpo/edc[qu]"),
        ("new", "[Q] U/I T", "qu/it"),
        ("new", "a.c/d_f/gh#", "a#c/d#f/gh#"),
        ("new", "A . C  D _ F  G H I", "a#c/d#f/ghi"),
        ("new", "streaedlp", "str/eae/dlp"),
        ("new", "abc/def", "abc/def"),
        ("super-big", "ThE#/ABC/DEF", "[th]e#/abc/def"),
        ("new", "cafe\u0301/abcd", "café/abcd"),
    ],
)
def test_the_reading_that_makes_a_grid_is_taken(edition, typed, board):
    assert str(parse_board(typed, EDITIONS[edition])) == board


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("quite/asrn/tlpo/edc", "row 4, edc, has 3 tiles, not 4"),
        ("nir oduf lbre tahs", "row 1, nir, has 3 tiles, not 4"),
        ("abcde/abcd", "row 1, abcde, has 5 tiles, not 4"),
        ("", "not a grid"),
        ("abcde", "its 5 tiles make no square"),
        ("a" * 49, "at most 6×6"),
        ("a" * 5000, "too long"),
        ("ab/c1", '"1" is not a tile'),
        ("a[b/cd", "not a tile"),
        ("quabc/qudef", "could be"),
    ],
)
def test_a_bad_board_names_its_fault(typed, cause):
    with pytest.raises(UserError, match=cause):
        parse_board(typed, EDITIONS["new"])


@pytest.mark.parametrize("typed", ["quite/asrn/tlpo/edcm", "QuITEASRNTLPOEDCM"])
def test_a_qu_board_for_dice_with_a_plain_q_is_told_so(typed):
    with pytest.raises(UserError, match='Q is a plain tile in the edition "french"'):
        parse_board(typed, EDITIONS["french"])


@given(st.sampled_from(sorted(EDITIONS)), st.integers(0, 10**6))
def test_a_written_board_reads_back(name, seed):
    board = as_board(roll(EDITIONS[name], seed, 0, 1)[0], EDITIONS[name])

    assert parse_board(str(board), EDITIONS[name]) == board


@given(
    st.sampled_from(sorted(EDITIONS)), st.text() | st.text("aQquTh[]#._/ \n,é\u0301", max_size=20)
)
def test_any_text_is_a_board_or_a_clear_error(name, text):
    with suppress(UserError):
        board = parse_board(text, EDITIONS[name])
        assert len(board.tiles) == board.rows * board.columns
        assert 1 <= board.rows <= 6
        assert 1 <= board.columns <= 6


def test_a_plain_q_is_shown_so_that_it_reads_back():
    board = parse_board("[q]q/ab", EDITIONS["new"])

    assert [as_typed(board, EDITIONS[it]) for it in ("new", "french")] == ["[q][qu]/ab", "q[qu]/ab"]


def test_scores_follow_the_official_table():
    assert [EDITIONS["new"].points(n) for n in range(2, 11)] == [0, 1, 1, 2, 3, 5, 11, 11, 11]
    assert [EDITIONS["super-big"].points(n) for n in (3, 4, 8, 9, 12)] == [0, 1, 11, 18, 24]


@pytest.mark.parametrize("name", EDITIONS)
def test_an_edition_survives_being_stored(name):
    assert from_definition(name, EDITIONS[name].definition) == EDITIONS[name]


def test_comments_case_and_layout_do_not_change_an_edition():
    other = "# mine\n" + TINY.replace('["ab", "c[ch]#"]', '"AB C[CH]#"').replace("rows", "Rows")

    assert from_toml(other, "tiny").sha256 == from_toml(TINY, "tiny").sha256


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("rows = 1", "rows = 7", "rows must be a whole number from 1 to 6"),
        ("rows = 1", "rows = 2", "needs 4 dice, and it has 2"),
        ("rows = 1", "row = 1", '"row" is not a setting'),
        ("rows = 1", "rows =", "not valid TOML"),
        ('"ab"', '""', "every die needs"),
        ('"ab"', '"a?"', "not a tile"),
        ('"ab"', f'"{"".join(map(chr, range(0x4E00, 0x4E3E)))}"', "64 different tiles"),
        ('vowels = "a"', "", "vowels must be given"),
        ("min_length = 2", "min_length = 2\nscores = { 3 = 1 }", "no points for 2 letters"),
    ],
)
def test_a_bad_edition_names_its_fault(old, new, cause):
    with pytest.raises(UserError, match=cause):
        from_toml(TINY.replace(old, new), "tiny")


TOML_VALUES = st.sampled_from(
    [
        "0",
        "2",
        "-1",
        "1.5",
        "true",
        '"a"',
        '""',
        "[]",
        '["a", "b"]',
        '[["a"], 1]',
        "2026-01-01",
        "{}",
        "{ 1 = 1 }",
        '{ a = "b" }',
        "{ 2 = { 3 = 1 } }",
        '["#", "#"]',
        "9" * 5000,
    ]
)
TOML_KEYS = st.sampled_from(
    ["name", "rows", "columns", "min_length", "vowels", "dice", "scores", "scores_per_letter"]
)


@given(st.dictionaries(TOML_KEYS, TOML_VALUES, max_size=2), st.just("") | st.text(max_size=8))
def test_any_settings_are_an_edition_or_a_clear_error(changes, noise):
    settings = dict(line.split(" = ") for line in TINY.splitlines()) | changes
    text = "".join(f"{key} = {value}\n" for key, value in settings.items()) + noise

    with suppress(UserError):
        edition = from_toml(text, "tiny")
        assert from_definition(edition.name, edition.definition) == edition
