"""Designing a study and storing the design."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from typing import Any, NamedTuple

import numpy as np

from wordwh.boggle.editions import find_edition
from wordwh.boggle.runs import OUTDATED, is_outdated
from wordwh.errors import UserError
from wordwh.mentions import flag
from wordwh.study.engine import allocation
from wordwh.study.engine.allocation import ARMS
from wordwh.study.engine.trials import SITTINGS, Integers
from wordwh.study.pool import trace, turns
from wordwh.study.stored import Study, add_study, insert_tuples
from wordwh.study.words import Lists, WordChooser, WordRequest
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.provenance import checked_name

MAX_BOARDS = 5_000


@dataclass(frozen=True)
class Request:
    name: str
    words: WordRequest
    players: Sequence[str]
    seed: int
    round_count: int
    group_size: int
    round_seconds: int
    delay_days: int
    files: dict[str, str] = field(default_factory=dict)  # The SHA-256 of each file read.


class StudyWord(NamedTuple):
    pair_number: int
    arm: str
    word: str
    points: int
    probability: float
    mean_turns: float
    mean_paths: float
    prevalence: float | None
    zipf: float | None
    card_board: str
    card_path: list[int]


class StudyPlayer(NamedTuple):
    player_number: int
    player: str
    arm: str


class StudyBoard(NamedTuple):
    board_number: int
    sitting: str
    round_number: int
    board: str


class Seat(NamedTuple):
    board_number: int
    player: str


class BoardWord(NamedTuple):
    board_number: int
    word: str
    path_count: int
    path_turns: int
    path: list[int]


_TABLES = ("study_words", "study_players", "study_boards", "study_seats", "study_board_words")


def design_study(
    warehouse: Warehouse, request: Request, *, replace: bool
) -> tuple[bool, list[str]]:
    """Store the design. Returns whether that changed anything, and notes on the choice of words."""
    name, run_name = checked_name(request.name), request.words.run_name
    if (count := _board_count(request)) > MAX_BOARDS:
        raise UserError(
            f"this design needs {count:,} boards, and the limit is {MAX_BOARDS:,}. "
            f"Lower {flag('--rounds')}, or raise {flag('--group-size')}."
        )
    run = warehouse.rows("select * from runs_v1 where run_name = $run", run=run_name)[0]
    if is_outdated(warehouse, run_name):
        raise UserError(
            f'the run "{run_name}" was {OUTDATED}. Make it again with {flag("--replace")}, or '
            f"choose another with {flag('--run')}."
        )
    # Separate random streams, so that changing the words does not change players' lists or groups.
    word_rng, arm_rng, seat_rng = np.random.default_rng(request.seed).spawn(3)
    edition = find_edition(warehouse, run.edition, run.list_name).edition
    lists = WordChooser(warehouse, request.words, edition, request.seed).lists(word_rng)
    arms = allocation.randomised_arms(len(request.players), arm_rng)
    tables = _tables(request, lists, arms, seat_rng)
    study = Study(
        study_name=name,
        run_name=run_name,
        list_name=run.list_name,
        edition=run.edition,
        seed=request.seed,
        matched_on=lists.matched_on,
        round_seconds=request.round_seconds,
        delay_days=request.delay_days,
        is_synthetic=False,
        sha256=sha256(json.dumps(tables).encode()).hexdigest(),
    )
    parameters = asdict(request) | {"players": len(request.players)}
    load: Any = {"command": "study design", "source": f"run:{run_name}", "parameters": parameters}
    with warehouse.transaction():
        is_new = add_study(warehouse, study, replace=replace, **load) is not None
        if is_new:
            for table, rows in zip(_TABLES, tables, strict=True):
                insert_tuples(warehouse, table, rows, study_name=name)
    return is_new, lists.notes


def _board_count(request: Request) -> int:
    groups = allocation.group_count(len(request.players), request.group_size)
    return groups * request.round_count * len(SITTINGS)


def _tables(
    request: Request, lists: Lists, arms: Integers, rng: np.random.Generator
) -> list[Sequence[Any]]:
    """The rows of _TABLES."""
    words = [candidate.word for candidate in lists.matching.words]
    holds = lists.pool.holds(words)
    cards = allocation.example_boards(holds)
    is_free = np.asarray(holds.any(axis=1))
    is_free[cards] = False
    if is_free.sum() < _board_count(request):
        raise UserError(
            f"these words are too rare to fill {_board_count(request):,} boards. "
            f"Choose commoner words or more pairs, or lower {flag('--rounds')}."
        )
    boards: list[StudyBoard] = []
    seats, board_words = [], []
    for sitting in SITTINGS:
        rounds = allocation.seating(arms, request.round_count, request.group_size, rng)
        games = [(number, group) for number, groups in enumerate(rounds, 1) for group in groups]
        word_arms = np.arange(len(words)) % 2
        chosen = allocation.choose_boards(holds, word_arms, [g for _, g in games], is_free)
        for (round_number, group), index in zip(games, chosen, strict=True):
            number, board = len(boards) + 1, lists.pool.board(index)
            boards.append(StudyBoard(number, sitting, round_number, str(board)))
            seats += [Seat(number, request.players[player]) for player in group]
            for word in (words[column] for column in np.flatnonzero(holds[index])):
                path, path_count = trace(word, board, lists.pool.edition)
                shape = path_count, turns(path, board.columns), _from_one(path)
                board_words.append(BoardWord(number, word, *shape))
    players = [
        StudyPlayer(number, player, ARMS[arm])
        for number, (player, arm) in enumerate(zip(request.players, arms, strict=True), 1)
    ]
    return [_study_words(lists, cards), players, boards, seats, board_words]


def _study_words(lists: Lists, cards: Sequence[int]) -> list[StudyWord]:
    candidates = lists.matching.words
    return [
        StudyWord(
            pair_number=place // 2 + 1,
            arm=ARMS[place % 2],
            word=it.word,
            points=lists.pool.edition.points(lists.pool.edition.spelling.length(it.word)),
            probability=it.probability,
            mean_turns=it.mean_turns,
            mean_paths=it.mean_paths,
            prevalence=lists.facts[it.word].prevalence,
            zipf=it.zipf,
            card_board=str(board),
            card_path=_from_one(trace(it.word, board, lists.pool.edition)[0]),
        )
        for place, (it, board) in enumerate(
            zip(candidates, map(lists.pool.board, cards), strict=True)
        )
    ]


def _from_one(path: Sequence[int]) -> list[int]:
    return [cell + 1 for cell in path]
