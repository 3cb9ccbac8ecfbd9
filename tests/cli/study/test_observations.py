from hashlib import sha256

import pytest

from tests.study.paper import BOTH, HEST, add_fit, add_study
from wordwh.warehouse.opening import writing

KIT = f"""study,player,sitting,round,board_number,board,word,seconds
club,p01,immediate,1,1,{BOTH},toea,75.5
club,p01,immediate,1,1,{BOTH},tea,90
"""
ENTRIES = "select player, board_number, word, seconds from study_entries_v1 order by all"
TIMED = [("p01", 1, "tea", 90), ("p01", 1, "toea", 75.5)]
LOADS = "select count(*) from loads_v1 where command = 'ingest observations'"


def ingest(cli, *arguments):
    return cli.ok("ingest", "observations", *arguments).err


@pytest.mark.parametrize(
    "sheet",
    [
        KIT,
        "Club night\n\nWord;Seconds;Board;Player\nTOEA;75,5;1;P1\n;;;\nTea;90;1;1\ntoea;99;1;p01\n",
        "name\tsitting\tround\twords\ttime\np01\tFirst\t1\ttoea\t1:15.5\np01\t1\t1\ttea\t00:01:30\n",
        "player,board,word,seconds\np01,TOEA XXTX XXXX HEST,toea,75.5\np01,1,tea,90\n",
        "player,board,word,secs,found\np01,1,toea,75.5,Y\np01,1,tea,90,TRUE\np01,1,hest,,no\n",
    ],
)
def test_sheets_as_people_keep_them(paper, saved, sheet):
    ingest(paper, saved(sheet))

    assert paper.query(ENTRIES) == TIMED


@pytest.mark.parametrize("words", ["toea tea", '"toea, tea."', "toea,tea", "toea; tea; toea"])
def test_a_row_may_hold_a_whole_round(paper, saved, words):
    ingest(paper, saved(f"player,board_number,words,\np01,1,{words}\n"))

    assert paper.query(ENTRIES) == [("p01", 1, "tea", None), ("p01", 1, "toea", None)]


def test_each_word_is_judged(paper, saved):
    notes = ingest(paper, saved("player,board_number,words\np01,2,quiet to toex tea toe =1+1\n"))

    assert paper.query("select word, verdict, points from study_entries_v1 order by word") == [
        ("=1+1", "not in the list", 0),
        ("quiet", "valid", 2),
        ("tea", "not on the board", 0),
        ("to", "too short", 0),
        ("toe", "valid", 1),
        ("toex", "not in the list", 0),
    ]
    assert "2 not in the list, 1 not on the board, 1 too short" in notes


def test_nothing_found_differs_from_not_played(paper, saved):
    notes = ingest(paper, saved("player,board_number,words\np01,1,-\np02,1,\np03,1,(none)\n"))

    assert paper.query("select distinct player, is_found from study_trials_v1 order by all") == [
        ("p01", False),
        ("p03", False),
    ]
    assert "1 row with no words, as not played" in notes


@pytest.mark.parametrize("remark", ["absent", "n/a", "NA", "?", "x", "no show", "--"])
def test_a_remark_never_becomes_a_round_of_misses(paper, saved, remark):
    sheet = saved(f"player,board_number,words\np01,1,tea\np02,1,{remark}\n")

    assert "round 1 (board 1) has no valid word" in paper.error("ingest", "observations", sheet)
    assert paper.query("from study_trials_v1") == []


def test_a_dash_or_a_time_shows_that_a_round_without_a_valid_word_was_played(paper, saved):
    notes = ingest(paper, saved("player,board,words,seconds\np01,1,zzz -,\np02,1,zzz,9\n"))

    assert "Took 2 rounds as played with nothing found" in notes
    assert paper.query(ENTRIES) == [("p01", 1, "zzz", None), ("p02", 1, "zzz", 9)]


