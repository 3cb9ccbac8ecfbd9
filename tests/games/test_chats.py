"""Finding shared results, and their senders, in texts and tables of messages."""

import json
import zipfile

import pytest

from wordwh.errors import UserError
from wordwh.sources.source import open_source
from wordwh.wordle.played.games import number_of
from wordwh.wordle.played.reading import ReadOptions, read_games, read_pasted

GRID = "🟨⬛🟨⬛⬛\n🟩🟩🟩⬛⬛\n🟩🟩🟩🟩🟩"
CLUES = ("ybybb", "gggbb", "ggggg")
A = f"Wordle 998 3/6\n\n{GRID}"
B = "Wordle 1,000 2/6*\n\n🟦🟧🟦⬜⬜\n🟧🟧🟧🟧🟧"
BOTH = [("Player A", 998, "3/6", 3), ("Player B", 1000, "2/6", 2)]


def pasted(text, **options):
    return read_pasted("text", text, ReadOptions(**options)).entries


def read(path, content, **options):
    if content is not None:
        path.write_text(content, encoding="utf-8")
    with open_source(path) as source:
        return [it for each in read_games(source, ReadOptions(**options)) for it in each.entries]


def brief(entries):
    return [
        (it.player, number_of(it.game.puzzle_date), it.game.result, len(it.game.clues or ()))
        for it in entries
    ]


@pytest.mark.parametrize(
    "stamp",
    [
        "13/03/2024, 07:15 - ",
        "3/13/24, 7:15\u202fAM - ",
        "13/3/24, 7:15\u202fa.\u00a0m. - ",
        "13.03.24, 7:15 vorm. - ",
        "13.3.2024 klo 7.15 - ",
        "13-03-2024 07:15 - ",
        "13/03/2024, 7:15 in the afternoon - ",
        "13/03/24 07.15 - ",
        "13/03/2024 à 07:15 - ",
        "13/03/24, 7:15 da manhã - ",
        "13.03.24 г., 7:15 ч. - ",
        "2024-03-13, 07 h 15 - ",
        "2024. 03. 13. 7:15 - ",
        "2024. 3. 13. 오전 7:15 - ",
        "2024년 3월 13일 오전 7:15 - ",
        "2024/3/13 上午7:15 - ",
        "07:15, 13/03/2024 - ",
        "13/3/67 07:15 น. - ",
        "١٣\u200f/٣\u200f/٢٠٢٤، ٧:١٥ ص - ",
        "13 Mar 2024, 07:15 - ",
        "13/03/2024, 07:15 – ",
        "13.03.24, 07:15:09: ",
        "[3/13/24, 7:15:09\u202fAM] ",
        "\u200e[13.03.24, 07:15:09] ~\u202f",
        "[13.3.2024 klo 7.15.09] ",
        "[2024-03-13, 07 h 15 min 09 s] ",
        "[2024/3/13 上午7:15:09] ",
        "[07:15, 13/03/2024] ",
        "[3/13, 7:15 AM] ",
    ],
)
def test_whatsapp_in_any_locale(stamp):
    lines = [
        "Messages are encrypted.",
        f"Player A: {A}",
        "Player C: at 7:15 - say: hi",
        f"Player B: so:\n{B}",
    ]

    entries = pasted("".join(f"{stamp}{line}\r\n" for line in lines))

    assert brief(entries) == BOTH
    assert [it.line for it in entries] == [2, 9]


@pytest.mark.parametrize(
    "message",
    [
        "[3/13/2024 7:15 AM] {name}\n{text}\n\n",
        "{name} — 03/13/2024 7:15 AM\n{text}\n",
        "{name} — Yesterday at 07:15\n{text}\n",
        "{name}, [13.03.2024 07:15]\n{text}\n\n",
        "{name}  7:15 AM\n{text}\n",
        '07:15\t{name}\t"{text}"\n',
        "Mar 13, 2024  7:15:09 AM (Read by you after 2 minutes)\n{name}\n{text}\n\n",
        "{name}: {text}\n",
        "13/03/2024 - {name}: {text}\n",
    ],
)
def test_other_programs_texts(tmp_path, message):
    text = message.format(name="Player A", text=A) + message.format(name="Player B", text=B)

    assert brief(read(tmp_path / "chat.txt", text)) == BOTH


