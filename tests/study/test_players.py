import pytest

from wordwh.sources.source import open_source
from wordwh.study.players import read_players


@pytest.mark.parametrize(
    "text",
    [
        "player,paid\nAnn,5\nSuma,5\nTotal,10\n",
        "name;paid\nAnn;2,50\nSuma;5\nSumme;7,50\n",
        "Ann\nSuma\n\nTotal: 2 players\n",
        "Ann\nSuma\nTotal\t2\n",
    ],
)
def test_a_total_is_not_a_player(tmp_path, text):
    (tmp_path / "club.csv").write_text(text)

    with open_source(tmp_path / "club.csv") as source:
        names, notes = read_players(source)

    assert names == ["Ann", "Suma"]
    assert "as a total" in notes[1]
