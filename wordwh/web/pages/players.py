"""Players: the group's table, and one player's page."""

from wordwh.bundled import sql_file
from wordwh.output.rows import records, rows_of
from wordwh.players.stored import chosen_player
from wordwh.web.form import address
from wordwh.web.job import SiteJob
from wordwh.web.pages.page import Context, Page, Request
from wordwh.web.pages.saved_games import store_par
from wordwh.web.player_records import boggle_record, wordle_record
from wordwh.web.sealing import SealedJob
from wordwh.wordle.played.findings import on_group
from wordwh.wordle.played.stats import stats_of

_STANDINGS = "from wordle_standings_v1 order by rank nulls last, player"


def _group(job: SealedJob, request: Request) -> Context:
    with job.reading() as warehouse:
        standings = records(rows_of(warehouse.relation(_STANDINGS)))
        return {
            "standings": standings,
            "verdict": on_group(warehouse, None)[0] if len(standings) > 1 else None,
            "boggle_players": records(rows_of(warehouse.relation(sql_file("web/boggle_players")))),
        }


def _player(job: SealedJob, request: Request) -> Context:
    form, holdings = request.form, request.holdings
    if (name := form.text("player") or next(iter(holdings.players), None)) is None:
        return {}
    with job.reading() as warehouse:
        player, rival = chosen_player(warehouse, name), form.text("against")
        comparison = rival and stats_of(warehouse, player, against=rival).notes[0]
    return {
        "player": player,
        "comparison": comparison,
        "wordle": wordle_record(job, player),
        "boggle": boggle_record(job, player),
    }


def _review(job: SiteJob, request: Request) -> str:
    player = request.form.text("player") or ""
    job.run("wordle review", player=player)
    store_par(job)
    return address("/player", player=player)


PAGES = {
    "/players": Page("players.html", _group, is_slow=True),
    "/player": Page("player.html", _player, is_slow=True, is_search=True, save=_review),
}