@pytest.mark.parametrize(
    ("text", "is_hard"),
    [
        (A.replace("\n", " "), False),
        (A.replace("\n", ""), False),
        (A.replace("\n", "\n\n"), False),
        (A.replace("\n", "\\n"), False),
        (A.replace("⬛", "⬜\ufe0f").replace("🟩", "🟧").replace("🟨", "🟦"), False),
        (A.replace("⬛", ":black_large_square: ").replace("🟩", ":green_square: "), False),
        (A.replace("998", "#998 :tada:"), False),
        (A.replace("998", "998 🎉").replace("3/6", "3/6*"), True),
        (A.replace("3/6", "3/6\\*"), True),
        (f">:( Wordle 998 3/6 a middle Wordle, my first 3/6\n{GRID}", False),
        ("> " + A.replace("\n", "\n> "), False),
        (f"*Wordle 998 3/6*\n{GRID}", False),
        (f"**Wordle 998 3/6***\n{GRID}", True),
        (f"Phew #wordle 998 - 3/6 at last 🟩\nno coffee\n{GRID} <This message was edited>", False),
        (A.replace("⬛\n", "⬛ ||crane|| 12 left\n") + " 🟩", False),
        (f"{A}\n\nConnections\nPuzzle #276\n🟩🟩🟩🟩\n🟪🟪🟪🟪", False),
        (f"#Worldle #782 1/6\n🟩🟩🟩🟩🎉\n{A}\nWoordle 998 1/6\n🟩🟩🟩🟩🟩", False),
    ],
)
def test_a_grid_however_it_was_pasted(text, is_hard):
    [entry] = pasted(text)

    assert (number_of(entry.game.puzzle_date), entry.game.clues) == (998, CLUES)
    assert entry.game.is_hard is is_hard


@pytest.mark.parametrize(
    "number", ["1000", "1,000", "1.000", "1 000", "1\u202f000", "1’000", "١٬٠٠٠"]
)
def test_a_score_without_a_grid_counts(number):
    text = f"Wordle {number} X/6\nLe Mot (@WordleFR) #64 2/6\n🟨⬛⬛⬛⬛\n🟩🟩🟩🟩🟩"

    assert brief(pasted(text)) == [(None, 1000, "X/6", 0)]


@pytest.mark.parametrize(
    "name",
    [
        "Wordle (ES) #",
        "Wördle ",
        "Crosswordle ",
        "Anti-Wordle ",
        "Star Wordle ",
        "Wordle2 ",
        "Wordle 🇩🇪 ",
    ],
)
def test_other_games_are_ignored(name):
    assert pasted(f"{name}998 3/6\n{GRID}") == []


def test_a_name_before_wordle_and_a_low_number_is_another_game():
    _, other, late = pasted(f"{A}\nHockey Wordle 310 4/6\nWordle 310 4/6")

    assert "another game" in other.fault
    assert number_of(late.game.puzzle_date) == 310


@pytest.mark.parametrize(
    "reply",
    [
        f"Liked “{A}”",
        f'Reacted 😂 to "{A}"',
        f"Gefällt „so lucky\n{A}“",
        "> " + A.replace("\n", "\n> ") + "\nwow",
        "&gt; Wordle 998 3/6",
    ],
)
def test_a_quoted_result_is_not_the_senders(reply):
    stamp = "13/03/2024, 07:15 - "
    chat = f'{stamp}Player A: a "good" one {A}\n{stamp}Player B: {reply}\n{B}'

    assert brief(pasted(chat)) == BOTH


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (A.replace("3/6", "4/6"), "it says 4/6, but its grid has 3 rows"),
        (A.replace("3/6", "2/6"), "it says 2/6, but its grid has 3 rows"),
        (A.replace("3/6", "X/6"), "it says X/6, but its grid has 3 rows"),
        (A.replace("3/6", "7/6"), "7/6 is no score"),
        (A.replace("998", "99,998"), "puzzle 99,998 has not come out yet"),
        (A[:-1] + "⬛", "its last row is not all green"),
        (A.replace("🟩⬛⬛", "🟩🟩🟩"), "goes on after an all-green row"),
        (A.replace("🟩⬛⬛", "🟩🟩🟨"), "four greens and a yellow"),
        (A.replace("🟩⬛⬛", "🟩⬛"), "has 4 squares"),
    ],
)
def test_an_impossible_result_has_its_line_and_reason(text, reason):
    bad, good = pasted(f"a secret\n\n{text}\n{B}")

    assert (bad.line, bad.game) == (3, None)
    assert reason in bad.fault
    assert good.game.clues == ("ygybb", "ggggg")


