import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordwh.errors import UserError
from wordwh.wordle.engine.clues import Turn, parse_turn


@pytest.mark.parametrize(
    "text",
    [
        "raise=bybbg",
        "RAISE=BYBBG",
        "Raise=01002",
        "raise=⬛🟨⬛⬛🟩",
        "raise=⬜🟨⬜⬜🟩",
        "raise=⬛🟦⬛⬛🟧",
        "raise=⬛\ufe0f🟨⬛\ufe0f⬛\ufe0f🟩",
        "raise=⬜\ufe0e🟨⬜\ufe0e⬜\ufe0e🟩\r\n",
        " raise = b y b b g ",
    ],
)
def test_every_way_to_type_a_clue_reads_the_same(text):
    assert parse_turn(text, 5) == Turn("raise", "bybbg")


def test_a_guess_takes_its_stored_spelling():
    assert parse_turn("KA\u0308FIG=bbbbb", 5).guess == "käfig"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("raise", "has no clue"),
        ("raise=", "has 0 colours"),
        ("raise=bybb", "has 4 colours"),
        ("raise=bybbgg", "has 6 colours"),
        ("raise=bybb3", '"3" in the clue'),
        ("rise=bybb", "has 4 letters"),
        ("ra1se=bybbg", "not a word"),
        ("=bybbg", "not a word"),
    ],
)
def test_a_mistyped_turn_names_the_cause(text, cause):
    with pytest.raises(UserError, match=cause):
        parse_turn(text, 5)


@given(st.text(max_size=3) | st.just("ab"), st.text(max_size=3) | st.text("bY2🟩", max_size=3))
def test_any_text_gives_a_turn_or_a_clear_error(guess, clue):
    try:
        turn = parse_turn(f"{guess}={clue}", 2)
    except UserError:
        return
    assert len(turn.guess) == len(turn.clue) == 2
    assert set(turn.clue) <= set("byg")


@pytest.mark.parametrize(
    "marks", ["xxxyg", "XXXYG", "---yg", "...yg", "wwwyg", "___yg", "…yg", "—-yg"]
)
def test_grey_as_players_type_it(marks):
    assert parse_turn(f"raise={marks}", 5) == Turn("raise", "bbbyg")
