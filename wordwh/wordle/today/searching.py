"""`best --today`, which searches whole games."""

from wordwh.warehouse.job import Job
from wordwh.wordle.engine.exact.likely import LikelySearch, Play
from wordwh.wordle.lists import WordleList
from wordwh.wordle.positions import position_after

OPENERS_TRIED = 100  # And five more for each row.


def best_today(
    job: Job, words: WordleList, top: int, workers: int | None, *, hard: bool
) -> tuple[list[Play], str]:
    """The best openers found, and a note on how."""
    search, tries = LikelySearch(position_after(words, [], hard=hard)), OPENERS_TRIED + 5 * top
    advance = job.progress("Promising openers", tries)
    return search.best(top, tries=tries, workers=workers, advance=advance), (
        f"Best found among the {tries} most promising openers of {len(words.guesses):,}, with no "
        f"turn limit. The {len(search.table.answers):,} likeliest answers were searched, and then "
        "every word was played."
    )
