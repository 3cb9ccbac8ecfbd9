"""What is stored of players themselves. wordwh/kinds.py adds what each game stores of them."""

from wordwh.mentions import command
from wordwh.warehouse.kinds import Content, Kind

NAMES = Content(
    "player_names", command("ingest games"), ("player_names_v1",), "players/status_of_names"
)


def player_kind(*played: Content) -> Kind:
    query = "select distinct player from _store.player_names"
    return Kind("player", query, (*played, NAMES), gives_way=True)
