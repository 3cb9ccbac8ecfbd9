"""Commands that play and measure Wordle."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, get_type_hints

import typer

from wordwh.cli.options import Database, Output, RowFormat
from wordwh.cli.output import ALL_ROWS, chosen_format, note, progress, write_rows
from wordwh.errors import UserError
from wordwh.files import DEFAULT_WAREHOUSE
from wordwh.text import counted
from wordwh.wordle.engine.limits import DEFAULT_HARD_WIDTH, DEFAULT_WIDTH, MAX_WIDTH

if TYPE_CHECKING:
    from wordwh.warehouse.connection import Warehouse
    from wordwh.wordle.engine.advice import Remaining, Suggestion
    from wordwh.wordle.engine.clues import Turn
    from wordwh.wordle.lists import WordleList
    from wordwh.wordle.strategies import StrategyKey

app = typer.Typer()

SLOW_PAIR_COUNT = 100_000_000  # Below this a progress bar would only flash.

AnswerList = Annotated[
    str | None,
    typer.Option("--list", metavar="NAME", help="The list of answers; by default wordle."),
]
Hard = Annotated[
    bool,
    typer.Option("--hard", help="Hard mode: keep each green in place and use every letter found."),
]


@app.command("next")
def next_guess(
    typed: Annotated[
        list[str] | None,
        typer.Argument(metavar="GUESS=CLUE", help="The game so far.", show_default=False),
    ] = None,
    list_name: AnswerList = None,
    hard: Hard = False,
    candidates: Annotated[
        bool, typer.Option("--candidates", help="List the words that remain instead.")
    ] = False,
    top: Annotated[int, typer.Option(min=1, metavar="N", help="How many guesses to show.")] = 10,
    format: RowFormat = None,
    output: Output = None,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Rank the next guesses by the information that they give.

    A clue has g, y or b for each green, yellow or grey letter; or 2, 1, 0; or the squares that the
    game shares. If none of the top guesses could win, the best one that could comes last.

    Example: wordwh wordle next raise=bybbg
    """
    from wordwh.warehouse.opening import reading
    from wordwh.wordle.engine.advice import Suggestion, best_of, legal_in_hard_mode, remaining
    from wordwh.wordle.engine.clues import parse_turns
    from wordwh.wordle.lists import find_wordle_list

    with reading(db) as warehouse:
        words = find_wordle_list(warehouse, list_name)
        turns = parse_turns(typed or [], words.length)
        for guess in sorted({turn.guess for turn in turns}.difference(words.guesses)):
            note(f'"{guess}" is not a legal guess for this list. Its clue still counts.')
        left = remaining(turns, words.answers, words.guesses)
        note(_what_remains(left, turns, words))
        if candidates:
            rows = warehouse.relation("select unnest($words) as word", words=left.candidates)
        else:
            legal = legal_in_hard_mode(words.guesses, turns) if hard else words.guesses
            stored = [] if turns else _stored_suggestions(warehouse, words.name)
            best = best_of(stored or _rated(legal, left.candidates), top, words.answers)
            rows = warehouse.relation_of_rows(get_type_hints(Suggestion), best)
        write_rows(rows, format, output, max_rows=max(ALL_ROWS, len(words.guesses)))


def _what_remains(left: Remaining, turns: list[Turn], words: WordleList) -> str:
    if any(turn.is_win for turn in turns):
        return f"Solved: the answer is {left.candidates[0]}."
    others = len(left.other_guesses)
    if not left.answers:
        return (
            f'No answer in "{words.name}" fits, so the legal guesses were searched: '
            f"{counted(others, 'word remains', 'words remain')}."
        )
    sentence = (
        f"{counted(len(left.answers), 'answer remains', 'answers remain')}"
        f" of {len(words.answers):,}."
    )
    if turns and others:
        sentence += f" {counted(others, 'other legal guess fits', 'other legal guesses fit')} too."
    return sentence


def _stored_suggestions(warehouse: Warehouse, list_name: str) -> list[Suggestion]:
    from wordwh.wordle.engine.advice import Suggestion

    rows = warehouse.relation(
        "select word, is_answer, entropy_bits, expected_remaining, largest_group, group_count"
        " from opener_information_v1 where list_name = $name",
        name=list_name,
    )
    return [Suggestion(*row) for row in rows.fetchall()]


def _rated(guesses: list[str], candidates: list[str]) -> list[Suggestion]:
    from wordwh.wordle.engine.advice import rated

    if len(guesses) * len(candidates) < SLOW_PAIR_COUNT:
        return rated(guesses, candidates)
    with progress("Guesses", len(guesses)) as advance:
        return rated(guesses, candidates, advance)


