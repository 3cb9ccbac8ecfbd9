"""All that the views say about a word, one fact to a row."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from duckdb import DuckDBPyRelation

from wordwh.lists.names import chosen_run
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.definitions import installed

_IN_RUNS = "word = $word and run_name = coalesce($run, run_name)"
_IN_LISTS = """word = $word
    and ($run is null or list_name in (select list_name from runs_v1 where run_name = $run))"""

# By the view that it needs, a query for: source, fact, value, low, high, note.
_FACTS = {
    "words_v1": f"""
        select 'list ' || list_name, 'zipf', zipf, null, null, case
            when is_unlisted then 'in the list; unlisted by wordfreq'
            when not is_unlisted then 'in the list'
            else 'in the list; scores not loaded' end
        from words_v1 where {_IN_LISTS} order by list_name""",
    "opportunity_v1": f"""
        select 'run ' || run_name,
            unnest(['probability', 'points', 'opportunity']),
            unnest([probability, points, opportunity]),
            unnest([wilson_low, null, opportunity_low]),
            unnest([wilson_high, null, opportunity_high]),
            unnest([
                format('on {{:,}} of {{:,}} boards; 95% interval', hit_count, board_count),
                format('{{}} letters', length),
                'points a board' || if(is_frontier, '; on the frontier', '')
            ])
        from (select * from opportunity_v1 order by run_name)
        join (select run_name, word, board_count, wilson_low, wilson_high from board_probability_v1)
            using (run_name, word)
        where {_IN_RUNS}""",
    "word_ranks_v1": f"""
        select 'run ' || run_name, 'rank', null, best_rank, worst_rank, 'by probability; 95% range'
        from word_ranks_v1 where {_IN_RUNS}""",
    "planted_probability_v1": f"""
        select format('estimate {{}}, {{}}', list_name, edition), 'probability', probability,
            if(probability is null, null, greatest(0, probability - 1.96 * std_error)),
            if(probability is null, null, least(1, probability + 1.96 * std_error)),
            coalesce('impossible: ' || why_impossible, 'planted; 95% interval')
        from planted_probability_v1 where {_IN_LISTS} order by list_name, edition""",
    "opener_rating_v1": f"""
        select 'as a first guess in ' || list_name, 'rating', rating, null, null, format(
            '{{}}; rank {{:,}} among answers', if(is_answer, 'an answer', 'a guess'),
            rank_among_answers
        )
        from opener_rating_v1
        where {_IN_LISTS} and method = 'arithmetic' and list_name = $answers""",
    "opener_information_v1": f"""
        select 'as a first guess in ' || list_name, 'bits', entropy_bits, null, null,
            format('leaves {{:.1f}} answers on average', expected_remaining)
        from opener_information_v1 where {_IN_LISTS} order by list_name""",
    "strategies_v1": f"""
        select 'as a first guess in ' || list_name, 'mean guesses', mean_guesses, null, null,
            'best found, ' || mode || ' mode'
        from (select *, opener as word from strategies_v1) where {_IN_LISTS} order by all""",
    "word_prevalence_v1": """
        select 'prevalence norms', 'share_known', share_known, null, null, 'of the people asked'
        from word_prevalence_v1 where word = $word""",
}
_COLUMNS = {
    "word": str,
    "source": str,
    "fact": str,
    "value": float,
    "low": float,
    "high": float,
    "note": str,
}


def word_rows(
    warehouse: Warehouse, words: Sequence[str], run_name: str | None
) -> tuple[DuckDBPyRelation, list[str]]:
    """The facts, and notes on what is not known."""
    if run_name is not None:
        chosen_run(warehouse, run_name)
    present = installed(warehouse)
    rows, notes = [], []
    for word in dict.fromkeys(words):
        facts = [
            fact
            for view, sql in _FACTS.items()
            if view in present
            for fact in _facts(warehouse, sql, word, run_name)
        ]
        sources = list(dict.fromkeys(fact[0] for fact in facts))
        rows += [(word, *fact) for fact in sorted(facts, key=lambda it: sources.index(it[0]))]
        notes += _gaps(warehouse, word, run_name, is_known=bool(facts))
    return warehouse.relation_of_rows(_COLUMNS, rows), notes


def word_lines(rows: DuckDBPyRelation) -> Iterator[str]:
    """The same facts under headings, to fit a terminal."""
    for (word, source), facts in groupby(rows.fetchall(), key=lambda row: row[:2]):
        yield f"{word}, {source}"
        for _, _, fact, value, low, high, note in facts:
            span = "" if low is None else f"{_short(low)} to {_short(high)}"
            amount = (span or "NULL") if value is None else _short(value) + (span and f" ({span})")
            yield f"  {fact:<13}{amount:<27} {note}"


def _short(number: float) -> str:
    return (
        f"{number:,.0f}" if number >= 1000 else f"{number:.4g}" if number >= 1 else f"{number:.3g}"
    )


def _facts(warehouse: Warehouse, sql: str, word: str, run: str | None) -> list[tuple[object, ...]]:
    parameters = {"word": word, "run": run} if "$run" in sql else {"word": word}
    if "$answers" not in sql:
        return warehouse.relation(sql, **parameters).fetchall()
    # Rating a whole dictionary is slow, and only a named list's filter reaches into the view.
    names = warehouse.column("select list_name from word_lists_v1 where kind = 'wordle_answers'")
    each = (warehouse.relation(sql, **parameters, answers=name) for name in sorted(names))
    return [fact for facts in each for fact in facts.fetchall()]


def _gaps(warehouse: Warehouse, word: str, run: str | None, *, is_known: bool) -> list[str]:
    if not is_known:
        where = "this run's list" if run else "any list"
        return [f"{word} is not in {where}. `wordwh estimate {word}` gives its chance on a board."]
    too_short = warehouse.rows(
        f"""select run_name, min_length
        from runs_v1 join editions_v1 using (edition) join words_v1 using (list_name)
        where {_IN_RUNS} and length < min_length order by run_name""",
        word=word,
        run=run,
    )
    return [
        f'{word} is below the {least}-letter minimum of run "{name}".' for name, least in too_short
    ]