@pytest.mark.parametrize("remark", ["not played", "(Did not play)"])
def test_a_round_can_be_taken_back(paper, saved, remark):
    ingest(paper, saved(KIT), saved("player,board,words\np02,1,-\n", "dash.csv"))
    with writing(paper.db) as warehouse:
        add_fit(warehouse, "club", overall=[(0.1, 0.2)])
    back = saved(f"player,board,words\np01,1,{remark}\np03,1,{remark}\n", "back.csv")
    both = saved(f"player,board,words\np01,1,{remark}\np01,1,tea\n", "both.csv")

    assert "add --replace" in paper.error("ingest", "observations", back)
    for files in ([both], [back, saved(KIT)]):
        assert "disagree on whether" in paper.error("ingest", "observations", *files, "--replace")
    assert "Removed 1 round" in ingest(paper, back, "--replace")

    assert paper.query("select distinct player from study_trials_v1") == [("p02",)]
    assert paper.query(ENTRIES) == paper.query("from study_effect_v1") == []
    assert "has 1 of its 7 rounds" in ingest(paper, back)


@pytest.mark.slow
def test_a_player_who_types_their_whole_list_is_named(club, saved):
    rows = club.query(
        "select player, board_number, string_agg(word, ' ' order by word),"
        " string_agg(word, ' ' order by word) filter (where word in (select it.word"
        "   from _store.study_board_words it where it.board_number = rounds.board_number))"
        " from study_rounds_v1 rounds join study_players_v1 using (player)"
        " join study_lists_v1 using (arm) where round_number = 1 and sitting = 'immediate'"
        " group by player, board_number order by player limit 2"
    )
    (guesser, board, whole_list, _), (honest, other_board, _, present) = rows
    sheet = (
        f"player,board,words\n{guesser},{board},{whole_list}\n{honest},{other_board},{present}\n"
    )

    assert "one round, p01 entered most of their taught words" in ingest(club, saved(sheet))


def test_a_round_counts_once_however_it_arrives(paper, saved):
    resaved = saved(KIT.replace("75.5", "76").replace(",", ";"), "excel.csv", "utf-16")
    by_hand = saved("player,board,words\np01,1,tea toea zzz\n", "hand.csv")
    ingest(paper, by_hand, saved(KIT), saved(KIT), resaved)
    assert paper.query(ENTRIES) == TIMED

    assert "3 rounds already loaded" in ingest(paper, saved(KIT), resaved, by_hand)
    assert paper.query(LOADS) == [(1,)]

    longer = KIT + "club,p01,delayed,1,3,,true,4\n"
    assert "Loaded 1 new round" in ingest(paper, saved(longer))
    assert paper.query(ENTRIES) == [*TIMED, ("p01", 3, "true", 4)]


def test_a_round_gains_times_that_arrive_later(paper, saved):
    ingest(paper, saved("player,board,words\np01,1,tea toea\n"))
    ingest(paper, saved(KIT))

    assert paper.query(ENTRIES) == TIMED


def test_a_differing_round_needs_replace_and_makes_the_fit_stale(paper, saved):
    ingest(paper, saved(KIT))
    with writing(paper.db) as warehouse:
        add_fit(warehouse, "club", overall=[(0.1, 0.2)])
    other = saved("player,board,words\np02,1,eat\np01,1,tea\n", "other.csv")

    assert "only one has toea" in paper.error("ingest", "observations", other)
    assert "disagree" in paper.error("ingest", "observations", other, saved(KIT), "--replace")
    assert "at 90 seconds" in paper.error("ingest", "observations", saved(KIT.replace("90", "9")))
    ingest(paper, saved(KIT))
    assert paper.query(ENTRIES) == TIMED
    assert paper.query("select outcome from study_effect_v1") == [("immediate",)]

    assert "out of date" in ingest(paper, other, "--replace")
    assert paper.query(ENTRIES) == [("p01", 1, "tea", None), ("p02", 1, "eat", None)]
    assert paper.query("from study_effect_v1") == []


