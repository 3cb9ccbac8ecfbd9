"""Played games: time and memory for a large group's year, and for ten times that."""

import csv
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from measure import ask, show, wordwh

from wordwh.bundled import DATA_FOLDER
from wordwh.wordle.played.games import Game, date_of, guessed_game, number_of

PLAYER_COUNTS = (50, 500)
PUZZLES = range(1000, 1365)
REMARKS_A_GAME = 2
SQUARES = str.maketrans("byg", "⬛🟨🟩")


class Played(NamedTuple):
    player: str
    game: Game


def made_up_games(player_count: int, answers: dict[int, str], words: list[str]) -> list[Played]:
    """Every player plays every day. The guesses are random, and the scores like a crowd's."""
    draws, played = random.Random(0), []
    for number, answer in answers.items():
        for player in range(player_count):
            [score] = draws.choices(range(1, 8), (1, 5, 23, 33, 23, 12, 3))
            misses = [it for it in draws.sample(words, 7) if it != answer][: score - 1]
            game = guessed_game(date_of(number), [*misses, answer][:6], answer, None, False)
            played.append(Played(f"Player {player}", game))
    return played


def messages(played: list[Played]) -> Iterator[tuple[str, str, str]]:
    for player, game in played:
        grid = "\n".join(game.clues).translate(SQUARES)
        stamp = f"{game.puzzle_date:%d/%m/%Y}, 07:15"
        yield stamp, player, f"Wordle {number_of(game.puzzle_date):,} {game.result}\n\n{grid}"
        yield from [(stamp, player, "That was a hard one, and I had no coffee")] * REMARKS_A_GAME


def write_csv(path: Path, header: list[str], rows: object) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def write_chat(path: Path, played: list[Played]) -> Path:
    lines = (f"{stamp} - {sender}: {text}\n" for stamp, sender, text in messages(played))
    path.write_text("".join(lines), encoding="utf-8")
    return path


def measure(folder: Path, player_count: int) -> None:
    words = (DATA_FOLDER / "wordle_answers.txt").read_text(encoding="utf-8").split()
    answers = dict(zip(PUZZLES, random.Random(0).sample(words, len(PUZZLES)), strict=True))
    played = made_up_games(player_count, answers, words)
    log = ((who, it.puzzle_date, it.answer, " ".join(it.guesses)) for who, it in played)
    files = {
        "a table of messages": write_csv(
            folder / "messages.csv", ["date", "author", "content"], messages(played)
        ),
        "a log": write_csv(folder / "log.csv", ["player", "date", "answer", "guesses"], log),
        "a chat": write_chat(folder / "chat.txt", played[:-player_count]),
    }

    def timed(label: str, *arguments: object) -> None:
        took = wordwh(db, *arguments)
        show(f"  {label}", f"{took.seconds:.1f} s, {took.megabytes:.0f} MB")

    show(f"{player_count} players", f"{len(played):,} games")
    for number, (label, file) in enumerate(files.items()):
        db = folder / f"{player_count}-{number}.duckdb"
        timed(
            f"ingest games, {label} of {file.stat().st_size / 1e6:.1f} MB", "ingest", "games", file
        )
    timed(
        "the chat again, a day longer", "ingest", "games", write_chat(folder / "chat.txt", played)
    )
    assert ask(db, "select count(*) from wordle_games_v1") == (len(played),)
    days = ((date_of(number), answer) for number, answer in answers.items())
    wordwh(db, "ingest", "history", write_csv(folder / "history.csv", ["date", "answer"], days))
    wordwh(db, "wordle", "par")
    timed("wordle stats", "wordle", "stats")
    timed("wordle stats --player", "wordle", "stats", "--player", "Player 7")
    timed("players merge", "players", "merge", "Player 1", "--into", "Player 2")
    timed("check", "check")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        for count in PLAYER_COUNTS:
            measure(Path(name), count)
