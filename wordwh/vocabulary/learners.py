"""The player that `learn` ranks words for, and their opponents."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from wordwh.bundled import sql_file
from wordwh.errors import UserError
from wordwh.lists.names import chosen_list, one_list_of
from wordwh.mentions import command, flag
from wordwh.players.stored import chosen_player
from wordwh.text import counted, listed
from wordwh.warehouse.connection import Warehouse

CEILING = (
    "The points are a ceiling, not an effect: what always finding the word would add. Only a study "
    "measures what learning it does."
)


class Learner(NamedTuple):
    player: str
    opponents: list[str]
    list_name: str
    usual_edition: str


def find_learner(
    warehouse: Warehouse, player: str, against: Sequence[str], list_name: str | None
) -> Learner:
    player = chosen_player(warehouse, player)
    opponents = list(dict.fromkeys(chosen_player(warehouse, name) for name in against))
    if player in opponents:
        raise UserError(f'"{player}" cannot be their own opponent. Check {flag("--against")}.')
    played = _lists_of(warehouse, player)
    if list_name is None:
        list_name = one_list_of(warehouse, list(played))
    list_name = chosen_list(warehouse, list_name)
    for name in (player, *opponents):
        if list_name not in (theirs := _lists_of(warehouse, name)):
            raise UserError(
                f'"{name}" has no round with the list "{list_name}", only with '
                f"{listed(list(theirs))}. Check {flag('--list')}."
            )
    return Learner(player, opponents, list_name, played[list_name].edition)


def _lists_of(warehouse: Warehouse, player: str) -> dict[str, Any]:
    rows = warehouse.rows(sql_file("rounds/lists_of_player"), player=player)
    if not rows:
        raise UserError(
            f'"{player}" has no round of Boggle. {command("ingest rounds")} loads rounds.'
        )
    return {it.list_name: it for it in rows}


def notes_on(warehouse: Warehouse, learner: Learner, edition: str) -> list[str]:
    """What the findabilities rest on, and what the figures do not say."""
    query = "from _store.player_fits where list_name = $name and player in $players order by player"
    fits = warehouse.rows(
        f"select *, _store.leans_on_prior(round_count) as leans_on_prior {query}",
        name=learner.list_name,
        players=[learner.player, *learner.opponents],
    )
    rounds = [f"{counted(it.round_count, 'round')} of {it.player}" for it in fits]
    notes = [f"Findability is fitted to {listed(rounds)}."]
    if few := [it.player for it in fits if it.leans_on_prior]:
        notes.append(
            f"With so few rounds, that of {listed(few)} leans on the prior: short and common words "
            "are found most, as docs/methods.md states. More rounds make it their own."
        )
    if edition != learner.usual_edition:
        notes.append(
            f'The points are those of the edition "{edition}", though {learner.player} mostly '
            f'plays "{learner.usual_edition}".'
        )
    if learner.opponents:
        notes.append(
            f"A word counts only where {listed(learner.opponents)} would miss it, taking players "
            "to be independent."
        )
    return [*notes, CEILING]