@app.command()
def rate(
    list_name: AnswerList = None,
    format: RowFormat = None,
    output: Output = None,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Rate every legal first guess, into opener_information_v1, and show the best ten.

    Example: wordwh wordle rate
    """
    from wordwh.warehouse.opening import reading

    chosen_format(format, output)
    name = rate_openers(db, list_name)
    with reading(db) as warehouse:
        best = warehouse.relation(
            "select * exclude (list_name) from opener_information_v1 where list_name = $name"
            " order by entropy_bits desc, is_answer desc, word limit 10",
            name=name,
        )
        write_rows(best, format, output)


def rate_openers(db: Path, list_name: str | None = None) -> str:
    """Returns the list's name."""
    from wordwh.warehouse.opening import writing
    from wordwh.wordle.lists import find_wordle_list
    from wordwh.wordle.ratings import is_rated, store_ratings

    with writing(db) as warehouse:
        words = find_wordle_list(warehouse, list_name)
        if is_rated(warehouse, words.name):
            note(f'The openers of "{words.name}" are already rated. Nothing changed.')
            return words.name
        if len(words.guesses) * len(words.answers) < SLOW_PAIR_COUNT:
            store_ratings(warehouse, words)
        else:
            with progress("Openers", len(words.guesses)) as advance:
                store_ratings(warehouse, words, advance)
    note(
        f"Rated {counted(len(words.guesses), 'opener')} against the"
        f' {counted(len(words.answers), "answer")} of "{words.name}", into opener_information_v1.'
    )
    return words.name


@app.command()
def strategy(
    typed: Annotated[list[str], typer.Argument(metavar="OPENER", help="First guesses.")],
    list_name: AnswerList = None,
    hard: Hard = False,
    width: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MAX_WIDTH,
            metavar="N",
            help=f"Guesses to try at each position: by default {DEFAULT_WIDTH}, or "
            f"{DEFAULT_HARD_WIDTH} in hard mode. Wider is slower and never worse.",
        ),
    ] = None,
    format: RowFormat = None,
    output: Output = None,
    db: Database = DEFAULT_WAREHOUSE,
) -> None:
    """Search for the decision tree with the fewest total guesses within six turns.

    The best found is stored in strategies_v1 and strategy_steps_v1. It is not proven optimal.

    Example: wordwh wordle strategy saint crane raise
    """
    from wordwh.warehouse.opening import writing
    from wordwh.wordle.lists import find_wordle_list
    from wordwh.wordle.strategies import StrategyKey, checked_openers

    chosen_format(format, output)
    mode = "hard" if hard else "normal"
    width = width or (DEFAULT_HARD_WIDTH if hard else DEFAULT_WIDTH)
    with writing(db) as warehouse:
        words = find_wordle_list(warehouse, list_name)
        openers = checked_openers(typed, words)
        keys = [StrategyKey(words.name, opener, mode) for opener in openers]
        failures = [why for key in keys if (why := _search(warehouse, words, key, width))]
        found = warehouse.relation(
            "select * exclude (list_name) from strategies_v1 where list_name = $name"
            " and mode = $mode and list_contains($openers, opener) order by total_guesses, opener",
            name=words.name,
            mode=mode,
            openers=openers,
        )
        if len(failures) < len(openers):
            write_rows(found, format, output, max_rows=ALL_ROWS)
    if failures:
        raise UserError("\nAlso, ".join(failures))


def search_openers(db: Path, list_name: str, openers: Sequence[str]) -> None:
    """Store a normal-mode strategy for each of these that is a legal guess and has one."""
    from wordwh.warehouse.opening import writing
    from wordwh.wordle.lists import find_wordle_list
    from wordwh.wordle.strategies import StrategyKey

    with writing(db) as warehouse:
        words = find_wordle_list(warehouse, list_name)
        for opener in filter(words.guesses.__contains__, openers):
            key = StrategyKey(words.name, opener, "normal")
            if why := _search(warehouse, words, key, DEFAULT_WIDTH):
                note(f"Note: {why}")


def _search(warehouse: Warehouse, words: WordleList, key: StrategyKey, width: int) -> str | None:
    """Search and store, unless as wide a search is stored. Returns the dead end, if any."""
    from wordwh.wordle.strategies import store_strategy, stored_strategy

    before = stored_strategy(warehouse, key)
    if before and before.width >= width:
        note(f"{key.opener}: the best found at width {before.width:,} is stored. Nothing changed.")
        return None

    from wordwh.wordle.engine.strategy import DeadEnd, best_strategy

    with progress(f"Searching {key.opener}", len(words.answers)) as advance:
        games = best_strategy(
            key.opener,
            words.answers,
            words.guesses,
            width=width,
            hard=key.mode == "hard",
            advance=advance,
        )
    if isinstance(games, DeadEnd):
        return str(games)
    store_strategy(warehouse, words, key, width, games)
    was = f"; width {before.width:,} gave {before.total_guesses:,}" if before else ""
    note(f"{key.opener}: best found, {counted(sum(map(len, games)), 'guess', 'guesses')}{was}.")
    return None
