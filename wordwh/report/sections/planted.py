"""The probability of every word, the long ones above all."""

from wordwh.bundled import sql_file
from wordwh.mentions import command
from wordwh.output.chances import on_boards, percent
from wordwh.output.charts.plan import Plan
from wordwh.report.findings import (
    Export,
    Finding,
    Query,
    Section,
    Table,
    bold,
    charted,
    ranged_chance,
)
from wordwh.report.material import Fresh, Material, dice
from wordwh.text import counted

TITLE = "Boggle: the rarest words"
VIEW = "planted_probability_v1"
_PLANTING = (
    "Most words are too rare to wait for, so each is planted on a random path while the other dice "
    "are rolled. Counting how often it then appears twice gives its chance, however small."
)


def section(material: Material) -> Section:
    scope, warehouse = material.scope, material.warehouse
    chosen = warehouse.row(
        sql_file("report/chosen_estimate"), run=scope.run_name, list=scope.named_list
    )
    if chosen is None:
        run = warehouse.row("from runs_v1 where run_name = $run", run=scope.run_name)
        if run is None:
            return Section(TITLE)
        estimate = command("estimate", list=run.list_name, edition=run.edition)
        return Section(TITLE, [f"The chances of words too rare to roll need {estimate}."])
    query = material.asking(list=chosen.list_name, edition=chosen.edition)
    lengths, longest = query("probability_by_length"), query("likeliest_long_words")
    source = (
        f"{material.list_source(chosen.list_name)}, planted on boards with "
        f"{dice(chosen.edition)} from seed {chosen.seed}, enough for a standard error of about "
        f"{100 * chosen.relative_error:g}% of each chance"
    )
    parts: list[Finding | str] = [f'No word of "{chosen.list_name}" is possible with those dice.']
    if any(it.median for it in lengths.rows):
        parts = [_by_length(lengths, source)]
    if longest.rows:
        columns = "length, word, fresh.probability, ci_low, ci_high"
        fresh = material.remeasured(chosen.list_name, chosen.edition, longest, columns)
        parts.append(_long_words(longest, fresh, source))
    return Section(TITLE, parts, [Export(VIEW, list_name=chosen.list_name)])


def _by_length(lengths: Query, source: str) -> Finding:
    first = lengths.rows[0]
    shown = [it for it in lengths.rows if it.median]
    examples = dict.fromkeys([shown[0], shown[min(5, len(shown) - 1)]])
    medians = [f"{it.length}-letter word is on {on_boards(it.median)}" for it in examples]
    text = (
        f"Of {counted(first.overall_word_count, 'word')} long enough to score, the dice can spell "
        f"{first.overall_possible_count:,}. Of those, {first.overall_rare_count:,} "
        f"({percent(first.overall_rare_share)}) are on fewer than one board in a million. "
        f"A typical {', and a typical '.join(medians)}."
    )
    labels = {"length": "Letters in the word", "median": "Chance of being on a board"}
    plan = Plan(
        "length", "median", None, "lower_quartile", "upper_quartile", "line", True, None, labels
    )
    caption = "The line is the middle word of each length, and the band holds half of the words. "
    caption += "The scale is logarithmic: 10⁻⁶ is one board in a million."
    return Finding(
        "probability_by_length",
        "How rare is a long word?",
        [text],
        [lengths],
        source,
        [VIEW],
        _PLANTING,
        picture=charted(shown, plan, caption),
    )


def _long_words(longest: Query, fresh: Fresh, source: str) -> Finding | str:
    if not (measured := [it for it in fresh.query.rows if it.probability]):
        return "The likeliest long words could not be measured again."
    first = measured[0]
    text = (
        f"Of {first.length}-letter words, {bold(first.word)} came out likeliest. Measured again, "
        f"it is on {on_boards(first.probability)}. Each leader here was picked from estimates with "
        "errors of their own, so a close rival may truly be ahead of it."
    )
    return Finding(
        "likeliest_long_words",
        "Which long words are likeliest?",
        [text],
        [fresh.query, longest._replace(name="likeliest_long_words_as_chosen")],
        f"chosen among {source}. Measured afresh on {fresh.source}",
        [VIEW],
        "The highest of many estimates tends to be too high, so these figures come from a fresh "
        f"sample, and differ from those in the full table: {fresh.command}.",
        Table(
            fresh.query.showing(measured),
            {
                "Word": lambda it: bold(it.word),
                "On boards": lambda it: ranged_chance(it.probability, it.ci_low, it.ci_high),
            },
        ),
    )
