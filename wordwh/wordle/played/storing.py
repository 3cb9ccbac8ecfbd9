"""Storing games. A player has one game a day, and the first account of it stands."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from wordwh.errors import UserError, some_of
from wordwh.mentions import command, flag
from wordwh.output.rows import Rows, typed_rows
from wordwh.players.names import DEFAULT_PLAYER, name_key, player_name
from wordwh.players.stored import enrolled
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job
from wordwh.warehouse.provenance import record_load
from wordwh.wordle.daily_histories import mark_daily_histories
from wordwh.wordle.played.doubts import answer_notes
from wordwh.wordle.played.games import Game, clash_of
from wordwh.wordle.played.limits import first_notes
from wordwh.wordle.played.message_tables import ONESELF
from wordwh.wordle.played.reading import Reading
from wordwh.wordle.played.stored import Key, stored_games, write_games

_COUNTS = ("added_count", "known_count", "left_out_count", "completed_count")


class Load(NamedTuple):
    """What loads_v1 records of one file, and its games. It never names a player."""

    source: str
    sha256: str
    readings: list[Reading]
    parameters: dict[str, Any]


class _Played(NamedTuple):
    reading: Reading
    line: int
    name: str
    game: Game


def store_games(job: Job, loads: Sequence[Load], player: str | None) -> Rows:
    """A row of counts for each player. `player` has the games for which a file names no one."""
    ledger = _Ledger(player)
    played = [ledger.attributed(load.readings) for load in loads]
    if not any(played):
        raise UserError("\n".join(["no game could be stored.", *first_notes(ledger.left_out)]))
    with job.writing(create=True) as warehouse, warehouse.transaction():
        mark_daily_histories(warehouse)  # An earlier version's histories have no mark.
        for load, games in zip(loads, played, strict=True):
            ledger.add(warehouse, load, games)
        notes = [*ledger.notes(), *answer_notes(warehouse, ledger.load_numbers)]
    rows = [
        (it, *(counts[name] for name in _COUNTS)) for it, counts in sorted(ledger.counts.items())
    ]
    return typed_rows({"player": str} | dict.fromkeys(_COUNTS, int), rows, *notes)


class _Ledger:
    """What became of each entry."""

    def __init__(self, player: str | None) -> None:
        self.player = player
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)
        self.left_out: list[str] = []
        self.load_numbers: list[int] = []
        self.faults_by_name: Counter[str] = Counter()
        self.unnamed_count = 0
        self.own_clash_count = 0  # Between two games of a file that has one player.

    def attributed(self, readings: Sequence[Reading]) -> list[_Played]:
        """The possible games, each with a name."""
        played = []
        for reading in readings:
            names = {it: _name_or_none(it) for it in {entry.player for entry in reading.entries}}
            # Among named senders, a message with none may be anyone's.
            fallback = self.player or (None if any(names.values()) else DEFAULT_PLAYER)
            for line, sender, game, fault in reading.entries:
                if sender == ONESELF:
                    name: str | None = self.player or DEFAULT_PLAYER
                else:
                    name = fallback if sender is None else names[sender]
                if game and name:
                    played.append(_Played(reading, line, name, game))
                    self.unnamed_count += not names[sender]
                    continue
                why = f"it has no sender. If it is yours, give your name with {flag('--player')}"
                why = "its sender's name is blank or too long" if sender else why
                self.left_out.append(f"Left out {_place(reading, line)}: {fault or why}.")
                self.faults_by_name[name or ""] += 1
        return played

    def add(self, warehouse: Warehouse, load: Load, played: list[_Played]) -> None:
        players = enrolled(warehouse, (it.name for it in played))
        stored = stored_games(warehouse, [(players[it.name], it.game.puzzle_date) for it in played])
        changed: dict[Key, Game] = {}
        for reading, line, name, game in played:
            player = players[name]
            key = (player, game.puzzle_date)
            first = changed.get(key) or stored.get(key)
            if first is None:
                changed[key], outcome = game, "added_count"
            elif not first.agrees_with(game):
                clash = clash_of(player, first, game)
                self.left_out.append(f"Left out {_place(reading, line)}: {clash}.")
                outcome = "left_out_count"
                self.own_clash_count += key in changed and len(players) == 1
            elif (fuller := first.completed_by(game)) != first:
                changed[key], outcome = fuller, "completed_count"
            else:
                outcome = "known_count"
            self.counts[player][outcome] += 1
        by_key = {name_key(name): player for name, player in players.items()}
        for name in [it for it in self.faults_by_name if name_key(it) in by_key]:
            self.counts[by_key[name_key(name)]]["left_out_count"] += self.faults_by_name.pop(name)
        if changed:
            load_number = record_load(
                warehouse,
                command="ingest games",
                target="games",
                source=load.source,
                sha256=load.sha256,
                parameters=load.parameters,
            )
            write_games(warehouse, changed, load_number)
            self.load_numbers.append(load_number)

    def notes(self) -> list[str]:
        total = sum(self.counts.values(), Counter[str]())
        added = {f'"{it}"': n for it, counts in self.counts.items() if (n := counts["added_count"])}
        each = [f"{count:,} for {name}" for name, count in sorted(added.items())]
        whose = f" for {next(iter(added))}" if len(added) == 1 else f": {some_of(each)}"
        summary = [
            f"Added {counted(total['added_count'], 'game')}{whose}." if added else "No game is new."
        ]
        if count := total["completed_count"]:
            summary.append(f"Filled in more of {counted(count, 'game')}.")
        if count := total["known_count"]:
            summary.append(f"{count:,} {'was' if count == 1 else 'were'} stored already.")
        if self.left_out:
            summary.append(f"Left out {len(self.left_out):,}.")
        notes = [*first_notes(self.left_out), " ".join(summary)]
        if self.unnamed_count > 4 and self.own_clash_count > self.unnamed_count / 4:
            notes.append(
                "So many days have several results that these may be several people's. If so, drop "
                "the player, and load the messages as a table with the columns sender and text."
            )
        if self.unnamed_count and self.player is None:
            notes.append(
                f'Games that name no one went to the player "{DEFAULT_PLAYER}". Name another with '
                f"{flag('--player')}, or run {command('players rename', DEFAULT_PLAYER, 'NAME')}."
            )
        elif self.player is not None and not self.unnamed_count:
            notes.append(
                f'Each game names its own player, so the name "{self.player}" was not used.'
            )
        return notes


def _name_or_none(sender: str | None) -> str | None:
    try:
        return player_name(sender or "")
    except UserError:
        return None


def _place(reading: Reading, line: int) -> str:
    return f"{reading.origin}, {reading.unit} {line}" if line else reading.origin
