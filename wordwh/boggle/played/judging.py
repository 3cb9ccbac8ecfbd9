"""Judging rounds, each by its own list and edition, with the warehouse closed meanwhile."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from wordwh.boggle.editions import FoundEdition, find_edition
from wordwh.boggle.engine.board import Board, as_typed, parse_board
from wordwh.boggle.played.answers import Answers
from wordwh.boggle.played.rounds import JudgedRound, PlayedRound
from wordwh.boggle.played.verdicts import judged, listed_words
from wordwh.errors import UserError
from wordwh.lists.names import chosen_dictionary
from wordwh.lists.stored import list_words
from wordwh.mentions import flag
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job


@dataclass
class Referee:
    """All that judging by one list and edition needs from the warehouse."""

    list_name: str
    found: FoundEdition
    words: list[str]
    listed: dict[str, str]
    boards: dict[str, Board]  # By the text that was typed.
    _answers: dict[Board, dict[str, int]] = field(default_factory=dict)

    @cached_property
    def _solver(self) -> Answers:
        return Answers(self.words, self.found.edition)

    def judge(self, played: PlayedRound) -> JudgedRound:
        edition, board = self.found.edition, self.boards[played.board]
        if board not in self._answers:
            words, length = self._solver.on(board), edition.spelling.length
            self._answers[board] = {word: edition.points(length(word)) for word in words}
        return JudgedRound(
            replace(
                played,
                board=as_typed(board, edition),
                list_name=self.list_name,
                edition=edition.name,
            ),
            judged(played.typed, board, edition, self.listed, played.round_seconds),
            self._answers[board],
        )


def judge_rounds(
    job: Job, rounds: Sequence[PlayedRound]
) -> tuple[list[JudgedRound], list[Referee]]:
    by_rules: dict[tuple[str | None, str], list[PlayedRound]] = {}
    for played in rounds:
        by_rules.setdefault((played.list_name, played.edition), []).append(played)
    with job.reading() as warehouse:
        referees = {rules: _referee(warehouse, some) for rules, some in by_rules.items()}
    advance, results = job.progress("Rounds", len(rounds)), []
    for played in rounds:
        results.append(referees[played.list_name, played.edition].judge(played))
        advance(1)
    return results, list(referees.values())


def _referee(warehouse: Warehouse, rounds: Sequence[PlayedRound]) -> Referee:
    list_name = chosen_dictionary(warehouse, rounds[0].list_name)
    found = find_edition(warehouse, rounds[0].edition, list_name)
    edition, boards = found.edition, {}
    for played in rounds:
        try:
            if played.board not in boards:
                boards[played.board] = parse_board(played.board, edition)
        except UserError as error:
            raise UserError(": ".join(filter(None, [played.place, error.marked]))) from None
    grids = {(it.rows, it.columns) for it in boards.values()}
    for rows, columns in sorted(grids - {(edition.rows, edition.columns)}):
        warehouse.note(
            f'Boards of {rows}×{columns} are scored by the edition "{edition.name}", in which a '
            f"word needs {edition.min_length} letters. {flag('--edition')} chooses other rules."
        )
    texts = {text for played in rounds for text, _ in played.typed}
    listed = listed_words(warehouse, list_name, texts)
    return Referee(list_name, found, list_words(warehouse, list_name), listed, boards)
