"""What is said when a list does not suit the tiles, and what a hint does not say."""

import pytest

from tests.helpers import add_list
from wordwh.warehouse.opening import writing

BOARD = "qual/seti/nolb/atsr"


@pytest.fixture
def cli(cli):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "fr", "qualité été tôle lest lést élu sel zébu", language="fr")
        add_list(warehouse, "en", "lest lets let sel set tile café", language="en")
    return cli


def test_solve_counts_the_words_that_only_accents_keep_off_the_board(cli):
    french = ("solve", BOARD, "--edition", "french", "--list")

    # With tôle. été needs two e's, élu has no path, and lést would be lest, which is found.
    assert "2 words, such as qualité. To count them" in cli.ok(*french, "fr").err
    assert "qualit" not in cli.ok(*french, "fr", "--hint").err
    assert "accents" not in cli.ok(*french, "en").err


def test_simulate_names_the_dice_and_the_folding_that_a_list_needs(cli):
    cli.ok("ingest", "dictionary", "-", "--language", "fr", "--fold-accents", stdin="été".encode())

    english_dice = cli.ok("simulate", "--list", "fr", "--boards", 1).err
    suited = cli.ok("simulate", "--list", "stdin", "--edition", "french", "--boards", 1).err

    assert "made for English" in english_dice
    assert "--edition french" in english_dice
    assert "no tile has: 6 words" in english_dice
    assert "--fold-accents" in english_dice
    assert suited.startswith("Run ")


def test_find_says_that_accents_count_unless_one_was_typed(cli):
    def notes(*arguments):
        return cli.ok("find", "--list", "fr", *arguments).err

    assert "words with é are left out" in notes("--anagram", "QUALITE")
    assert "--fold-accents" in notes("--from", "lest")
    assert "Accents" not in notes("--anagram", "qualité") + notes("???")


def test_a_hint_counts_words_by_length_and_initial(cli):
    result = cli.ok("solve", "le/st", "--list", "en", "--hint")

    assert result.out.split() == ["length,initial,word_count", "3,l,1", "3,s,2", "4,l,2"]
    assert result.err == "le/st: 5 words, 5 points, 5 paths.\n"
    grid = cli.ok("solve", "le/st", "--list", "en", "--hint", terminal=True).out.splitlines()
    assert [line.split() for line in grid[2:]] == [
        ["l", "1", "2", "3"],
        ["s", "2", "·", "2"],
        ["all", "3", "2", "5"],
    ]
    assert "not both" in cli("solve", "le/st", "--hint", "--paths", "let").err
