"""The group's Wordle table. A report is made to be shared, so it has this only when asked."""

from typing import Any

from wordwh.mentions import command
from wordwh.report.findings import Cells, Export, Finding, Ranged, Section, Table
from wordwh.report.material import Material
from wordwh.text import counted
from wordwh.wordle.played.findings import HOW_TO_READ, who_leads

TITLE = "Wordle: the players"
VIEWS = ("wordle_players_v1", "wordle_months_v1")


def section(material: Material) -> Section:
    if not material.scope.shows_players:
        return Section(TITLE)
    standings = material.asking()("player_standings")
    if not standings.rows:
        return Section(TITLE, [f"No player has a Wordle game: {command('ingest games', 'FILE')}."])
    cells: Cells = {
        "Player": lambda it: it.player,
        "Games": lambda it: f"{it.game_count:,}",
        "Score": lambda it: "unknown" if it.mean_score is None else f"{it.mean_score:.2f}",
        "Against the others": _against_others,
    }
    game_count = sum(it.game_count for it in standings.rows)
    finding = Finding(
        "player_standings",
        "Who in the group is ahead?",
        [who_leads(material.warehouse), HOW_TO_READ],
        [standings],
        f"{counted(game_count, 'game')} by {counted(len(standings.rows), 'player')}",
        views=VIEWS,
        method="Players are ranked by their score less the others' on the same days, so lower is "
        "better. Each is then held against the leader, on the puzzles that both played.",
        table=Table(standings, cells),
    )
    return Section(TITLE, [finding], [Export(view) for view in VIEWS])


def _against_others(row: Any) -> str | Ranged:
    if row.ci_low is None:
        return "too few games"
    return Ranged(f"{row.mean_over_others:+.2f}", f"{row.ci_low:+.2f} to {row.ci_high:+.2f}")
