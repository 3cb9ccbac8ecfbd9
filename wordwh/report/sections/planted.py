"""The probability of every word, the long ones above all."""

from functools import partial

from wordwh.files import sql_file
from wordwh.report.figures.boggle import probability_by_length
from wordwh.report.findings import Export, Finding, Picture, Query, Scope, Section, ask, bold
from wordwh.report.sections.boggle import one_in
from wordwh.text import counted
from wordwh.warehouse.connection import Warehouse

TITLE = "Every word's probability"


def section(warehouse: Warehouse, scope: Scope) -> Section:
    sql = sql_file("report/chosen_estimate")
    chosen = warehouse.row(sql, run=scope.run_name, list=scope.list_name)
    if chosen is None:
        return Section(TITLE, missing=["Words too rare to simulate need `wordwh estimate`."])
    query = partial(ask, warehouse, list=chosen.list_name, edition=chosen.edition)
    lengths = query("probability_by_length")
    longest = query("likeliest_long_words")
    findings = [_by_length(lengths)] if any(it.median for it in lengths.rows) else []
    missing = (
        [] if findings else [f"No word of {chosen.list_name} is possible in {chosen.edition}."]
    )
    if scope.run_name and not chosen.run_name:
        missing.append(f"The list and edition of {scope.run_name} have had no `wordwh estimate`.")
    return Section(
        f"{TITLE}: {chosen.list_name}, edition {chosen.edition}",
        findings + ([_long_words(longest)] if longest.rows else []),
        [Export("planted_probability_v1", list_name=chosen.list_name)],
        missing,
    )


def _by_length(lengths: Query) -> Finding:
    first = lengths.rows[0]
    shown = [it for it in lengths.rows if it.median]
    examples = dict.fromkeys([shown[0], shown[min(5, len(shown) - 1)]])
    medians = [f"{it.length}-letter word is on {one_in(it.median)}" for it in examples]
    text = (
        f"Of {counted(first.overall_word_count, 'word')} long enough to score, "
        f"{first.overall_possible_count:,} can be on a board, and {first.overall_rare_count:,} of "
        f"those ({first.overall_rare_share:.0%}) are on fewer than one board in a million. "
        f"The median {', and the median '.join(medians)}."
    )
    caption = "Above, the possible words of each length, on a log scale. Below, their share."
    picture = Picture("probability_by_length", probability_by_length(lengths.rows), caption)
    return Finding("Probability by length", text, [lengths], picture)


def _long_words(longest: Query) -> Finding:
    first, last = longest.rows[0], longest.rows[-1]
    text = (
        f"At {first.length} letters the highest estimate is for {bold(first.word)}, on "
        f"{one_in(first.probability)}."
    )
    if last is not first:
        text += f" At {last.length} it is for {bold(last.word)}, on {one_in(last.probability)}."
    text += " A word within two standard errors of a leader may truly be ahead of it."
    return Finding("The most likely long words", text, [longest], table=longest)
