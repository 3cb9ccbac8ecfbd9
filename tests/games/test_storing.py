"""Loading games, again and again, and what becomes of them when players change."""

from datetime import date

import pytest

from tests.games.test_chats import A, B
from wordwh.errors import UserError
from wordwh.warehouse.job import Job
from wordwh.warehouse.opening import writing
from wordwh.wordle.played.saving import save_game, save_text

GAMES = "select player, puzzle_number, score, is_hard, opener from wordle_games_v1 order by 1, 2"
LOST = ["raise", "tower", "entry", "exert", "ergot", "erect"]


def chat(*messages):
    return "".join(f"13/03/2024, 07:15 - {it}\n" for it in messages).encode()


def load(cli, content, *options):
    return cli.ok("ingest", "games", "-", *options, stdin=content).err


def load_history(cli, name, **days):
    rows = "".join(f"2024-{day},{word}\n" for word, day in days.items())
    return cli.ok(
        "ingest", "history", "-", "--name", name, stdin=f"date,answer\n{rows}".encode()
    ).err


def test_a_longer_export_adds_what_is_new_and_nothing_that_anyone_wrote(cli):
    start = [
        "Player A: a secret Wordle 998 3/6",
        "Player C: secret",
        "Player C: Wordle 998 9/6 secret",
    ]
    more = [f"player a: {A}", f"Player B: {B} secret", "Player A: Wordle 998 2/6 secret"]

    assert "line 3: 9/6 is no score" in load(cli, chat(*start))
    notes = load(cli, chat(*start, *more))
    again = load(cli, chat(*start, *more))

    assert cli.query(GAMES) == [
        ("Player A", 998, 3, False, None),
        ("Player B", 1000, 2, True, None),
    ]
    assert cli.query("select count(*) from wordle_turns_v1") == [(5,)]
    assert 'line 13: "Player A" has a different result for puzzle 998' in notes
    assert "No game is new. 3 were stored already." in again
    assert cli.query("select count(*) from loads_v1") == [(2,)]
    tables = cli.query("select table_name from _store.table_owners")
    stored = str(
        [cli.query(f"from _store.{it}") for (it,) in tables if it.startswith(("w", "pl", "lo"))]
    )
    assert "secret" not in stored + notes
    assert "Player C" not in stored


def test_a_file_with_no_possible_game_stores_nothing(cli):
    assert "found no Wordle game" in cli.error("ingest", "games", "-", stdin=b"Worldle 3 2/6")
    assert "line 1: 0/6 is no score" in cli.error("ingest", "games", "-", stdin=b"Wordle 3 0/6")
    assert "0" * 8 in cli.error("ingest", "games", "-", "--sha256", "0" * 64, stdin=A.encode())
    assert cli.query("from loads_v1") == []


@pytest.mark.slow
def test_a_history_fills_in_answers_and_disputes_others(cli):
    six = " ".join(LOST)
    log = f"date,guesses\n2024-03-13,crane local\n2024-03-15,{six}\n2024-03-16,{six}"
    query = "select answer, answer_source, history_answer, score from wordle_games_v1"
    query += " order by puzzle_date"

    assert "nor whether 2 of them were won" in load(cli, log.encode())
    before = cli.query(query)
    notes = load_history(cli, "history", vocal="03-13", erupt="03-15", erect="03-16")
    assert "another answer" not in load_history(cli, "spanish", perro="03-15")

    assert "2024-03-13 (local, not vocal)" in notes
    assert before == [("local", "file", None, 2), *[(None, None, None, None)] * 2]
    assert cli.query(query) == [
        ("local", "file", "vocal", 2),
        ("erupt", "history", None, 7),
        ("erect", "history", None, 6),
    ]
    assert cli.query("select clue from wordle_turns_v1 where turn = 6 order by 1") == [
        ("ggbbg",),
        ("ggggg",),
    ]
    assert "2024-03-13 (local, not vocal)" in load(cli, log.encode(), "--player", "Player B")


@pytest.mark.slow
def test_a_rename_and_a_merge_hold_when_the_chat_is_loaded_again(cli):
    messages = [
        "+1 555: Wordle 997 4/6",
        f"+1 555: {A}",
        "Player B: Wordle 997 5/6",
        f"Player B: {B}",
    ]
    load(cli, b"date,guesses\n2024-03-13,crane locus local", "--player", "Player B")
    load(cli, chat(*messages))

    cli.ok("players", "rename", "+1 555", "Player A")
    merged = cli.ok("players", "merge", "Player A", "--into", "Player B").err
    load(cli, chat(*messages, "+1 555: Wordle 1,001 X/6"))

    assert "the first is kept: 5/6, not 4/6" in merged
    assert cli.query(GAMES) == [
        ("Player B", 997, 5, False, None),
        ("Player B", 998, 3, False, "crane"),
        ("Player B", 1000, 2, True, None),
        ("Player B", 1001, 7, False, None),
    ]
    cli.ok("drop", "--player", "Player B")
    assert cli.query(GAMES) == []
    assert "Player" not in str(cli.query("from loads_v1"))


