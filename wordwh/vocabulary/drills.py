"""Boards on which a player can practise the words that they should learn next."""

from typing import NamedTuple

from wordwh.boggle.defaults import DEFAULT_EDITION, DEFAULT_SEED
from wordwh.boggle.editions import find_dice, find_edition
from wordwh.boggle.engine.board import Board, as_typed
from wordwh.errors import UserError
from wordwh.mentions import flag
from wordwh.options import File
from wordwh.vocabulary.learners import find_learner
from wordwh.vocabulary.learning import words_to_drill
from wordwh.warehouse.job import Job

# Few enough that each word comes up several times in one sitting.
FEWEST_WORDS, WORDS_PER_BOARD = 20, 3
ROLLED_BOARDS = 20_000


class Drill(NamedTuple):
    board: Board
    words: list[str]  # Those to learn that it hides, the most rewarding first.


class Drills(NamedTuple):
    list_name: str
    edition: str
    boards: list[Drill]


def drill_boards(
    job: Job,
    player: str,
    count: int,
    *,
    list_name: str | None = None,
    edition: File | None = None,
    seed: int = DEFAULT_SEED,
) -> Drills:
    """Picked from rolls of the dice, so that they look like any board. None has been played."""
    from wordwh.boggle.engine.arrays import as_board
    from wordwh.boggle.engine.picking import richest_in
    from wordwh.boggle.engine.roll import roll_stream

    with job.reading() as warehouse:
        learner = find_learner(warehouse, player, (), list_name)
        if edition is None:
            has_dice = find_edition(warehouse, learner.usual_edition).edition.dice
            edition = learner.usual_edition if has_dice else DEFAULT_EDITION
        found = find_dice(warehouse, edition, learner.list_name)
        query = "select board from _store.played_rounds where player = $player"
        played = set(warehouse.column(query, player=learner.player))
    rules, top = found.edition, max(FEWEST_WORDS, WORDS_PER_BOARD * count)
    worths = words_to_drill(job, learner, rules.min_length, top)
    rolled = roll_stream(rules, f"drill/{seed}", ROLLED_BOARDS)
    drills = []
    for place, words in richest_in(worths, rolled, rules):
        board = as_board(rolled[place], rules)
        if as_typed(board, rules) not in played:
            played.add(as_typed(board, rules))
            drills.append(Drill(board, [word for word in worths if word in words]))
        if len(drills) == count:
            break
    if not drills:
        raise UserError(
            f'no new roll of the dice of "{rules.name}" has a word that "{learner.player}" should '
            f"learn. Check {flag('--edition')}."
        )
    return Drills(learner.list_name, rules.name, drills)
