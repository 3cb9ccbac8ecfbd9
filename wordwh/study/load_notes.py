"""What an organiser is told when rounds are loaded."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from wordwh.boggle.played.sheet_rows import NOT_PLAYED
from wordwh.bundled import sql_file
from wordwh.errors import some_of
from wordwh.mentions import command, flag
from wordwh.study.reconciling import Changes
from wordwh.study.rounds import VALID
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse

# A word or two that are not on the board may be honest slips.
FEWEST_GUESSED_WORDS = 3


def notes_on_changes(changes: Changes, unfitted_studies: Sequence[str]) -> Iterator[str]:
    written = [*changes.new, *changes.corrected]
    verdicts = Counter(entry.verdict for played in written for entry in played.entries)
    valid_count = verdicts.pop(VALID, 0)
    if written:
        replaced = f" and replaced {len(changes.corrected):,}" if changes.corrected else ""
        yield (
            f"Loaded {counted(len(changes.new), 'new round')}{replaced}, "
            f"with {counted(valid_count, 'valid word')}."
        )
    if empty_count := sum(not played.finds for played in written):
        yield (
            f"Took {counted(empty_count, 'round')} as played with nothing found, a miss of every "
            f'study word. To take one back, write "{NOT_PLAYED}" and add {flag("--replace")}.'
        )
    if changes.removed:
        yield f"Removed {counted(len(changes.removed), 'round')} as not played."
    if verdicts:
        counts = ", ".join(f"{count:,} {why}" for why, count in sorted(verdicts.items()))
        yield f"Entries that do not count: {counts}. study_entries_v1 lists them."
    if changes.repeated_count:
        yield f"Passed over {counted(changes.repeated_count, 'round')} already loaded."
    if changes.replayed:
        players = some_of(sorted({played.player for played in changes.replayed}))
        yield (
            f"Warning: passed over {counted(len(changes.replayed), 'round')} that {players} played "
            "a second time. If the words were taught again too, the later rounds overstate what "
            "was remembered."
        )
    for name in unfitted_studies:
        refit = command("study fit", name)
        yield f'The fit of "{name}" was out of date and is removed: run {refit}.'


def notes_on_study(warehouse: Warehouse, study: Any) -> Iterator[str]:
    """`study` is a row of studies_v1."""
    name, planned = study.study_name, counted(study.round_count, "round")
    yield f'Study "{name}" has {study.played_round_count:,} of its {planned}.'
    query = sql_file("study/list_guessers")
    if guessers := warehouse.column(query, name=name, fewest=FEWEST_GUESSED_WORDS):
        yield (
            f"Warning: in at least one round, {some_of(guessers)} entered most of their taught "
            "words that the board lacks. Typing the list without looking overstates the effect of "
            "teaching."
        )
    if early := warehouse.column(sql_file("study/early_players"), name=name):
        yield (
            f"Warning: {some_of(early)} played the second sitting before the delay of "
            f"{counted(study.delay_days, 'day')} was over. study_compliance_v2 says when."
        )
    query = "select player from study_compliance_v2 where study_name = $name and was_taught_again"
    if retaught := sorted(warehouse.column(query, name=name)):
        yield (
            f"Warning: {some_of(retaught)} saw the lesson again after the first sitting had begun, "
            "so their later rounds overstate what was remembered. study_compliance_v2 says when."
        )
