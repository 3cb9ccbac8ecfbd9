"""Each game under a list's spelling rule, with answers worked out on paper."""

from pathlib import Path

import pytest

SLACK = ":white_large_square::large_yellow_square::black_large_square::green_square:"


def ingest(cli, kind, name, words, *options):
    text = "\n".join(words.split()).encode()
    return cli.ok("ingest", kind, "-", "--name", name, *options, stdin=text)


def column(result, name="word"):
    return sorted(row[name] for row in result.records)


def dice(text, vowels="a"):
    Path("dice.toml").write_text(f'rows=2\ncolumns=2\nvowels="{vowels}"\ndice="{text}"', "utf-8")
    return "--edition", "dice.toml"


@pytest.mark.parametrize(
    ("options", "words", "board", "found"),
    [
        ("el", "ΣΟΦΟΣ ΛΟΓΟΣ ΣΩΜΑ ΟΣΟ ΟΣΟΣ ΦΩΣ", "ΣΟΦ/ΩΣΟ/ΜΑΓ", "οσο οσος σοφος σωμα"),
        ("el", "πότε ποτέ τόπος", "ΠΟ/ΤΕ", "ποτέ πότε"),
        ("he", "שלום מלון", "של/ומ", "שלום"),
        ("tr", "KIZAK KİTAP", "KIZ/LAA/TİK", "kızak"),
        ("az", "QIZ QUŞ", "QI/ZƏ", "qız"),
        ("pt --fold-accents", "barão carro", "BAR/OA\u0303C/XXX", "barao"),
        ("es --fold-accents --keep Ñ", "año ano", "ÁÑ/OX", "año"),
        ("nl --fold-accents", "lĳst", "LĲ/ST", "lijst"),
        ("ca", "col·legi il·lús", "COL·L/IGE", "col·legi"),
        ("ca --fold-accents", "col·legi", "COL/EL#/GI#", "collegi"),
        ("hr", "polje konj ljut njiva", "Lj U T/E O Nj/P K I", "konj ljut polje"),
        ("de", "maß mass", "MA/ẞS", "maß"),
        ("fa", "کتاب", "كت/اب", "کتاب"),
    ],
)
def test_a_typed_board(cli, options, words, board, found):
    ingest(cli, "dictionary", "a", words, "--language", *options.split())
    assert column(cli.ok("solve", board)) == found.split()


@pytest.mark.parametrize(
    ("options", "words", "guess", "clue", "left"),
    [
        ("el", "ΣΟΦΟΣ ΛΟΓΟΣ ΣΚΑΛΑ ΜΑΣΚΑ ΚΑΡΤΑ", "ΛΟΓΟΣ", "bbbby", "μασκα"),
        ("el", "πότε ποτέ τόπι", "ΠΟΤΕ", "gggg", "ποτέ πότε"),
        ("he", "שלום מלון מורה תודה", "שלום", "bbyy", "מורה"),
        ("tr", "KİRAZ ALTIN KIZAK", "KIZAK", "ggggg", "kızak"),
        ("pt --fold-accents", "barão sabão limão barco", "limão", "bbbgg", "barao sabao"),
        ("en", "tale bead sure", "poke", SLACK.replace("yellow", "white"), "sure tale"),
        ("en", "tale bead sure", "prim", SLACK.replace("green", "black"), "sure"),
    ],
)
def test_a_clue_in_python_and_in_sql(cli, options, words, guess, clue, left):
    ingest(cli, "wordle", "a", words, "--language", *options.split())

    assert column(cli.ok("wordle", "next", f"{guess}={clue}", "--candidates")) == left.split()
    query = "from wordle_candidates_v1('a', [$guess], [$clue])"
    assert cli.query(query, guess=guess, clue=clue) == [(word,) for word in left.split()]


def test_macros_follow_the_list_that_they_name(cli):
    ingest(cli, "dictionary", "tr", "kızak", "--language", "tr")
    ingest(cli, "dictionary", "en", "kizak")

    query = "select wordle_clue_v1('ΛΟΓΟΣ', 'λογος'), wordle_clue_v1('שלום', 'מורה')"
    assert cli.query(query) == [("ggggg", "bbyy")]
    query = "select list_name, letters_v1(list_name, 'KIZAK') from word_lists_v1 order by 1"
    assert cli.query(query) == [("en", "kizak"), ("tr", "kızak")]
    assert 'no word list is named "x"' in cli.error("sql", "select letters_v1('x', 'a')")
    assert set(column(cli.ok("word", "KIZAK"))) == {"kizak", "kızak"}


def test_capital_ss_finds_a_word_with_sharp_s(cli):
    ingest(cli, "wordle", "a", "größe masse", "--language", "de")

    assert "answer is größe" in cli.ok("wordle", "next", "GRÖSSE=ggggg").err
    assert set(column(cli.ok("word", "GRÖSSE", "MASSE"))) == {"größe", "masse"}


@pytest.mark.slow
def test_either_sigma_on_a_die_is_one_tile(cli):
    ingest(cli, "dictionary", "a", "ΦΩΣ", "--language", "el")

    [row] = cli.ok("estimate", "ΦΩΣ", *dice("Φ Ω ΚΣ ΣΚ", "Ω")).records

    assert (row["word"], float(row["probability"])) == ("φως", pytest.approx(0.75, abs=0.03))