@pytest.mark.parametrize(
    "table",
    [
        f'AuthorID,Author,Date,Content\n1,Player A,2024-03-13,"{A}"\n2,Player B,2024-03-15,"{B}"',
        f'Chat\n\nText;Replying to;Sender Name\n"{A}";;Player A\n"{B}";"{A}";Player B',
        f'2024-03-13 07:15\tPlayer A\t"{A}"\n2024-03-15 07:15\tPlayer B\t"{B}"',
        f'name,result\nPlayer A,"{A}"\nPlayer B,"{B}"',
        "from,text\n" + f"Player A,{A}|Player B,{B}".replace("\n", " ").replace("|", "\n"),
        json.dumps(
            {
                "name": "The group",
                "messages": [
                    {"from": "Player A", "text": [{"type": "bold", "text": A[:6]}, A[6:]]},
                    {"from": "Player B", "text": A, "forwarded_from": "Player A"},
                    {
                        "author": {"name": "b", "nickname": "Player B"},
                        "content": B,
                        "reply": {"text": A},
                    },
                ],
            }
        ),
        json.dumps(
            [
                {"user": "U1", "user_profile": {"real_name": "Player A"}, "text": A},
                {"sender_name": "Player B", "content": B.encode().decode("latin-1")},
            ]
        ),
    ],
    ids=range(7),
)
def test_tables_of_messages(tmp_path, table):
    assert brief(read(tmp_path / "messages", table)) == BOTH


def test_ones_own_imessage_is_not_the_other_partys(tmp_path):
    table = f'handle,is_from_me,text\n007,0,"{A}"\n007,1,"{B}"'

    assert [it.player for it in read(tmp_path / "messages.csv", table)] == ["007", ""]


def test_an_unknown_column_is_not_taken_for_names_unasked(tmp_path):
    table = f'kuka,mitä\nPlayer A,"{A}"\nPlayer B,"{B}"'

    with pytest.raises(UserError, match="--player-column"):
        read(tmp_path / "messages.csv", table)
    assert brief(read(tmp_path / "messages.csv", table, player_column="kuka")) == BOTH


def test_a_zipped_export_whose_chat_looks_like_code(tmp_path):
    lines = ['Player A: x = ["a", "b"]', f"Player A: {A}", f"Player B: {B}"]
    with zipfile.ZipFile(tmp_path / "chat.zip", "w") as archive:
        archive.writestr("_chat.txt", "\n".join(f"[3/13/24, 7:15:09 AM] {it}" for it in lines))
        archive.writestr("sent.txt", b"%PDF-1.4")
        archive.writestr("photo.jpg", b"\xff\xd8\0")

    assert brief(read(tmp_path / "chat.zip", None)) == BOTH


@pytest.mark.parametrize(
    "text", [f"Monday: {A}\nTuesday: {B}", f"so close: {A}\n{B}", f"{A}\ndone — at 7:15\n{B}"]
)
def test_a_remark_among_pasted_grids_is_no_sender(text):
    assert [it.player for it in pasted(text)] == [None, None]


def test_names_that_are_legal_words_are_not_guesses(tmp_path):
    table = f'date,sent by,text\n2024-03-13,Green Apple,"{A}"\n2024-03-15,Brown Bread,"{B}"'

    entries = read(tmp_path / "messages.csv", table)

    assert [it[:3] for it in brief(entries)] == [
        ("Green Apple", 998, "3/6"),
        ("Brown Bread", 1000, "2/6"),
    ]


def test_posts_go_by_their_handles_and_a_retweet_is_no_ones_game(tmp_path):
    posts = [
        {"author": {"handle": handle, "displayName": "Alike"}, "record": {"text": text}}
        for handle, text in (("Player A", A), ("Player B", B))
    ]
    table = f'author,text\nPlayer A,"#Wordle998 3/6\n{GRID}"\nPlayer C,"RT @b: {B}"\nPlayer B,"{B}"'

    assert brief(read(tmp_path / "posts.json", json.dumps(posts))) == BOTH
    assert brief(read(tmp_path / "posts.csv", table)) == BOTH
    assert read(tmp_path / "posts.csv", f'author,body\n[deleted],"{A}"')[0].player is None