def from_page(day, *words, board=1):
    """A file of p01's page. With no day, it is as pages saved it before they gave endings."""
    place = {1: f"immediate,1,1,{BOTH}", 3: f"delayed,1,3,{HEST}"}[board]
    more = (",ended_at_utc,reveal_count", f",2030-01-0{day}T19:00:00Z,4") if day else ("", "")
    rows = [f"club,p01,{place},{word}{more[1]}\n" for word in words]
    return KIT.partition("\n")[0] + more[0] + "\n" + "".join(rows)


@pytest.mark.slow
@pytest.mark.parametrize(
    "first",
    [KIT, from_page(1, "toea,75.5", "tea,90"), "player,board,words\np01,1,tea toea\n"],
    ids=["no-ending", "ending", "paper"],
)
@pytest.mark.parametrize("day", [None, 8])
def test_a_second_play_never_replaces_the_first(paper, saved, first, day):
    ingest(paper, saved(first))
    loaded = paper.query(ENTRIES)
    again = from_page(day, "toea,3", "hest,8") + from_page(day, "true,4", board=3)
    again = saved(again, "again.csv")

    for flags in ([], ["--replace"]):
        message = paper.error("ingest", "observations", again, *flags)
        assert ("a second play" in message, "--replace" in message) == (True, False)
    assert "1 round that p01 played a second time" in ingest(paper, again, "--skip-replays")

    assert paper.query(ENTRIES) == [*loaded, ("p01", 3, "true", 4)]


def test_the_first_play_wins_whichever_file_comes_first(paper, saved):
    first = saved(from_page(1, "toea,75.5", "tea,90"), "first.csv")
    again = saved(from_page(8, "toea,3"), "again.csv")
    assert "again.csv has a second play" in paper.error("ingest", "observations", again, first)
    ingest(paper, again)

    assert "add --replace" in paper.error("ingest", "observations", first)
    ingest(paper, again, first, "--replace", "--skip-replays")

    assert paper.query(ENTRIES) == TIMED


@pytest.mark.parametrize(
    "correction",
    [from_page(1, "tea,9"), from_page(None, "tea,90"), "player,board,word\np01,1,tea\n"],
)
def test_a_correction_is_no_second_play_and_keeps_what_the_page_recorded(paper, saved, correction):
    ingest(paper, saved(from_page(1, "toea,75.5", "tea,90")))

    ingest(paper, saved(correction), "--replace")

    assert paper.query("select word from study_entries_v1") == [("tea",)]
    assert paper.query("select max(reveal_count) from study_compliance_v1") == [(4,)]


def test_an_early_second_sitting_is_named_in_its_own_study(paper, saved):
    with writing(paper.db) as warehouse:
        add_study(warehouse, "other")
    file = from_page(1, "tea,9") + from_page(3, "true,4", board=3)
    on_time = file.replace("club", "other").replace("01-03", "01-08")

    assert "p01 played the second sitting before" in ingest(paper, saved(file))
    assert "Warning" not in ingest(paper, saved(on_time))

    assert paper.query(
        "select study_name, days_between_sittings from study_compliance_v1"
        " where player = 'p01' order by all"
    ) == [("club", 2), ("other", 7)]


@pytest.mark.parametrize(
    ("first_sitting", "taught_day", "is_retaught"),
    [("page", 1, False), ("page", 8, True), ("paper", 1, False), ("paper", 8, True)],
)
def test_a_lesson_after_the_first_sitting_is_named(
    paper, saved, first_sitting, taught_day, is_retaught
):
    with writing(paper.db) as warehouse:
        add_study(warehouse, "other")
    second = saved(
        "player,board,word,ended_at_utc,taught_at_utc\n"
        f"p01,3,true,2030-01-08T19:00:00Z,2030-01-0{taught_day}T18:50:00Z\n",
        "second.csv",
    )
    first = from_page(1, "tea,9") if first_sitting == "page" else "player,board,word\np01,1,tea\n"

    notes = ingest(paper, saved(first), second, "--study", "club")
    ingest(paper, saved("player,board,word\np01,3,hest\n"), "--study", "club", "--replace")

    assert ("p01 saw the lesson again" in notes) == is_retaught
    assert paper.query(
        "select study_name, player, was_taught_again from study_compliance_v2"
        " where was_taught_again is not null"
    ) == [("club", "p01", is_retaught)]


