"""Wordle openers: by whole games first, then by the shortcuts that people use to judge them."""

from typing import Any

from wordwh.lists.stored import list_spelling
from wordwh.mentions import command
from wordwh.output.charts.plan import Plan
from wordwh.report.figures.wordle import rating_against_information
from wordwh.report.findings import (
    Export,
    Finding,
    Picture,
    Query,
    Rows,
    Section,
    Table,
    bold,
    charted,
)
from wordwh.report.material import ORIGINAL_GAME, Material
from wordwh.text import counted, listed
from wordwh.wordle.engine.limits import DEBATED_OPENERS, INFORMATIVE_OPENERS, MAX_LENGTH

TITLE = "Wordle: the first word"
GAME_VIEWS = ("strategies_v2", "strategies_v1", "strategy_steps_v1")
MOST_SHOWN = 15
_NOT_TODAYS = (
    "Today's game accepts more guesses, and an editor picks its answers, so its figures differ. "
    f"For those, run {command('wordle best', today=True)}."
)


def section(material: Material) -> Section:
    name = material.scope.list_name
    if name is None or not _is_playable(material, name):
        if material.scope.is_list_named:  # The user asked for a list that is not a game's.
            return Section(TITLE)
        return Section(TITLE, [f"No Wordle list is loaded: {command('ingest wordle')}."])
    query = material.asking(list=name, debated=DEBATED_OPENERS, informative=INFORMATIVE_OPENERS)
    notable, games = query("notable_openers"), query("opener_losses", most=MOST_SHOWN)
    source = f"{material.list_source(name)}. Every answer is played, so there is no sample"
    game = ORIGINAL_GAME if material.is_original_game(name) else f'a game with the list "{name}"'
    played = {row.opener for row in games.rows if row.mode == "normal"}
    unplayed = [row.word for row in notable.rows if row.word not in played and row.is_rival]
    upper = list_spelling(material.warehouse, name).upper
    games = games.showing([it._replace(opener=upper(it.opener)) for it in games.rows])
    notable = notable.showing([it._replace(word=upper(it.word)) for it in notable.rows])
    parts: list[Finding | str] = []
    views: list[str] = []
    if games.rows:
        parts.append(_best_opener(games, source, game))
        views += GAME_VIEWS
    if notable.rows:
        parts.append(
            _information(notable, query("openers"), source, game, is_answer=not games.rows)
        )
        views.append("opener_information_v1")
    else:
        rate = command("wordle rate", list=name)
        parts.append(f"No first word is rated by information: {rate}.")
    if not games.rows:
        search = command("wordle best", list=name)
        parts.append(f"No search for the best first word is stored: {search}.")
    if unplayed:
        play = command("wordle strategy", *unplayed, list=name)
        parts.append(f"Whole games have not been played for {listed(unplayed, 'or')}: {play}.")
    return Section(TITLE, parts, [Export(view, name) for view in views])


def _is_playable(material: Material, name: str) -> bool:
    query = "select distinct length from words_v1 where list_name = $name"
    lengths = material.warehouse.column(query, name=name)
    return len(lengths) == 1 and lengths[0] <= MAX_LENGTH


