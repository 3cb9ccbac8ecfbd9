"""Keeping each player's fit of findability in step with their rounds."""

from collections.abc import Collection

from wordwh.bundled import sql_file
from wordwh.warehouse.connection import Warehouse

_TABLES = ("player_fits", "player_terms", "player_word_fits", "player_length_fits")


def refit(warehouse: Warehouse, changed: Collection[str]) -> None:
    """Fit these players again, and any whose list has gained Zipf scores since their fit."""
    players = sorted({*changed, *warehouse.column(sql_file("rounds/players_without_zipf"))})
    if not players:
        return
    for table in _TABLES:
        query = f"delete from _store.{table} where player in (select unnest($players::varchar[]))"
        warehouse.execute(query, players=players)
    warehouse.execute(sql_file("rounds/add_fits"), players=players)
    query = "select player, list_name from _store.player_fits where player in $players order by all"
    for player, list_name in warehouse.rows(query, players=players):
        _fit(warehouse, player, list_name)


def _fit(warehouse: Warehouse, player: str, list_name: str) -> None:
    from wordwh.boggle.engine.findability import Observed, fitted

    owner = {"player": player, "list_name": list_name}
    query = "select round_count from _store.player_fits where player = $p and list_name = $l"
    round_count = warehouse.value(query, p=player, l=list_name)
    words = [Observed(*it) for it in warehouse.rows(sql_file("rounds/words_to_fit"), **owner)]
    if not words:
        return
    fit = fitted(words, round_count)
    terms = {"term": list(fit.effects), "effect": list(fit.effects.values())}
    warehouse.insert("player_terms", terms, **owner)
    columns = {"word": [it.word for it in words], "logit": fit.logits, "variance": fit.variances}
    with warehouse.staged("_fitted", columns | {"is_seen": [it.seen_count > 0 for it in words]}):
        warehouse.execute(sql_file("rounds/add_word_fits"), **owner)
        warehouse.execute(sql_file("rounds/add_length_fits"), **owner)
