"""The few results that `build` shows."""

from wordwh.quoting import literal
from wordwh.text import counted, with_error
from wordwh.warehouse.connection import Warehouse


def headlines(warehouse: Warehouse, run_name: str, wordle_list: str) -> list[str]:
    [run] = warehouse.rows("select * from runs_v1 where run_name = $run", run=run_name)
    [(row_count, seen_count)] = warehouse.rows(
        "select coalesce(sum(hit_count), 0), count(*) filter (hit_count > 0)"
        " from board_probability_v1 where run_name = $run",
        run=run_name,
    )
    top = warehouse.rows(
        "select * from board_probability_v1 where run_name = $run and hit_count > 0"
        " order by hit_count desc, word limit 3",
        run=run_name,
    )
    frontier = warehouse.column(
        "select word from opportunity_v1 where run_name = $run and is_frontier"
        " order by opportunity desc, word",
        run=run_name,
    )
    letters = warehouse.rows(
        "select * from letter_frequency_v1 where list_name = $list"
        " order by word_count desc limit 5",
        list=wordle_list,
    )
    openers = warehouse.rows(
        "select * from opener_information_v1 where list_name = $list"
        " order by entropy_bits desc, word limit 3",
        list=wordle_list,
    )
    return [
        f"Boggle: {counted(run.board_count, 'board')} with {run.list_name}, seed {run.seed}",
        f"  {counted(row_count, 'board/word row')}, {counted(seen_count, 'different word')}",
        f"  {with_error(run.mean_words, run.mean_words_std_error)} words and "
        f"{with_error(run.mean_points, run.mean_points_std_error)} points a board "
        "(mean ± standard error)",
        *(
            f"  {it.word} is on {counted(it.hit_count, 'board')}: {it.probability:.1%} "
            f"(95% interval {it.wilson_low:.1%} to {it.wilson_high:.1%})"
            for it in top
        ),
        f"  Common on the board, rare in the language: {', '.join(frontier) or 'none yet'}",
        "Wordle",
        "  In most answers: " + ", ".join(f"{it.letter} {it.word_share:.0%}" for it in letters),
        "  Most informative openers: "
        + ", ".join(f"{it.word} {it.entropy_bits:.3f} bits" for it in openers),
    ]


def queries_to_try(run_name: str) -> list[str]:
    run = f"run_name = {literal(run_name)}"
    return [
        f"select word, probability from board_probability_v1 where {run} and length >= 5"
        " order by probability desc limit 10",
        f"select board, word_count, points from boards_v1 where {run} order by points desc limit 5",
        "select position, letter, word_count from letter_position_v1 where list_name = 'wordle'"
        " and rank_in_position = 1 order by position",
    ]
