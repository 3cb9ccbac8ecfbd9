import re
from pathlib import Path

import pytest

from wordwh.study.pages import Player, page_name


def test_a_page_holds_its_players_words_and_no_others(club):
    club.ok("study", "kit", "club", "kit")
    words = club.query("select word, arm from study_lists_v1")

    for player, arm in club.query("select player, arm from study_players_v1"):
        page = Path("kit", f"{player}.html").read_text(encoding="utf-8")
        tokens = set(re.findall("[a-z]+", page.lower()))
        assert [word in tokens for word, _ in words] == [own == arm for _, own in words]
        assert not re.search(r"\b(src|href)=|https?:", page)


def test_the_blank_sheet_loads_once_filled_and_is_never_overwritten(paper):
    paper.ok("study", "kit", "club", "kit")
    sheet = Path("kit/paper/sheet.csv")
    assert "nothing to load" in paper.error("ingest", "observations", sheet)
    sheet.write_bytes(sheet.read_bytes().replace(b"p03,delayed,1,3,", b"p03,delayed,1,3,hest true"))

    assert "may hold results" in paper.ok("study", "kit", "club", "kit").err
    paper.ok("ingest", "observations", sheet)

    assert paper.query("select player, word_count from study_scores_v1") == [("p03", 2)]


@pytest.mark.parametrize(
    ("name", "file"),
    [("p07", "p07.html"), ("p08", "07-p08.html"), ("../CON é", "07-con-e.html"), ("象", "07.html")],
)
def test_page_names_are_safe_and_distinct(name, file):
    assert page_name(Player(7, name, [], [])) == file
