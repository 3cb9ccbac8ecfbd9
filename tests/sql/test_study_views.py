import pytest

from tests.helpers import add_list, add_run, rows
from tests.study.paper import add_fit, add_study
from wordwh.sources.source import open_source
from wordwh.study.observations import store_rounds
from wordwh.study.sheets import SheetReader

# p04 has not played board 2, nor p03 board 3. A second study differs, so that mixing them fails.
SHEET = """study,player,board_number,word,seconds
club,p01,1,toea,30
club,p01,1,tea,5
club,p01,1,seat,9
club,p02,1,toea,40
club,p02,1,eat,
club,p03,1,-,
club,p01,2,toea,12.5
club,p01,2,quiet,20
club,p01,3,-,
other,p03,1,hest,1
other,p02,1,tea,1
other,p04,2,toea,1
"""
CLUB = "study_name = 'club'"


@pytest.fixture
def played(warehouse, tmp_path):
    for name in ("club", "other"):
        add_study(warehouse, name)
    (tmp_path / "sheet.csv").write_text(SHEET, encoding="utf-8")
    with open_source(str(tmp_path / "sheet.csv")) as source:
        rounds = SheetReader(warehouse, None).read(source, None, None)
    store_rounds(warehouse, rounds, replace=False, skip_replays=False)
    return warehouse


@pytest.fixture
def fitted(played):
    add_fit(
        played,
        "club",
        overall=[(0.1, 0.2), (0.3, 0.8)],
        toea=[(0.1, 0.5), (0.3, 0.7)],
        hest=[(0.1, 0.1), (0.1, 0.3)],
    )
    add_fit(played, "other", overall=[(0.5, 0.5)], toea=[(0.9, 0.9)])
    return played


def test_a_trial_is_a_study_word_on_a_board_that_was_played(played):
    columns = (
        "player, board_number, word, is_taught, is_found, seconds_to_find, path_count,"
        " opponent_count, taught_opponent_count, is_found_by_opponent"
    )

    assert rows(played, "study_trials_v1", columns, CLUB) == [
        ("p01", 3, "hest", False, False, None, 1, 0, 0, None),
        ("p01", 1, "hest", False, False, None, 1, 2, 1, False),
        ("p01", 1, "toea", True, True, 30, 2, 2, 1, True),
        ("p01", 2, "toea", True, True, 12.5, 1, 0, 0, None),
        ("p02", 1, "hest", False, False, None, 1, 2, 1, False),
        ("p02", 1, "toea", True, True, 40, 2, 2, 1, True),
        ("p03", 1, "hest", True, False, None, 1, 2, 0, False),
        ("p03", 1, "toea", False, False, None, 2, 2, 2, True),
    ]
    assert rows(played, "study_trials_v1", "path", CLUB)[1] == ("13-14-15-16",)


def test_a_word_found_twice_scores_for_nobody(played):
    columns = "columns(* exclude (study_name, sitting, is_synthetic))"

    assert rows(played, "study_scores_v1", columns, CLUB) == [
        ("p01", 3, 0, 0, 0, 0, 0, 0, 1),
        ("p01", 1, 2, 1, 1, 2, 1, 2, 0),
        ("p01", 2, 2, 0, 0, 3, 3, 0, 1),
        ("p02", 1, 2, 0, 1, 2, 1, 2, 0),
        ("p03", 1, 0, 0, 0, 0, 0, 2, 0),
    ]
    columns, where = "word, verdict, points, is_cancelled", f"{CLUB} and player = 'p01'"
    assert rows(played, "study_entries_v1", columns, where) == [
        ("seat", "not on the board", 0, None),
        ("tea", "valid", 1, False),
        ("toea", "valid", 1, True),
        ("quiet", "valid", 2, None),
        ("toea", "valid", 1, None),
    ]


def test_progress_is_counted_against_the_plan(played):
    columns = "pair_count, player_count, round_count, played_round_count, is_fitted"
    assert rows(played, "studies_v1", columns) == [(1, 4, 7, 5, False), (1, 4, 7, 3, False)]
    missing = rows(played, "study_rounds_v1", "player, board_number", f"{CLUB} and not is_played")
    assert missing == [("p03", 3), ("p04", 2)]
    columns = "same_list_share, immediate_round_count, delayed_round_count"
    assert rows(played, "study_players_v1", columns, CLUB) == [
        (1 / 4, 2, 1),
        (1 / 2, 1, 0),
        (0, 1, 0),
        (0, 0, 0),
    ]


def test_balance_is_the_difference_over_the_pooled_deviation(played):
    played.execute(
        "insert into _store.study_words by name"
        " select * replace (2 as pair_number, word || 's' as word,"
        " probability + 0.02 as probability)"
        f" from _store.study_words where {CLUB}"
    )
    columns = "covariate, pair_count, standardised_difference, is_balanced"

    assert rows(played, "study_balance_v1", columns, CLUB) == [
        ("length", 2, 0, True),
        ("mean_paths", 2, None, False),
        ("mean_turns", 2, 0, True),
        ("prevalence", 0, None, None),
        ("probability", 2, pytest.approx(0.01 / (0.02 / 2**0.5)), False),
    ]
    assert rows(played, "study_lists_v1", "arm, word, length", CLUB)[2] == ("a", "toeas", 5)


