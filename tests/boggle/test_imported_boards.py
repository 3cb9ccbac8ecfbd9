import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordwh.boggle.editions import find_edition
from wordwh.boggle.engine.arrays import as_board
from wordwh.boggle.engine.board import parse_board
from wordwh.boggle.imported_boards import BoardFile
from wordwh.errors import UserError
from wordwh.sources.source import open_source

NEW = find_edition(None, "new").edition


@pytest.fixture
def boards(tmp_path):
    def boards(text):
        (tmp_path / "b.txt").write_bytes(text.encode())
        with open_source(str(tmp_path / "b.txt")) as source:
            spool = BoardFile(source, None, NEW, io.BytesIO()).spool
        ids = np.frombuffer(spool.getvalue(), np.uint8).reshape(-1, 16)
        return [str(as_board(each, NEW)) for each in ids]

    return boards


@pytest.mark.parametrize(
    "text",
    [
        "[qu]ite/xxxa/xxxs/xxxx\nxxxx/xxxx/xxxx/xxxx\n",
        "Club night, 2026\n\nQITEXXXAXXXSXXXX\r\n\r\nXXXXXXXXXXXXXXXX",
        "# two boards\nQuite xxxa xxxs xxxx\nxxxx xxxx xxxx xxxx\n",
        "Qu I T E\nX X X A\nX X X S\nX X X X\n\n" + "X X X X\n" * 4,
        "4 4\nQu I T E\nX X X A\nX X X S\nX X X X\n4 4\n" + "X X X X\n" * 4,
        "2\n4x4\nqitexxxaxxxsxxxx\n4 × 4\nxxxxxxxxxxxxxxxx\n",
        "qu,i,t,e,x,x,x,a,x,x,x,s,x,x,x,x\n" + ",".join("x" * 16),
        "Boards;\nId;Tiles\n7;qite/xxxa/xxxs/xxxx\n;\n8;xxxx/xxxx/xxxx/xxxx\n",
        '["qitexxxaxxxsxxxx", "xxxxxxxxxxxxxxxx"]',
    ],
)
def test_boards_are_read_however_they_are_written(boards, text):
    assert boards(text) == ["[qu]ite/xxxa/xxxs/xxxx", "xxxx/xxxx/xxxx/xxxx"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "board\nxxxx/xxxx/xxxx/xxxx\nxxx/xxx/xxx\n",
            'line 3, column "board": "xxx/xxx/xxx" is 3×3',
        ),
        ("xxxx/xxxx/xxxx/xxx\nxxxx/xxxx/xxxx/xxxx\n", "line 1"),
        ("äxxx/xxxx/xxxx/xxxx\n", 'has no tile "ä"'),
        ("xxxx\nxxxx\nxxxx\n\nxxxx\n", 'line 1, column "board": this grid has 3 of its 4 rows'),
        ("id,board\n1,\n", 'line 2, column "board": it is empty'),
        ("run_name,board\na,xxxxxxxxxxxxxxxx\nb,xxxxxxxxxxxxxxxx\n", "more than one run: a, b"),
        ("4 4\n", "no boards"),
        ("board\n", "no boards"),
        ("", "is empty"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(boards, text, message):
    with pytest.raises(UserError) as caught:
        boards(text)

    assert message in str(caught.value)


@given(
    tiles=st.lists(
        st.sampled_from(["a", "U", "u", "q", "Q", "[qu]", "#"]), min_size=16, max_size=16
    ),
    joint=st.sampled_from(["/", "", " "]),
)
def test_a_board_in_a_file_is_the_board_that_typing_it_gives(boards, tiles, joint):
    text = joint.join("".join(tiles[start : start + 4]) for start in range(0, 16, 4))

    assert boards(f"board\n{text}") == [str(parse_board(text, NEW))]
