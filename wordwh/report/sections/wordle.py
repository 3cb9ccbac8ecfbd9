"""Wordle openers: letter position against information, and against whole games."""

import shlex
from collections.abc import Sequence

from wordwh.report.figures.wordle import rating_against_guesses, rating_against_information
from wordwh.report.findings import Export, Finding, Picture, Query, Rows, Scope, Section, ask
from wordwh.text import counted, listed
from wordwh.warehouse.connection import Warehouse
from wordwh.wordle.engine.limits import DEBATED_OPENERS, MAX_LENGTH

TITLE = "Wordle openers"


def section(warehouse: Warehouse, scope: Scope) -> Section:
    name = scope.list_name
    if name is None or not _is_playable(warehouse, name):
        return Section(
            TITLE,
            missing=[
                f"Openers need a list whose words have one length, of at most {MAX_LENGTH} "
                "letters: `wordwh ingest wordle`."
            ],
        )
    notable = ask(warehouse, "notable_openers", list=name, debated=DEBATED_OPENERS)
    strategies = ask(warehouse, "strategies", list=name)
    report = Section(TITLE)
    if verdict := _verdict(notable.rows, strategies.rows):
        title = f"{listed([word.upper() for word in DEBATED_OPENERS], 'or')}?"
        report.findings.append(Finding(title, verdict, [notable, strategies]))

    option = f"--list {shlex.quote(name)}"
    if notable.rows:
        report.findings.append(_information(notable, ask(warehouse, "openers", list=name)))
        report.exports.append(Export("opener_information_v1", name))
    else:
        report.missing.append(f"No opener is rated by information: `wordwh wordle rate {option}`.")

    if strategies.rows:
        report.findings.append(_games(strategies))
        report.exports.extend([Export("strategies_v1", name), Export("strategy_steps_v1", name)])
    if unplayed := _unplayed(notable.rows, strategies.rows):
        report.missing.append(
            f"No normal-mode strategy is stored for {listed(unplayed, 'or')}: "
            f"`wordwh wordle strategy {' '.join(unplayed)} {option}`."
        )
    return report


def _is_playable(warehouse: Warehouse, name: str) -> bool:
    lengths = warehouse.column(
        "select distinct length from words_v1 where list_name = $name", name=name
    )
    return len(lengths) == 1 and lengths[0] <= MAX_LENGTH


def _unplayed(notable: Rows, strategies: Rows) -> list[str]:
    """The openers to suggest a strategy for: the debated ones that have none.

    If none of those is legal here, the notable ones, until any strategy is stored.
    """
    played = {row.opener for row in strategies if row.mode == "normal"}
    words = [row.word for row in notable]
    wanted = [word for word in DEBATED_OPENERS if word in words] or ([] if played else words)
    return [word for word in wanted if word not in played]


def _verdict(notable: Rows, strategies: Rows) -> str | None:
    """Compares the debated openers by whole games if all have a strategy, else by first clue."""
    rivals = [row for row in notable if row.word in DEBATED_OPENERS]
    if len(rivals) < 2:
        return None
    by_bits = _leaders({row.word: row.entropy_bits for row in rivals})
    bits = listed([f"{row.word.upper()} {row.entropy_bits:.3f}" for row in rivals])
    by_rating = _leaders({row.word: row.rating for row in rivals})
    position = f"Letter position favours {_named(by_rating)}."
    absent = [word for word in DEBATED_OPENERS if word not in {row.word for row in rivals}]
    if absent:
        position += f" {_named(absent)} is not a legal guess here."
    games = [row for row in strategies if row.mode == "normal" and row.opener in DEBATED_OPENERS]
    if len(games) < len(rivals):
        return (
            f"Judged by the first clue alone, {_is_better(by_bits)}: in bits, {bits}. {position} "
            "Whole games may order them differently, and not every one has a strategy stored."
        )
    by_games = _leaders({row.opener: -row.total_guesses for row in games})
    means = listed([f"{row.opener.upper()} {row.mean_guesses:.3f}" for row in games])
    gap = games[-1].total_guesses - games[0].total_guesses
    return (
        f"Over whole games, {_is_better(by_games)}. The best normal-mode strategies found "
        f"average {means} guesses, so first and last are {counted(gap, 'guess', 'guesses')} apart "
        f"in {counted(games[0].answer_count, 'game')}. The first clue alone favours "
        f"{_named(by_bits)}: in bits, {bits}. {position}"
    )


