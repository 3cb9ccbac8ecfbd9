import pytest
from wordfreq import word_frequency

from tests.helpers import add_weights, add_wordle, rows
from wordwh.wordle.lists import find_wordle_list


def test_weights_follow_the_answers_of_their_own_list(warehouse):
    for name in ("one", "two", "plain"):
        add_wordle(warehouse, name, "tea eat", "ate")
    add_weights(warehouse, "one", tea=3, eat=1)
    add_weights(warehouse, "two", tea=1, eat=4)

    assert find_wordle_list(warehouse, "one").weights == [1, 3]
    assert find_wordle_list(warehouse, "plain").weights is None
    assert rows(warehouse, "word_weights_v1") == [
        ("one", "eat", 1, 1 / 4),
        ("one", "tea", 3, 3 / 4),
        ("two", "eat", 4, 4 / 5),
        ("two", "tea", 1, 1 / 5),
    ]


def test_the_audit_finds_a_missing_or_bad_weight(warehouse):
    add_wordle(warehouse, "one", "tea eat ate")
    add_weights(warehouse, "one", tea=3, eat=1, ate=2)
    assert warehouse.rows("from _store.audit_weights") == []

    warehouse.execute("delete from _store.list_weights where weight = 3")
    warehouse.execute("update _store.list_weights set weight = 0 where weight = 2")

    assert len(warehouse.rows("from _store.audit_weights")) == 2


def weights(cli):
    return dict(cli.query("select word, weight from word_weights_v1"))


def words(cli, name):
    found = cli.query("select word from words_v1 where list_name = $name order by 1", name=name)
    return " ".join(word for (word,) in found)


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("word,count\ntea,1200\neat,2.5\n", "Count"),
        ('rank,word,count\n1,TEA,"1,200"\n2,EAT,2.5\n', "count"),
        ("Words\n\nword;count\ntea;1.200\neat;2,5\n", "count"),
        ("tea\t1200\neat\t2,5\ntea\t1200\n", "2"),
        ("tea 1000\nTea 200\neat 250%\n", "2"),
        ('{"tea": 1.2e3, "eat": 2.5}', "2"),
    ],
)
def test_a_column_of_weights_is_read_as_it_was_meant(cli, text, column):
    cli.ok("ingest", "wordle", "-", "--weights", column, stdin=text.encode())

    assert weights(cli) == {"tea": 1200, "eat": 2.5}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("tea,-1", 'line 3: "tea" has the weight -1, which is negative'),
        ("tea,", "not a zero"),
        ("tea,NA", "not a zero"),
        ("tea,inf", "Make it a number"),
        ("tea,1e200", "limit"),
        ("tea,1\ntea,2", "twice"),
        ("tea,0", "every weight is 0"),
    ],
)
def test_a_bad_weight_stores_nothing(cli, rows, message):
    text = f"word,count\neat,0\n{rows}\n"

    assert message in cli.error("ingest", "wordle", "-", "--weights", "count", stdin=text.encode())
    assert cli.query("from loads_v1") == []


def test_a_weight_of_0_leaves_a_legal_guess(cli):
    cli.ok("ingest", "wordle", "-", "--weights", "2", stdin=b"tea,3\neat,0\nate,1\n")

    assert (words(cli, "wordle"), words(cli, "wordle_guesses")) == ("ate tea", "ate eat tea")
    assert weights(cli) == {"tea": 3, "ate": 1}


def test_other_weights_make_another_list(cli):
    load = ("ingest", "wordle", "-", "--weights", "2")
    cli.ok(*load, stdin=b"tea,3\neat,1\n")

    assert "Nothing changed" in cli.ok(*load, stdin=b"eat,1\ntea,3\n").err
    assert "--replace" in cli.error(*load, stdin=b"tea,2\neat,1\n")
    assert "--replace" in cli.error(*load[:3], stdin=b"tea\neat\n")
    cli.ok(*load, "--replace", stdin=b"tea,2\neat,1\n")
    assert weights(cli) == {"tea": 2, "eat": 1}
    cli.ok("drop", "wordle")
    assert cli.query("from _store.list_weights") == []


def test_wordfreq_gives_uses_per_billion_and_never_a_zero(cli):
    load = ("ingest", "wordle", "-", "--weights", "wordfreq")

    assert "not a zero: qzqzx" in cli.error(*load, stdin=b"about\nqzqzx\n")
    cli.ok(*load, stdin=b"about\ncrane\n")

    per_billion = {word: word_frequency(word, "en") * 1e9 for word in ("about", "crane")}
    assert weights(cli) == pytest.approx(per_billion, rel=0.01)
    assert "Robyn Speer" in cli.ok("export", "word_weights_v1").err


def test_a_query_takes_weights_and_a_loaded_list_of_guesses(cli):
    cli.ok("ingest", "dictionary", "-", "--name", "all", stdin=b"toe\nto\ntoes\n")
    query = "select * from (values (1/3, 'tea'), ({}, 'eat')) as t (chance, answer)"
    options = ("--weights", "chance", "--guesses", "all")

    assert "not a zero" in cli.error("ingest", "query", "mine", query.format("null"), *options)
    assert "negative" in cli.error("ingest", "query", "mine", query.format(-2), *options)
    cli.ok("ingest", "query", "mine", query.format(2), *options)

    assert weights(cli) == {"tea": 1 / 3, "eat": 2}
    assert words(cli, "mine_guesses") == "eat tea toe"
    counts = "select word_count from letter_position_v1 where list_name = 'mine' and letter = 'e'"
    assert sorted(cli.query(counts)) == [(0,), (1,), (1,)]


def test_guesses_are_a_loaded_list_unless_a_file_has_that_name(cli, tmp_path):
    cli.ok("ingest", "dictionary", "-", "--name", "others", stdin="été\ntoes\n".encode())
    load = ("ingest", "wordle", "-", "--fold-accents", "--guesses")

    assert "Did you mean others" in cli.error(*load, "othres", stdin=b"tea\n")
    cli.ok(*load, "others", "--name", "listed", stdin=b"tea\n")
    (tmp_path / "others").write_text("toe\n")
    cli.ok(*load, "others", "--name", "filed", stdin=b"tea\n")

    assert (words(cli, "listed_guesses"), words(cli, "filed_guesses")) == ("ete tea", "tea toe")
    cli.ok("drop", "listed")
    assert words(cli, "others") == "toes été"


def test_word_gives_each_lists_own_mean_and_says_if_it_is_proven(cli):
    text = b"word,n\nbat,5\ncat,1\nhat,1\nmat,1\n"
    cli.ok("ingest", "wordle", "-", "--name", "heavy", "--weights", "n", stdin=text)
    cli.ok("ingest", "wordle", "-", "--name", "plain", stdin=text)
    cli.ok("wordle", "strategy", "bat", "--list", "heavy", "--width", 1)
    cli.ok("wordle", "strategy", "bat", "--list", "plain", "--prove")

    facts = [it for it in cli.ok("word", "bat").records if it["fact"] == "mean guesses"]
    again = cli.ok("wordle", "strategy", "bat", "--list", "plain", "--width", 1)

    assert [(float(it["value"]), it["note"]) for it in facts] == [
        ((5 * 1 + 2 + 3 + 4) / 8, "best found, normal mode; weighted"),
        ((1 + 2 + 3 + 4) / 4, "proven best, normal mode"),
    ]
    assert "the proven best is stored" in again.err