def test_the_effect_summarises_the_draws(fitted):
    assert rows(fitted, "study_effect_v1", where=CLUB) == [
        (
            "club",
            "immediate",
            pytest.approx(0.3),
            pytest.approx(0.11),
            pytest.approx(0.49),
            3,
            False,
            7,
            0.2,
            0.5,
        )
    ]


def test_findability_is_missing_where_nobody_had_the_trial(fitted):
    columns = "word, is_taught, probability, ci_low, trial_count, delayed_probability"

    assert rows(fitted, "findability_v1", columns, CLUB) == [
        ("hest", False, 0.1, 0.1, 2, None),
        ("hest", True, 0.2, pytest.approx(0.105), 1, None),
        ("toea", False, 0.2, pytest.approx(0.105), 1, None),
        ("toea", True, 0.6, pytest.approx(0.505), 3, None),
    ]
    assert rows(fitted, "findability_v1", "probability", f"not {CLUB}")[0] == (None,)


def test_learning_adds_the_points_that_opponents_leave(fitted):
    columns = "word, points_added, points_added_against_taught, value_rank"

    assert rows(fitted, "study_word_value_v1", columns, f"{CLUB} and opponent_count = 2") == [
        ("hest", pytest.approx(2 * 0.04 * 0.1 * 0.9**2), pytest.approx(2 * 0.04 * 0.1 * 0.8**2), 2),
        ("toea", pytest.approx(0.05 * 0.4 * 0.8**2), pytest.approx(0.05 * 0.4 * 0.4**2), 1),
    ]
    low, high = 0.05 * 0.4 * 0.7, 0.05 * 0.4 * 0.9
    where = f"{CLUB} and word = 'toea' and opponent_count = 1"
    assert rows(fitted, "study_word_value_v1", "ci_low, ci_high", where) == [
        pytest.approx((low + 0.025 * (high - low), high - 0.025 * (high - low)))
    ]


def test_cancellation_is_set_beside_independence(fitted):
    predicted = 1 - (1 - 0.6) * (1 - 0.2)

    assert rows(fitted, "study_cancellation_v1", where=CLUB) == [
        (
            "club",
            "immediate",
            True,
            1,
            2,
            2,
            1,
            pytest.approx(predicted),
            pytest.approx(1 - predicted),
            None,
            False,
        )
    ]


def test_cancellation_has_no_prediction_before_a_fit(played):
    assert rows(played, "study_cancellation_v1", "observed_share, predicted_share") == [
        (1, None),
        (0, None),
    ]


def test_cancellations_standard_error_counts_boards(fitted):
    # Nine more copies of board 1, on five of which p02 misses toea.
    for table in ("boards", "seats", "board_words", "played", "entries"):
        missed = "and not (player = 'p02' and range > 14)" if table == "entries" else ""
        fitted.execute(
            f"insert into _store.study_{table} select * exclude (range)"
            " replace (range as board_number)"
            f" from _store.study_{table}, range(11, 20) where {CLUB} and board_number = 1 {missed}"
        )
    # Ten of fifteen finds are cancelled, and each board is 2/3 of a find from that share.
    expected = (10 * (2 / 3) ** 2 * 10 / 9) ** 0.5 / 15

    assert rows(fitted, "study_cancellation_v1", "observed_share, excess_std_error", CLUB) == [
        pytest.approx((2 / 3, expected))
    ]


def test_words_that_the_norms_lack_stay_and_other_languages_get_none(warehouse):
    add_run(warehouse, "english", ["chat toea", "chat"])
    add_list(warehouse, "mots", "chat", language="fr")
    add_run(warehouse, "french", ["chat"], "mots")
    view = "opportunity_prevalence_v1", "word, opportunity, share_known, is_in_norms"
    assert rows(warehouse, *view)[0] == ("chat", 1, None, None)

    warehouse.insert_row("prevalence_words", word="chat", share_known=0.9, prevalence=1.3)

    assert rows(warehouse, *view) == [
        ("chat", 1, 0.9, True),
        ("toea", 0.5, None, False),
        ("chat", 1, None, None),
    ]


@pytest.mark.parametrize(
    ("damage", "audit"),
    [
        ("insert into _store.study_played from _store.study_played", "each row once"),
        ("delete from _store.study_played where player = 'p01'", "belong to its design"),
        ("delete from _store.study_fits", "belong to its design"),
        ("update _store.study_words set arm = 'a'", "one word of each list"),
        ("update _store.studies set is_synthetic = true", "do not mix"),
        ("update _store.study_fits set load_number = 0", "newer than its observations"),
        ("insert into _store.prevalence_words select 'a', 1, 1, 1 from range(2)", "each word once"),
    ],
)
def test_the_audits_find_damage(fitted, damage, audit):
    query = "select distinct audit from _store.audit_studies"
    assert fitted.column(query) == []

    fitted.execute(damage)

    assert any(audit in name for name in fitted.column(query))