def _information(notable: Query, every: Query) -> Finding:
    caption = (
        "Each dot is a legal first guess, measured exactly against every answer. Further right, "
        "its letters suit their positions better; higher up, its clue tells more."
    )
    figure = rating_against_information(every.rows, notable.rows)
    picture = Picture("wordle_information", figure, caption)
    title, text = "Letter position against information", _information_text(notable.rows)
    return Finding(title, text, [notable, every], picture, table=notable)


def _information_text(notable: Rows) -> str:
    best_rated, best_informed = min(notable, key=lambda row: row.rating_rank), notable[0]
    correlation = best_rated.overall_correlation
    guesses = counted(best_rated.overall_guess_count, "legal guess", "legal guesses")
    link = (
        f"Over the {guesses}, positional rating and information correlate at {correlation:.2f}."
        if correlation is not None
        else f"With {guesses}, rating or information does not vary, so they have no correlation."
    )
    if best_rated.information_rank == 1:
        return (
            f"{link} No guess beats {best_rated.word.upper()} on either: it rates "
            f"{best_rated.rating:.1f} and gives {best_rated.entropy_bits:.2f} bits."
        )
    return (
        f"{link} The best rated, {best_rated.word.upper()}"
        f"{_ties(best_rated.overall_best_rated_count)}, gives {best_rated.entropy_bits:.2f} bits, "
        f"rank {best_rated.information_rank:,}. The most informative, {best_informed.word.upper()}"
        f"{_ties(best_informed.overall_most_informative_count)}, gives "
        f"{best_informed.entropy_bits:.2f} bits and has rank {best_informed.rating_rank:,} "
        "by position. Ranks are among all legal guesses."
    )


def _games(strategies: Query) -> Finding:
    caption = (
        "Each mark is an opener with a stored strategy, played against every answer. "
        "Lower is better. The vertical axis does not start at zero."
    )
    picture = Picture("wordle_strategies", rating_against_guesses(strategies.rows), caption)
    title, text = "Letter position against whole games", _games_text(strategies.rows)
    return Finding(title, text, [strategies], picture, table=strategies)


def _games_text(strategies: Rows) -> str:
    sentences = []
    for mode in dict.fromkeys(row.mode for row in strategies):
        rows = [row for row in strategies if row.mode == mode]
        fastest = _leaders({row.opener: -row.total_guesses for row in rows})
        sentences.append(
            f"In {mode} mode, of {counted(len(rows), 'opener')} with a strategy, the lowest mean "
            f"is {rows[0].mean_guesses:.3f} guesses, from {_named(fastest)}."
        )
        best_rated = max(rows, key=lambda row: row.rating)
        if best_rated.opener not in fastest:
            sentences.append(
                f"{best_rated.opener.upper()} rates higher by position and needs "
                f"{best_rated.mean_guesses:.3f}."
            )
    return " ".join([*sentences, "These are the best trees found, not proven optima."])


def _leaders(scores: dict[str, float]) -> list[str]:
    return [word for word, score in scores.items() if score == max(scores.values())]


def _named(words: Sequence[str]) -> str:
    return listed([word.upper() for word in words])


def _is_better(words: Sequence[str]) -> str:
    return f"{_named(words)} {'is the better start' if len(words) == 1 else 'tie for best'}"


def _ties(count: int) -> str:
    return f" (tied with {counted(count - 1, 'other')})" if count > 1 else ""
