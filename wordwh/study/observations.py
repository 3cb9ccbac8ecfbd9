"""Judging rounds against their boards, and storing each once."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from wordwh.boggle.editions import find_edition
from wordwh.boggle.engine.board import parse_board, paths_of
from wordwh.boggle.engine.edition import Edition
from wordwh.bundled import sql_file
from wordwh.errors import UserError, some_of
from wordwh.lists.stored import words_with_letters_of
from wordwh.study import replays
from wordwh.study.replays import Play, are_separate, is_earlier
from wordwh.study.sheets import NOT_PLAYED, Key, Round
from wordwh.study.stored import Study, drop_fit, insert_tuples
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.provenance import record_load

VALID = "valid"
# Saving through a spreadsheet may round the times.
SAME_TIME_SECONDS = 1
# If a round has this many words or more, and under a fifth of them are on its board, it was
# probably played on another board.
WRONG_BOARD_MIN_WORDS = 5


class Entry(NamedTuple):
    study_name: str
    board_number: int
    player: str
    word: str
    seconds: float | None
    verdict: str
    points: int


class Played(NamedTuple):
    study_name: str
    board_number: int
    player: str
    load_number: int


class PageRound(NamedTuple):
    study_name: str
    board_number: int
    player: str
    ended_at_utc: datetime | None
    reveal_count: int | None


Finds = dict[str, float | None]
Judged = tuple[Round, list[Entry]]


@dataclass
class Outcome:
    new_count: int = 0
    repeated_count: int = 0
    replaced_count: int = 0
    removed_count: int = 0
    empty_count: int = 0
    valid_count: int = 0
    rejected: Counter[str] = field(default_factory=Counter)
    replayed: list[Round] = field(default_factory=list)
    unfitted_studies: list[str] = field(default_factory=list)

    def summary(self) -> Iterator[str]:
        if self.new_count or self.replaced_count:
            replaced = f" and replaced {self.replaced_count:,}" if self.replaced_count else ""
            yield (
                f"Loaded {counted(self.new_count, 'new round')}{replaced}, "
                f"with {counted(self.valid_count, 'valid word')}."
            )
        if self.empty_count:
            yield (
                f"Took {counted(self.empty_count, 'round')} as played with nothing found, a miss "
                f'of every study word. To take one back, write "{NOT_PLAYED}" and add --replace.'
            )
        if self.removed_count:
            yield f"Removed {counted(self.removed_count, 'round')} as not played."
        if self.rejected:
            counts = ", ".join(f"{count:,} {why}" for why, count in sorted(self.rejected.items()))
            yield f"Entries that do not count: {counts}. study_entries_v1 lists them."
        if self.repeated_count:
            yield f"Passed over {counted(self.repeated_count, 'round')} already loaded."
        if self.replayed:
            yield replays.warning(self.replayed)
        for name in self.unfitted_studies:
            yield f'The fit of "{name}" was out of date and is removed: run `wordwh study fit`.'


def store_rounds(
    warehouse: Warehouse, rounds: Sequence[Round], *, replace: bool, skip_replays: bool
) -> Outcome:
    """Player and board identify a round, so loading it again from any file adds nothing."""
    with warehouse.transaction():
        stored = _stored_plays(warehouse)
        removed = _removed(rounds, stored, replace)
        rounds = [each for each in rounds if each.is_played]
        judged = list(zip(rounds, _judged(warehouse, rounds), strict=True))
        first_plays, replayed = _without_replays(judged, stored)
        if replayed and not skip_replays:
            raise replays.refusal(replayed)
        kept = [
            (played, entries)
            for played, entries in _distinct(first_plays)
            if played.key not in stored or _updates(played, entries, stored[played.key], replace)
        ]
        replaced = sum(played.key in stored for played, _ in kept)
        repeated = len(first_plays) - len(kept)
        outcome = Outcome(len(kept) - replaced, repeated, replaced, len(removed), replayed=replayed)
        outcome.empty_count = sum(not _finds(entries) for _, entries in kept)
        _write(warehouse, [*kept, *((each, []) for each in removed)], outcome, replace)
    return outcome


def _removed(rounds: Sequence[Round], stored: dict[Key, Play], replace: bool) -> list[Round]:
    """The loaded rounds that a file now says were not played."""
    absences = {each.key: each for each in rounds if not each.is_played}
    for each in rounds:
        if each.is_played and each.key in absences:
            raise UserError(
                f"{absences[each.key].source.origin} and {each.source.origin} disagree on whether "
                f"{each} was played. Correct one of them."
            )
    removed = [each for key, each in absences.items() if key in stored]
    if removed and not replace:
        raise UserError(
            f"{removed[0].source.origin} says that {removed[0]} was not played, but it is loaded. "
            "If this file is right, add --replace."
        )
    return removed


def _without_replays(
    arrived: Sequence[Judged], stored: dict[Key, Play]
) -> tuple[list[Judged], list[Round]]:
    """The first plays, and the rounds from a player's page that repeat an earlier play."""
    first_plays, replayed = [], []
    earliest: dict[Key, Play] = {}
    for played, entries in sorted(arrived, key=lambda it: it[0].ended_at_utc or datetime.max):
        play, old = _play(played, entries), stored.get(played.key)
        is_replay = is_earlier(earliest.setdefault(played.key, play), play)
        if old and played.is_from_page and not is_earlier(play, old):
            differs = is_earlier(old, play) or _difference(old.finds, play.finds) is not None
            is_replay |= differs and are_separate(old, play)
        if is_replay:
            replayed.append(played)
        else:
            first_plays.append((played, entries))
    return first_plays, replayed


