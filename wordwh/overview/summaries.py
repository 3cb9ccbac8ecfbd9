"""What the warehouse holds, in rows and sentences."""

from duckdb import DuckDBPyRelation

from wordwh.text import counted, with_error
from wordwh.warehouse.catalog import Entry, columns_of, entries
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.definitions import installed

# One query for each view that lists a kind of stored thing.
_STATUS = {
    "word_lists_v1": """
        select 'list', list_name, word_count, 'words', concat_ws(', ', kind, language, if(
            list_name in (select list_name from words_v1 where is_unlisted is not null),
            'with wordfreq scores', 'no wordfreq scores'
        ))
        from word_lists_v1 order by list_name""",
    "runs_v1": """
        select 'run', run_name, board_count, 'boards', concat_ws(
            ', ', 'list ' || list_name, 'edition ' || edition,
            coalesce('seed ' || seed, 'ingested ' || origin), if(has_rows, null, 'totals only'),
            if(board_count < requested_board_count,
               format('interrupted on the way to {:,}', requested_board_count), null)
        )
        from runs_v1 order by run_name""",
    "planted_probability_v1": """
        select 'estimate', list_name, count(*) filter (is_possible), 'possible words',
            'edition ' || edition || ', seed ' || seed
        from planted_probability_v1 group by list_name, edition, seed order by all""",
    "opener_information_v1": """
        select 'opener ratings', list_name, count(*), 'guesses', 'by information'
        from opener_information_v1 group by list_name order by list_name""",
    "strategies_v1": """
        select 'strategies', list_name, count(*), 'openers',
            mode || ' mode: ' || string_agg(opener, ', ' order by opener)
        from strategies_v1 group by list_name, mode order by list_name, mode""",
    "word_prevalence_v1": """
        select 'norms', 'prevalence', count(*), 'words', 'Brysbaert et al. (2019)'
        from word_prevalence_v1 having count(*) > 0""",
    "studies_v1": """
        select 'study', study_name, player_count, if(is_synthetic, 'synthetic players', 'players'),
            format('{:,} of {:,} rounds played, {}', played_round_count, round_count,
                if(is_fitted, 'fitted', 'not fitted'))
        from studies_v1 order by study_name""",
}


def status_rows(warehouse: Warehouse) -> DuckDBPyRelation:
    """An older file is described as far as its views go."""
    present = installed(warehouse)
    rows = [row for view in _STATUS if view in present for row in warehouse.rows(_STATUS[view])]
    columns = {"kind": str, "name": str, "count": int, "unit": str, "detail": str}
    return warehouse.relation_of_rows(columns, rows)


def view_rows(warehouse: Warehouse) -> DuckDBPyRelation:
    rows = [(it.name, it.kind, _opening(it.description)) for it in entries(warehouse)]
    return warehouse.relation_of_rows({"name": str, "kind": str, "description": str}, rows)


def column_rows(warehouse: Warehouse, entry: Entry) -> DuckDBPyRelation:
    rows = [
        (column.name, column.type.lower(), column.name in entry.key, column.description)
        for column in columns_of(warehouse, entry)
    ]
    columns = {"column": str, "type": str, "is_key": bool, "description": str}
    return warehouse.relation_of_rows(columns, rows)


def run_sentence(warehouse: Warehouse, run_name: str) -> str:
    run = warehouse.rows("select * from runs_v1 where run_name = $name", name=run_name)[0]
    words = with_error(run.mean_words, run.mean_words_std_error)
    points = with_error(run.mean_points, run.mean_points_std_error)
    legend = " (mean ± standard error)" if run.board_count > 1 else ""
    return (
        f'Run "{run_name}" has {counted(run.board_count, "board")}, with {words} words and '
        f"{points} points a board{legend}."
    )


def estimate_sentences(warehouse: Warehouse, list_name: str, edition: str) -> list[str]:
    rows = "planted_probability_v1 where list_name = $list_name and edition = $edition"
    key = {"list_name": list_name, "edition": edition}
    [(word_count, possible, unknown, median, worst)] = warehouse.rows(
        f"""select count(*), count_if(is_possible), count(*) - count(probability),
            median(std_error / nullif(probability, 0)), max(std_error / nullif(probability, 0))
        from {rows}""",
        **key,
    )
    reasons = warehouse.rows(
        f"""select count(*), min(word), why_impossible from {rows} and not is_possible
        group by why_impossible order by 1 desc, 2 limit 5""",
        **key,
    )
    sentences = [f'{possible:,} of the {word_count:,} words of "{list_name}" are possible.']
    if median is not None:
        sentences.append(f"Relative standard error: median {median:.2%}, worst {worst:.2%}.")
    if unknown:
        sentences.append(f"No planting succeeded for {counted(unknown, 'word')}, left as NULL.")
    if reasons:
        sentences.append("The commonest reasons why a word is impossible (why_impossible has all):")
    return sentences + [f"{count:>9,}  {why}, as in {word}" for count, word, why in reasons]


def _opening(description: str) -> str:
    """The question that a description starts with."""
    question, mark, _ = description.partition("? ")
    return question + mark.strip()
