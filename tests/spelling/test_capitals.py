"""In any language, typing in capitals changes no result."""

import shutil
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordwh
from tests.wordle import plain
from wordwh.boggle.engine.board import parse_board
from wordwh.boggle.engine.edition import from_toml
from wordwh.spelling import Spelling

pytestmark = pytest.mark.slow

# Each language's options, and a few of its letters, the awkward ones among them.
LANGUAGES = {
    "el": ({}, "σοόαϊ"),
    "he": ({}, "מנכוה"),
    "tr": ({}, "ıişka"),
    "az": ({}, "ıiəqa"),
    "de": ({}, "ßsäat"),
    "pt": ({"fold_accents": True}, "ãaçco"),
    "es": ({"fold_accents": True, "keep": "ñ"}, "ñnóoa"),
    "nl": ({}, "ĳijëe"),
    "ca": ({}, "çlúue"),
    "uk": ({}, "їіиґг"),
}
FINALS = {"σ": "ς", "מ": "ם", "נ": "ן", "כ": "ך"}


def as_word(letters):
    return "".join(letters[:-1]) + FINALS.get(letters[-1], letters[-1])


def capitals(text, language):
    """As a writer of the language types them, which is not always as `str.upper` does."""
    special = {"ß": "ẞ", "ό": "Ο", "ϊ": "Ι"} | ({"i": "İ"} if language in ("tr", "az") else {})
    return "".join(special.get(letter, letter.upper()) for letter in text)


@given(language=st.sampled_from(sorted(LANGUAGES)), data=st.data())
def test_capitals_are_the_same_letters_in_a_word_on_a_board_and_on_dice(language, data):
    options, alphabet = LANGUAGES[language]
    spelling = Spelling(language, **options)
    text = as_word(data.draw(st.text(alphabet, min_size=4, max_size=4)))

    def read(typed):
        toml = f'rows=2\ncolumns=2\nvowels="{typed[0]}"\ndice="{typed} {" ".join(typed[1:])}"'
        edition = from_toml(toml, "mine", spelling).under(spelling)
        return spelling.typed_letters(typed), edition, parse_board(typed, edition)

    assert read(capitals(text, language)) == read(text)


@pytest.fixture(scope="module")
def client(empty_db, tmp_path_factory):
    """A list for each language, of every three letters."""
    folder = tmp_path_factory.mktemp("capitals")
    client = wordwh.open(shutil.copy(empty_db, folder))
    for language, (options, letters) in LANGUAGES.items():
        words = [as_word(a + b + c) for a in letters for b in letters for c in letters]
        (folder / "words.txt").write_text("\n".join(words), "utf-8")
        client.ingest.dictionary(folder / "words.txt", name=language, language=language, **options)
    return client


@pytest.mark.parametrize("language", LANGUAGES)
@settings(max_examples=3)
@given(data=st.data())
def test_capitals_change_no_result(client, language, data):
    letters = st.sampled_from(LANGUAGES[language][1])
    guess, answer = (as_word(data.draw(st.tuples(letters, letters, letters))) for _ in range(2))
    form = data.draw(st.sampled_from(["NFC", "NFD"]))
    query = "select letters_v1($name, $guess), letters_v1($name, $answer)"
    [compared] = client.sql(query, name=language, guess=guess, answer=answer)
    clue = plain.clue(*compared)

    def results(typed):
        board, turn = typed(f"{guess}/{answer}"), f"{typed(guess)}={clue}"
        query = "from wordle_candidates_v1($name, [$guess], [$clue])"
        return (
            client.solve(board, list_name=language).fetchall(),
            client.wordle.next(turn, list_name=language, candidates=True).fetchall(),
            client.sql(query, name=language, guess=typed(guess), clue=clue).fetchall(),
        )

    on_board, candidates, in_sql = results(str)

    assert results(lambda it: unicodedata.normalize(form, capitals(it, language))) == (
        on_board,
        candidates,
        in_sql,
    )
    assert candidates == in_sql
    # The answer is a row of the board, and fits its own clue.
    assert {row[0] for row in on_board} & {row[0] for row in candidates}