def _best_opener(games: Query, source: str, game: str) -> Finding:
    mode = games.rows[0].mode
    rows = [it for it in games.rows if it.mode == mode]
    best = rows[0]
    tied = [bold(it.opener) for it in rows if not it.extra_guesses]
    leaders, verb = listed(tied), "need" if len(tied) > 1 else "needs"
    in_mode = " in hard mode" if mode == "hard" else ""
    verdict = (
        f"In {game}, {leaders} {verb} fewest guesses: {best.mean_guesses:.3f} a game "
        f"on average{in_mode}, with the best play found after it."
    )
    losses = [
        f"{it.opener} loses {100 * it.extra_guesses:.1f}"
        for it in rows
        if it.is_rival and it.extra_guesses
    ]
    paragraphs = [
        f"{verdict} {_how_sure(best)}",
        f"Of the words that are often recommended, {listed(losses)} guesses in every 100 games."
        if losses
        else "",
        _hard_mode([it for it in games.rows if it.mode != mode]),
        _NOT_TODAYS if game == ORIGINAL_GAME else "",
    ]
    weights = " Likelier answers count for more, by the list's weights." if best.is_weighted else ""
    standing = "proven best" if best.overall_is_proven_best else "the best found"
    labels = {"opener": "", "extra_per_100_games": "Extra guesses in 100 games"}
    return Finding(
        "wordle_strategies",
        "What is the best first word in Wordle?",
        paragraphs,
        [games],
        source,
        GAME_VIEWS,
        "For each first word, a search plans the next guess after every possible clue, always "
        "winning within six turns. Best found means that a better plan has not been ruled out: "
        f"{command('wordle best', prove=True)} settles that, for every legal first word.{weights}",
        Table(
            games.showing(rows),
            {
                "First word": lambda it: bold(it.opener),
                "Guesses a game": lambda it: f"{it.mean_guesses:.3f}",
                "Extra in 100 games": lambda it: f"{it.extra_per_100_games:.1f}",
                "Plan": lambda it: "proven best" if it.is_proven else "best found",
            },
        ),
        charted(
            rows,
            Plan("extra_per_100_games", "opener", kind="bar", labels=labels),
            f"What each first word loses to {best.opener}, with the best play found.",
            [f"For {game}."],
        ),
        answer=f"{leaders}, at {best.mean_guesses:.3f} guesses a game, is {standing} for {game}.",
    )


def _how_sure(best: Any) -> str:
    if best.overall_is_proven_best:
        return (
            f"It is proven that none of the {best.overall_guess_count:,} legal words does better."
        )
    return (
        f"That is the best of the {counted(best.overall_opener_count, 'first word')} whose games "
        "are stored, and is not proven to be the best of all."
    )


def _hard_mode(rows: Rows) -> str:
    if not rows:
        return ""
    return (
        f"In hard mode, where every hint must be used, {bold(rows[0].opener)} is the best "
        f"of the {counted(rows[0].overall_opener_count, 'word')} tried, at "
        f"{rows[0].mean_guesses:.3f}."
    )


def _information(
    notable: Query, every: Query, source: str, game: str, *, is_answer: bool
) -> Finding:
    rated, informed = min(notable.rows, key=lambda row: row.rating_rank), notable.rows[0]
    guesses = counted(rated.overall_guess_count, "legal guess", "legal guesses")
    paragraphs = [
        "There are two quick ways to judge a first word. Its information is how far its clue "
        "narrows the answers, in bits: each bit halves them. Its rating is how common its letters "
        "are in their places, out of 26.",
        f"In {game}, {bold(informed.word)}{_ties(informed.overall_most_informative_count)} "
        f"gives most information, {informed.entropy_bits:.2f} bits. "
        + (
            "No word has a higher rating either."
            if informed.rating_rank == 1
            else f"{bold(rated.word)}{_ties(rated.overall_best_rated_count)} has the "
            f"highest rating, and gives {rated.entropy_bits:.2f} bits, which ranks "
            f"{rated.information_rank:,} of the {guesses}."
        )
        + (
            f" The two measures have a correlation of {rated.overall_correlation:.2f}, where 1 "
            "would be perfect agreement."
            if rated.overall_correlation is not None
            else " One of the measures does not vary, so they have no correlation."
        )
        + " Neither looks past the first clue, so whole games can order the words differently.",
    ]
    return Finding(
        "wordle_information",
        "Which first word tells you most?",
        paragraphs,
        [every, notable],
        source,
        ["opener_information_v1", "opener_rating_v1"],
        "Information is the entropy of the clue, with every answer equally likely.",
        Table(
            notable,
            {
                "First word": lambda it: bold(it.word),
                "Bits": lambda it: f"{it.entropy_bits:.3f}",
                "Rank by bits": lambda it: f"{it.information_rank:,}",
                "Rating": lambda it: f"{it.rating:.1f}",
            },
        ),
        Picture(
            lambda: rating_against_information(every.rows, notable.rows, f"For {game}."),
            "Each dot is a legal first guess. Further right, its letters suit their places better; "
            "higher up, its clue tells more.",
        ),
        answer=f"{bold(informed.word)}, by its first clue alone, in {game}." if is_answer else "",
    )


def _ties(count: int) -> str:
    return f" (tied with {counted(count - 1, 'other')})" if count > 1 else ""