def _distinct(arrived: Iterable[Judged]) -> list[Judged]:
    """Each round once. Of several copies, the one with times for the most words is kept."""
    best: dict[Key, Judged] = {}
    for played, entries in arrived:
        other, other_entries = best.setdefault(played.key, (played, entries))
        if difference := _difference(_finds(other_entries), _finds(entries)):
            raise UserError(
                f"{other.source.origin} and {played.source.origin} disagree on {played}: "
                f"{difference}. Leave out one of them: if it was played twice, the later one."
            )
        if _timed_count(_finds(entries)) > _timed_count(_finds(other_entries)):
            best[played.key] = played, entries
    return list(best.values())


def _updates(played: Round, entries: Sequence[Entry], old: Play, replace: bool) -> bool:
    """Whether a round that is loaded already is now corrected, or has gained times."""
    new = _play(played, entries)
    if is_earlier(new, old):
        if not replace:
            raise UserError(
                f"{played.source.origin} has a play of {played} from {new.ended_at_utc} UTC, and "
                f"the loaded one is from {old.ended_at_utc}. Only the first counts: if the "
                "player confirms that this is it, add --replace."
            )
        return True
    if (difference := _difference(old.finds, new.finds)) and not replace:
        raise UserError(
            f"{played.source.origin} has {played}, which is loaded already and differs: "
            f"{difference}. If the round was played twice, only the first play counts: leave this "
            "one out. To correct a mistake in typing it, add --replace."
        )
    # A correction by hand keeps what the player's page recorded.
    played.ended_at_utc = played.ended_at_utc or old.ended_at_utc
    played.reveal_count = old.reveal_count if played.reveal_count is None else played.reveal_count
    return difference is not None or _timed_count(new.finds) > _timed_count(old.finds)


def _judged(warehouse: Warehouse, rounds: Sequence[Round]) -> list[list[Entry]]:
    studies = {played.study for played in rounds}
    editions = {it: find_edition(warehouse, it.edition, it.list_name).edition for it in studies}
    typed = {text for played in rounds for text in played.seconds}
    meant = {study: _listed_words(warehouse, study, typed) for study in studies}
    for played in rounds:
        times, played.seconds = played.seconds, {}
        stored = editions[played.study].spelling.stored
        for text, seconds in times.items():
            played.add(meant[played.study].get(text) or stored(text), seconds)
    listed = {study: set(words.values()) for study, words in meant.items()}
    return [_entries(played, editions[played.study], listed[played.study]) for played in rounds]


def _listed_words(warehouse: Warehouse, study: Study, typed: Iterable[str]) -> dict[str, str]:
    """The list's word for each text that has one.

    Words with the same letters are one find: the study's word among them, or else the first.
    """
    query = "select word from _store.study_words where study_name = $name"
    studied = set(warehouse.column(query, name=study.study_name))
    held = words_with_letters_of(warehouse, study.list_name, typed)
    return {text: max(words, key=studied.__contains__) for text, words in held.items() if words}


