"""A Boggle player's first question: which words to learn."""

from typing import Any

from wordwh.bundled import sql_file
from wordwh.mentions import command
from wordwh.output.chances import on_boards
from wordwh.output.charts.plan import Plan
from wordwh.output.credits import PREVALENCE, WORDFREQ, short_credits
from wordwh.report.findings import (
    Cells,
    Finding,
    Query,
    Section,
    Table,
    bold,
    charted,
    ranged_chance,
    ranged_points,
    times_100,
)
from wordwh.report.material import Fresh, Material
from wordwh.text import counted, listed

TITLE = "Boggle: words to learn"
_COLUMNS = (
    "word, family, points, evidence, fresh.probability, fresh.ci_low, fresh.ci_high, reversal, "
    "opportunity, opportunity_low, opportunity_high"
)


def section(material: Material) -> Section:
    scope, warehouse = material.scope, material.warehouse
    source = warehouse.row(
        sql_file("report/learning_source"), run=scope.run_name, list=scope.named_list
    )
    if source is None:
        return Section(TITLE)
    if scope.hides_study_lists and warehouse.row("from studies_v1"):
        return Section(TITLE, ["The words to learn were left out, for the study's sake."])
    if not source.has_evidence:
        why = f"The words to learn need to know which are unfamiliar: {command('ingest wordfreq')}."
        return Section(TITLE, [why])
    chosen = material.asking(**source._asdict())("words_to_learn")
    if not chosen.rows:
        return Section(TITLE, ["No unfamiliar word was on a board, so none is suggested."])
    fresh = material.remeasured(source.list_name, source.edition, chosen, _COLUMNS)
    was_estimated = all(it.source == "estimate" for it in chosen.rows)
    sample = "a stored estimate" if was_estimated else material.run_source(source.run_name)
    origin = f"{material.list_source(source.list_name)}. Chosen on {sample}"
    return Section(TITLE, [_words(chosen, fresh, origin)])


def _words(chosen: Query, fresh: Fresh, origin: str) -> Finding:
    rows = fresh.query.rows
    first, count, sure = rows[0], len(rows), chosen.rows[0].overall_sure_count
    ranking = (
        f"These {count} are the unfamiliar words that offer most points, each counted with any "
        "unfamiliar plural or reversal that is learnt with it. A word counts as unfamiliar if few "
        "people know it or, where nobody has been asked, if it is seldom written."
    )
    if any(it.reversal for it in rows):
        ranking += (
            " A word marked ↔ is the same tiles backwards, so it is always on the same board."
        )
    certainty = (
        f"All {count} are surely among the best {count}."
        if sure == count
        else f"Of the {count}, {counted(sure, 'is', 'are')} surely among the best {count}, and "
        "more boards might swap the others for close rivals."
    )
    cells: Cells = {
        "Word": lambda it: bold(it.word),
        "Learn with it": _companions,
        "Points in 100 boards": ranged_points,
        "On boards": lambda it: (
            ranged_chance(it.probability, it.ci_low, it.ci_high) if it.probability else "unknown"
        ),
    }
    has_norms = any(it.share_known is not None for it in chosen.rows)
    credits = short_credits([WORDFREQ, PREVALENCE] if has_norms else [WORDFREQ])
    labels = {"word": "", "opportunity": "Points offered in 100 boards"}
    plan = Plan(
        "opportunity", "word", None, "opportunity_low", "opportunity_high", "bar", labels=labels
    )
    drawn = times_100(rows, "opportunity", "opportunity_low", "opportunity_high")
    caption = "The points that each word's family offers. The small lines are 95% ranges."
    leaders = listed([bold(it.word) for it in rows[:3]])
    lead = f" The first is on {on_boards(first.probability)}." if first.probability else ""
    return Finding(
        "words_to_learn",
        "Which words should I learn for Boggle?",
        [ranking, certainty],
        [fresh.query, chosen._replace(name="words_to_learn_as_chosen")],
        f"{origin}, and measured afresh on {fresh.source}",
        method="The points are from the sample that ranked the words. Whatever leads a sample owes "
        "a little to luck, so the share of boards, which is of the one word, comes from others. "
        "Planting puts a word on a random path, rolls the other dice, and corrects for the times "
        f"that it appears twice: {fresh.command}. For cards, run {command('learn')}.",
        table=Table(fresh.query, cells),
        picture=charted(drawn, plan, caption, credits),
        answer=f"Start with {leaders}.{lead}",
    )


def _companions(row: Any) -> str:
    """The rest of its family, and its reversal even if that is too familiar to be in it."""
    others = [word for word in row.family.split()[1:] if word != row.reversal]
    return ", ".join([*others, f"↔\N{NO-BREAK SPACE}{row.reversal}"] if row.reversal else others)
