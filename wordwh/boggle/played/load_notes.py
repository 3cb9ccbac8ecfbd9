"""What a scorer is told when rounds are loaded."""

from collections import Counter
from collections.abc import Iterator, Sequence

from wordwh.boggle.played.rounds import JudgedRound
from wordwh.boggle.played.sheet_rows import NOT_PLAYED
from wordwh.boggle.played.storing import Changes
from wordwh.boggle.played.verdicts import COUNTS, NOT_ON_BOARD, suggests_another_board
from wordwh.bundled import sql_file
from wordwh.errors import some_of
from wordwh.mentions import flag
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse


def notes_on_changes(changes: Changes) -> Iterator[str]:
    written = [*changes.new, *changes.replaced]
    verdicts = Counter(entry.verdict for judged in written for entry in judged.entries)
    if written:
        replaced = f" and replaced {len(changes.replaced):,}" if changes.replaced else ""
        entries = counted(verdicts.total(), "entry", "entries")
        points = sum(entry.points for judged in written for entry in judged.entries)
        yield (
            f"Loaded {counted(len(changes.new), 'new round')}{replaced}, with {entries}, of which "
            f"{counted(verdicts.pop(COUNTS, 0), 'counts', 'count')}, for "
            f"{counted(points, 'point')} before cancelling."
        )
    if verdicts:
        counts = ", ".join(f"{count:,} {why}" for why, count in verdicts.most_common())
        yield f"Entries that do not count: {counts}. round_entries_v1 lists them."
    if doubtful := [it for it in written if _seems_misplaced(it)]:
        yield (
            f"Warning: few of the words are on the board in {_named(doubtful)}. Check the board. "
            f'To take a round back, write "{NOT_PLAYED}" for its words and add {flag("--replace")}.'
        )
    if changes.removed_ids:
        yield f"Removed {counted(len(changes.removed_ids), 'round')} as not played."
    if changes.repeated_count:
        yield f"Passed over {counted(changes.repeated_count, 'round')} already loaded."
    if changes.differing:
        yield (
            f"Warning: kept the first version of {_named(changes.differing)}. This one has other "
            f"words, or another list, edition or length. To store it instead, load it alone with "
            f"{flag('--replace')}."
        )


def _seems_misplaced(judged: JudgedRound) -> bool:
    verdicts = Counter(entry.verdict for entry in judged.entries)
    return suggests_another_board(verdicts[COUNTS], verdicts[COUNTS] + verdicts[NOT_ON_BOARD])


def _named(rounds: Sequence[JudgedRound]) -> str:
    places = [f"{it.played.player} at {it.played.place}" for it in rounds]
    return f"{counted(len(rounds), 'round')} ({some_of(places, 3)})"


def notes_on_scores(warehouse: Warehouse, round_ids: Sequence[int]) -> list[str]:
    totals = warehouse.rows(sql_file("rounds/totals"), ids=round_ids)
    scores = [f"{it.player} {it.score:,} in {counted(it.round_count, 'round')}" for it in totals]
    if not scores:
        return ["No round of these was played."]
    return [f"Scores by the official rule (uncancelled_points): {some_of(scores, 30)}."]
