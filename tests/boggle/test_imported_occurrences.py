import pytest

from wordwh.boggle.editions import find_edition
from wordwh.boggle.imported_occurrences import OccurrenceFile, columns
from wordwh.errors import UserError
from wordwh.sources.source import open_source
from wordwh.sources.table import read_table
from wordwh.spelling import PLAIN

WORDS = ["null", "tea"]


@pytest.fixture
def pairs(tmp_path):
    """The board/word pairs in a file about three boards."""

    def pairs(text):
        (tmp_path / "r.csv").write_bytes(text.encode())
        with open_source(str(tmp_path / "r.csv")) as source:
            read = OccurrenceFile(read_table(source, columns()), WORDS, PLAIN, 3, tmp_path)
        [batch] = read.batches(find_edition(None, "new").edition)
        return [(n, WORDS[word_id]) for n, word_id in zip(*batch.board_words.values(), strict=True)]

    return pairs


@pytest.mark.parametrize(
    "text",
    [
        "board_number,word\n1,null\n3,tea\n",
        "board,word\n2,tea\n0,null\n",
        "board,word\n1001,null\n1003,tea\n",
        "board,word\n1.0,null\n2.0,\n3.0,tea\n",
        "board,word\nb07,null\n=x,\nb01,tea\n",
        "board,word\n90210,null\n555,\n31337,tea\n",
        'My rows;;\n\n"Word";"Board Number";x\n"NULL";1;0,5\n;;\n\n tea ;3;1\n',
        'board,word,note\n1,null,"two\nlines"\n3,tea\n',
        'board, word\n1, "null"\n3, "tea"\n',
        "board,word\n1,null\nboard,word\n3,tea",
        "board word\n1 null\n3 tea\n",
    ],
)
def test_rows_are_read_however_their_boards_are_labelled(pairs, text):
    assert pairs(text) == [(1, "null"), (3, "tea")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("board,word\n1,tea\n4,zzz\n", "from 1 to at least 4, which is more than --boards 3"),
        ("board,word\n0,tea\n3,tea\n", "more than --boards 3"),
        ("board,word\na,tea\nb,tea\nc,tea\nd,tea\n", "at least 4 boards"),
        (
            "board,word\n1,tea\n\n2,tea\nx,tea\n",
            'line 5, column "board": "x" is not a board number',
        ),
        ("board,word\n1,tea\n-2,tea\n", "line 3"),
        ("board,word\n1,tea\n,tea\n", 'line 3, column "board": it is empty'),
        ("board,word\n1,tea\n2,tea,eat\n", "line 3 has more cells"),
        ("run_name,board,word\na,1,tea\nb,1,tea\n", "more than one run: a, b"),
        ("board,word\n1,zzz\n", "no word of the list, only zzz"),
        ("1,tea\n2,tea\n", "Give it a header that names board_number, word"),
        ("board,word\n", "no rows"),
    ],
)
def test_bad_rows_are_refused_with_the_cause(pairs, text, message):
    with pytest.raises(UserError) as caught:
        pairs(text)

    assert message in str(caught.value)
