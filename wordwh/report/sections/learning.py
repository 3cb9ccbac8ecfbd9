"""A Boggle player's first question: which words to learn."""

from wordwh.bundled import sql_file
from wordwh.mentions import command
from wordwh.output.chances import chance_range, chance_within, on_boards
from wordwh.output.charts.plan import Plan
from wordwh.output.credits import PREVALENCE, WORDFREQ, short_credits
from wordwh.report.findings import Finding, Query, Section, Table, bold, charted
from wordwh.report.material import Fresh, Material
from wordwh.text import counted, listed

TITLE = "Boggle: words to learn"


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
    columns = "word, family, points::bigint as points, evidence"
    fresh = material.remeasured(source.list_name, source.edition, chosen, columns)
    was_estimated = all(it.source == "estimate" for it in chosen.rows)
    sample = "a stored estimate" if was_estimated else material.run_source(source.run_name)
    origin = f"{material.list_source(source.list_name)}. Chosen on {sample}"
    return Section(TITLE, [_words(chosen, fresh, origin)])


def _words(chosen: Query, fresh: Fresh, origin: str) -> Finding:
    shown = fresh.query
    measured = [it for it in shown.rows if it.probability]
    first, count = shown.rows[0], len(shown.rows)
    sure = chosen.rows[0].overall_sure_count
    has_norms = any(it.share_known is not None for it in chosen.rows)
    credits = short_credits([WORDFREQ, PREVALENCE] if has_norms else [WORDFREQ])
    labels = {"word": "", "probability": "Share of boards that hold the word"}
    leaders = listed([bold(it.word) for it in shown.rows[:3]])
    lead = f" The first is on {on_boards(first.probability)}." if first.probability else ""
    return Finding(
        "words_to_learn",
        "Which words should I learn for Boggle?",
        [
            f"These {count} are the unfamiliar words that offer most points on an average board. A "
            "word counts as unfamiliar if few people know it or, where nobody has been asked, if "
            "it is seldom written.",
            "Each heads a family that is learnt at one go: its plain plural, and its reversal, "
            "which is always on the same board. The order is by the points that the whole family "
            "offers, so it is not quite that of the chances. "
            + (
                f"All {count} are surely among the best {count}."
                if sure == count
                else f"Of the {count}, {counted(sure, 'is', 'are')} surely among the best {count}, "
                "and more boards might swap the others for close rivals."
            ),
        ],
        [shown, chosen],
        f"{origin}, and measured afresh on {fresh.source}",
        method="Whatever leads a sample owes a little to luck, so the chances come from other "
        "boards than those that chose the words. Planting puts a word on a random path, rolls the "
        f"other dice, and corrects for the times that it appears twice: {fresh.command}. For a "
        f"longer list, or cards, run {command('learn')}.",
        table=Table(
            measured,
            {
                "Word": lambda it: bold(it.word),
                "Learn with it": lambda it: ", ".join(it.family.split()[1:]),
                "On boards": lambda it: chance_within(it.probability, it.ci_low, it.ci_high),
                "95% range": lambda it: chance_range(it.probability, it.ci_low, it.ci_high),
            },
        ),
        picture=charted(
            shown.rows,
            Plan("probability", "word", None, "ci_low", "ci_high", "bar", labels=labels),
            "How often each word is on a board. The small lines are 95% ranges.",
            credits,
        )
        if measured
        else None,
        answer=f"Start with {leaders}.{lead}",
    )