@pytest.mark.parametrize(
    ("columns", "row", "message"),
    [
        ("board", "p09,tea,1", 'line 2, column "player": no player is named "p09"'),
        ("board", ",tea,1", "Name the player"),
        ("board", "p02,tea,2", "the design gives p02 1 here, not 2"),
        ("board", "p01,tea,aaaa/bbbb/cccc/dddd", "made from this design"),
        ("round", "p01,tea,1", 'column "sitting": it is needed'),
        ("sitting,board", "p01,tea,delayed,1", "the design gives p01 3 here, not 1"),
        ("sitting,board", "p01,tea,monday,1", "neither immediate nor delayed"),
        ("board,seconds", "p01,tea,1,7500", "not within the round's 180 seconds"),
        ("board,seconds", "p01,tea,1,01:15:00", "takes 1:15 for hours and minutes"),
        ("board,seconds", "p01,tea eat,1,7", "several words"),
        ("board,ended_at_utc", "p01,tea,1,Monday", "is not like 2030"),
        ("board,reveal_count", "p01,tea,1,-1", "cannot be negative"),
        ("board,", "p01,tea,1,eat", "a cell with no heading"),
        ("board,study", "p01,tea,1,clubb", "Did you mean club?"),
        ("board,is_synthetic", "p01,tea,1,true", "synthetic rows are never loaded"),
        ("board", "p01,cat dog cow hen pig,1", "only 0 of the 5 words"),
        ("note", "p01,tea,1", "does not say which round"),
        ("board", "p01,,1", "nothing to load"),
    ],
)
def test_a_doubtful_row_is_refused(paper, saved, columns, row, message):
    bad = saved(f"player,word,{columns}\n{row}\n", "bad.csv")

    assert message in paper.error("ingest", "observations", bad)


def test_one_bad_file_stops_them_all(paper, saved):
    paper.error(
        "ingest", "observations", saved(KIT), saved("player,board,word\nx,1,y\n", "bad.csv")
    )

    assert paper.query(ENTRIES) == []


def test_rounds_go_to_the_named_study_and_never_a_synthetic_one(paper, saved):
    paper.ok("study", "simulate", "club")
    sheet = saved("player,board,word\np01,1,tea\n", "hand.csv")
    assert "is synthetic" in paper.error(
        "ingest", "observations", sheet, "--study", "club-synthetic"
    )
    assert 'Study "club" has 1 of its 7 rounds' in ingest(paper, sheet)

    with writing(paper.db) as warehouse:
        add_study(warehouse, "other")
    assert "say which study" in paper.error("ingest", "observations", sheet)
    assert "--study says" in paper.error("ingest", "observations", saved(KIT), "--study", "other")
    assert 'Study "other" has 1 of' in ingest(paper, sheet, "--study", "other")


def test_the_words_column_can_be_picked_and_one_file_pinned(paper, saved):
    file = saved("player,board,words,checked\np01,1,tea toea zzz,tea\n")
    digest = sha256(file.read_bytes()).hexdigest()

    assert digest in paper.error("ingest", "observations", file, "--sha256", "0" * 64)
    assert "one file" in paper("ingest", "observations", file, file, "--sha256", digest).err
    ingest(paper, file, "--column", 4, "--sha256", digest)

    assert paper.query(ENTRIES) == [("p01", 1, "tea", None)]
