"""Saving one round that was just played on the site."""

from hashlib import sha256
from math import isfinite
from typing import NamedTuple

from wordwh.boggle.played.judging import judge_rounds
from wordwh.boggle.played.rounds import MAX_ROUND_SECONDS, PlayedRound
from wordwh.boggle.played.storing import Origin, store_rounds
from wordwh.errors import UserError
from wordwh.limits import MAX_WORD_LENGTH, MAX_WORDS_PER_ROUND
from wordwh.text import refuse_broken_text
from wordwh.warehouse.job import Job


class SavedRound(NamedTuple):
    player: str
    round_number: int


def save_round(job: Job, played: PlayedRound) -> SavedRound:
    """Store a round that was just played. Saving it again changes nothing."""
    _check(played)
    [judged], referees = judge_rounds(job, [played])
    origin = Origin("played on the site", sha256(repr(judged.entries).encode()).hexdigest())
    with job.writing() as warehouse:
        [round_id] = store_rounds(warehouse, [(judged, origin)], referees).round_ids
        query = "select player, round_number from _store.numbered_rounds where round_id = $id"
        return SavedRound(*warehouse.row(query, id=round_id))


def _check(played: PlayedRound) -> None:
    for text in (played.player, played.board, *(text for text, _ in played.typed)):
        refuse_broken_text(text)
    if len(played.typed) > MAX_WORDS_PER_ROUND:
        raise UserError(f"a round has at most {MAX_WORDS_PER_ROUND:,} words.")
    if not 1 <= played.round_seconds <= MAX_ROUND_SECONDS:
        raise UserError(f"a round lasts from 1 to {MAX_ROUND_SECONDS:,} seconds.")
    if not all(0 < len(text) <= MAX_WORD_LENGTH for text, _ in played.typed):
        raise UserError(f"a word has from 1 to {MAX_WORD_LENGTH} letters.")
    if not all(it is None or (isfinite(it) and it >= 0) for _, it in played.typed):
        raise UserError("a word's time is a number of seconds from 0 up.")