def _entries(played: Round, edition: Edition, listed: set[str]) -> list[Entry]:
    board = parse_board(played.board.board, edition)
    letters = edition.spelling.letters
    traced = {word for word in played.seconds if next(paths_of(letters(word), board), None)}
    count = len(played.seconds)
    seems_wrong_board = count >= WRONG_BOARD_MIN_WORDS and 5 * len(traced) < count
    if seems_wrong_board and not played.is_board_confirmed:
        raise UserError(
            f"{played.source.origin}: only {len(traced)} of the {count} words of {played} are on "
            f"its board, {board}. Check the player and round. If they are right, say so by "
            "putting those tiles in a column named board."
        )
    entries = []
    for word, seconds in played.seconds.items():
        faults = {
            "too short": len(word) < edition.min_length,
            "not in the list": word not in listed,
            "not on the board": word not in traced,
        }
        verdict = next((fault for fault, applies in faults.items() if applies), VALID)
        points = edition.points(len(word)) if verdict == VALID else 0
        entries.append(Entry(*played.key, word, seconds, verdict, points))
    # A remark such as "absent" or "n/a" must not become a miss of every study word.
    if not played.is_play_confirmed and not _finds(entries):
        among = f" ({some_of(list(played.seconds), 5)})" if played.seconds else ""
        raise UserError(
            f"{played.source.origin}: {played} has no valid word{among}. If it was not played, "
            f'empty the cell or write "{NOT_PLAYED}". If it was, add a space and a dash.'
        )
    return entries


def _finds(entries: Sequence[Entry]) -> Finds:
    return {entry.word: entry.seconds for entry in entries if entry.verdict == VALID}


def _play(played: Round, entries: Sequence[Entry]) -> Play:
    return Play(_finds(entries), played.seconds, played.ended_at_utc, played.reveal_count)


def _timed_count(finds: Finds) -> int:
    return sum(seconds is not None for seconds in finds.values())


def _difference(old: Finds, new: Finds) -> str | None:
    if only_one := sorted(old.keys() ^ new.keys()):
        return f"only one has {some_of(only_one, 5)}"
    for word, seconds in new.items():
        before = old[word]
        if seconds is not None and before is not None and abs(seconds - before) > SAME_TIME_SECONDS:
            return f"{word} is at {before:g} seconds in one and {seconds:g} in the other"
    return None


def _stored_plays(warehouse: Warehouse) -> dict[Key, Play]:
    plays: dict[Key, Play] = {}
    for it in warehouse.rows(sql_file("study/loaded_entries")):
        key = it.study_name, it.board_number, it.player
        play = plays.setdefault(key, Play({}, {}, it.ended_at_utc, it.reveal_count))
        if it.word is not None:
            play.seconds[it.word] = it.seconds
        if it.verdict == VALID:
            play.finds[it.word] = it.seconds
    return plays


def _write(warehouse: Warehouse, kept: Sequence[Judged], outcome: Outcome, replace: bool) -> None:
    """One load for each file and study that brings something new."""
    if not kept:
        return
    loads = {
        (source, name): record_load(
            warehouse,
            command="ingest observations",
            target=name,
            source=source.origin,
            sha256=source.sha256,
            parameters={"replace": replace},
        )
        for source, name in dict.fromkeys((it.source, it.study.study_name) for it, _ in kept)
    }
    names, boards, players = zip(*(played.key for played, _ in kept), strict=True)
    keys = {"study_name": names, "board_number": boards, "player": players}
    with warehouse.staged("_arrived", keys):
        warehouse.execute(sql_file("study/delete_arrived_rounds"))
        warehouse.execute(sql_file("study/delete_arrived_entries"))
        warehouse.execute(sql_file("study/delete_arrived_page_rounds"))
    rounds = [
        Played(*it.key, loads[it.source, it.study.study_name]) for it, _ in kept if it.is_played
    ]
    insert_tuples(warehouse, "study_played", rounds)
    recorded = [
        PageRound(*it.key, it.ended_at_utc, it.reveal_count) for it, _ in kept if it.is_played
    ]
    recorded = [it for it in recorded if it.ended_at_utc or it.reveal_count is not None]
    insert_tuples(warehouse, "study_page_rounds", recorded)
    entries = [entry for _, these in kept for entry in these]
    insert_tuples(warehouse, "study_entries", entries)
    outcome.rejected.update(entry.verdict for entry in entries if entry.verdict != VALID)
    outcome.valid_count = len(entries) - outcome.rejected.total()
    outcome.unfitted_studies = [name for name in sorted(set(names)) if drop_fit(warehouse, name)]