def test_words_with_the_same_letters_are_on_the_same_boards(cli):
    # Stored order is not the order of the letters: όπα comes last, and οπα first.
    loaded = ingest(cli, "dictionary", "a", "πότε ποτέ όπα πόα", "--language", "el")
    edition = dice("Π Ο ΤΑ Ε", "ΑΕΟ")
    Path("boards.txt").write_text("ΠΟ/ΤΕ\nπό/αέ\nΕΤ/ΟΠ\n", "utf-8")
    Path("rows.csv").write_text("board,word\n1,ΠΟΤΕ\n2,ΟΠΑ\n2,πόα\n3,πότε\n3,ποτέ\n", "utf-8")

    cli.ok("ingest", "boards", "boards.txt", *edition)
    cli.ok("ingest", "occurrences", "rows.csv", "--boards", 3, *edition)
    cli.ok("simulate", "--name", "rolled", "--boards", 200, *edition)
    cli.ok("simulate", "--name", "totals", "--boards", 200, "--totals-only", *edition)

    assert "same letters" in loaded.err
    query = "select word, hit_count from board_probability_v1 where run_name = $run"
    hits = {it: dict(cli.query(query, run=it)) for it in ("boards", "rows", "rolled", "totals")}
    assert hits["boards"] == hits["rows"] == {"πότε": 2, "ποτέ": 2, "όπα": 1, "πόα": 1}
    [(with_tau,)] = cli.query(
        "select count(*) from boards_v1 where run_name = 'rolled' and contains(board, 'τ')"
    )
    expected = {"πότε": with_tau, "ποτέ": with_tau, "όπα": 200 - with_tau, "πόα": 200 - with_tau}
    assert hits["rolled"] == hits["totals"] == expected
    assert cli.query("select distinct mean_words, mean_points from runs_v1") == [(2, 2)]
    cli.ok("check")


def test_words_with_the_same_letters_are_one_answer(cli):
    ingest(cli, "wordle", "a", "πότε ποτέ σέλα ίσως", "--language", "el")

    rated = cli.ok("wordle", "rate").records
    [played] = cli.ok("wordle", "strategy", "πότε", "--hard").records

    assert {it["word"]: it["group_count"] for it in rated}["πότε"] == "3"
    assert (played["opener"], played["answer_count"], played["total_guesses"]) == ("ποτέ", "3", "5")
    query = "select distinct distinct_count from opener_rating_v1 where word = 'ίσως'"
    assert cli.query(query) == [(3,)]
    cli.ok("check")


def test_a_letter_that_the_list_never_uses_gets_a_note(cli):
    ingest(cli, "wordle", "a", "tea eat")
    note = 'No word of "a" has é (latin small letter e with acute).'

    assert note in cli.ok("solve", "té/ae", "--list", "a").err
    assert note in cli.ok("wordle", "next", "téa=gbg").err
    assert note in cli.error("wordle", "strategy", "téa")
    assert note in cli.ok("simulate", "--list", "a", "--boards", 1, *dice("t é a e")).err
    assert "No word" not in cli.ok("solve", "te/a#", "--list", "a").err


def test_folding_keeps_the_letters_that_it_is_told_to(cli):
    words, folding = "año caña cana camión niño", ("--language", "es", "--fold-accents")

    assert "--keep ñ" in ingest(cli, "dictionary", "all", words, *folding).err
    ingest(cli, "dictionary", "kept", words, *folding, "--keep", "ñ")
    cli.ok("ingest", "query", "few", "select word from words_v1 where list_name = 'kept' limit 5")

    query = "select list_name, list(word order by word) from words_v1 group by 1 order by 1"
    kept = ["año", "camion", "cana", "caña", "niño"]
    assert cli.query(query) == [
        ("all", "ano camion cana nino".split()),
        ("few", kept),
        ("kept", kept),
    ]
    assert cli.query("select letters_v1('few', 'CAÑÓN')") == [("cañon",)]
    assert "needs --fold-accents" in cli("ingest", "dictionary", "scowl", "--keep", "ñ").err
    assert "--keep takes" in cli.error("ingest", "dictionary", "scowl", *folding, "--keep", "n")


def test_the_same_words_under_another_rule_are_another_list(cli):
    ingest(cli, "dictionary", "a", "cafe")
    again = "ingest", "dictionary", "-", "--name", "a", "--fold-accents"
    assert "--replace" in cli.error(*again, stdin=b"cafe")


def test_a_wordle_list_with_combining_marks_is_told_why_its_lengths_differ(cli):
    words = "கடல்\nகுதிரை\nமரம்\n".encode()
    message = cli.error("ingest", "wordle", "-", "--language", "ta", stdin=words)
    assert "counted as code points, and these words have combining marks" in message


def test_a_study_takes_words_and_entries_in_capitals(cli):
    ingest(cli, "dictionary", "a", "ίσως πότε ποτέ", "--language", "el")
    Path("own.txt").write_text("ΙΣΩΣ\nπότε\nποτέ\n", "utf-8")
    cli.ok("simulate", "--boards", 500, *dice("ΙΠ ΣΟ ΩΤ ΣΕ", "ΙΟΩΕ"))
    cli.ok("study", "design", "s", "--players", 4, "--words", "own.txt", "--include", "ΠΌΤΕ")
    [(player, number), *_] = cli.query(
        "select player, board_number from study_rounds_v1 where contains(board, 'π') order by all"
    )
    sheet = f"player,board_number,words\n{player},{number},ΠΟΤΕ ποτέ ΙΣΩΣ\n"
    Path("sheet.csv").write_text(sheet, "utf-8")

    cli.ok("ingest", "observations", "sheet.csv")

    assert cli.query("select word from study_lists_v1 order by 1") == [("ίσως",), ("πότε",)]
    assert cli.query("select word, verdict from study_entries_v1 order by 1") == [
        ("ίσως", "not on the board"),
        ("πότε", "valid"),
    ]