@pytest.mark.slow
def test_saving_a_finished_game_or_a_paste(cli):
    job, day = Job(cli.db), date(2024, 3, 15)
    clues = ["ybbby", "ybbyy", "gbyyb", "gbbyg", "ggbbg", "ggbbg"]

    assert list(save_game(job, "Player A", LOST, None, day, clues=clues)) == [
        ("Player A", 1, 0, 0, 0)
    ]
    assert list(save_game(job, "Player A", LOST, "ERUPT", day)) == [("Player A", 0, 0, 0, 1)]
    assert list(save_text(job, f"{A}\n{B}", "player a")) == [("Player A", 1, 0, 1, 0)]
    with pytest.raises(UserError, match="stops after 2 guesses"):
        save_game(job, "Player A", LOST[:2], "erupt", day)
    with pytest.raises(UserError, match="clues are not those"):
        save_game(job, "Player A", ["crane", "local"], None, day, clues=["bbbbb", "ggggg"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("damage", "audit"),
    [
        ("insert into _store.wordle_games from _store.wordle_games", "one game a day"),
        ("update _store.wordle_games set is_won = false", "ends with its win"),
        ("update _store.wordle_games set clues = ['bbbbb', 'ggggg']", "a clue is what"),
        ("delete from _store.player_names", "has its player"),
        (
            "insert into _store.wordle_reviewed_turns by name select player, puzzle_date, answer, "
            "load_number, 1 as turn, 0 as cost, 0 as luck from _store.wordle_games",
            "each turn",
        ),
    ],
)
def test_the_audits_find_damage(db, damage, audit):
    save_game(Job(db), "Player A", ["crane", "local"], None, date(2024, 3, 13))
    with writing(db) as warehouse:
        assert warehouse.rows("from _store.audit_games") == []
        warehouse.execute(damage)
        [found] = warehouse.column("select audit from _store.audit_games")

    assert audit in found


@pytest.mark.slow
def test_the_shared_forms_and_a_real_log(cli, shared):
    games = shared / "games"
    cli.ok("ingest", "history", shared / "data" / "wordle_history.csv")
    for name in (
        "whatsapp-ios.txt",
        "whatsapp-android.txt",
        "messages.csv",
        "pasted.txt",
        "log.csv",
    ):
        assert "Left out" not in cli.ok("ingest", "games", games / name, "--player", "Player A").err
    notes = cli.ok("ingest", "games", shared / "data" / "wordle_games.csv").err
    [real] = cli.ok("wordle", "stats", "--player", "me").records

    assert cli.query(GAMES)[:3] == [
        ("Player A", 998, 3, False, "crane"),
        ("Player A", 1000, 7, False, "raise"),
        ("Player B", 998, 2, True, None),
    ]
    assert "another answer for 10 played games" in notes
    assert (real["game_count"], real["lost_count"], real["par_count"]) == ("1234", "25", "1234")
    assert float(real["mean_guesses"]) == pytest.approx(4884 / 1209)
    cli.ok("check")


@pytest.mark.slow
def test_the_report_has_no_player_unless_asked(cli, tmp_path):
    path = tmp_path / "Chat with Player A.txt"
    path.write_bytes(chat(f"Player A: {A}", "<b>Player B: Wordle 998 4/6"))
    cli.ok("ingest", "games", path)

    cli.ok("report", "private")
    cli.ok("report", "open", "--players")

    files = list((tmp_path / "private").iterdir())
    assert len(files) >= 3
    assert not any(
        b"Player" in it.read_bytes() or b"ingest games" in it.read_bytes() for it in files
    )
    page = (tmp_path / "open" / "index.html").read_text("utf-8")
    assert "&lt;b&gt;Player B" in page
    assert "too close to call" in page


@pytest.mark.slow
def test_answers_come_from_a_history_with_or_without_the_forecast(cli):
    load_history(cli, "history", local="03-13")
    cli.ok("drop", "today")
    load(cli, b"Wordle 998 3/6")

    assert cli.query("select answer from wordle_games_v1") == [("local",)]
    assert cli.query("from answer_forecast_v1") == []
    cli.ok("drop", "history")
    assert cli.query("select answer from wordle_games_v1") == [(None,)]


@pytest.mark.slow
def test_an_opener_alone_counts_until_the_other_guesses_come(cli):
    turns = "select guess, clue from wordle_turns_v1 order by turn"
    unreviewed = "select unreviewed_count from wordle_players_v1"

    load(cli, b"number,opener,answer,score\n998,crane,local,3")
    assert cli.query(GAMES) == [("me", 998, 3, None, "crane")]
    assert (cli.query(turns), cli.query(unreviewed)) == ([("crane", "ybybb")], [(0,)])
    assert "Reviewed 0 games" in cli.ok("wordle", "review", "--player", "me").err
    cli.ok("check")

    assert "a different result" in load(cli, b"number,guesses\n998,raise locus local")
    load(cli, b"number,guesses\n998,crane locus local")
    assert (len(cli.query(turns)), cli.query(unreviewed)) == (3, [(1,)])
