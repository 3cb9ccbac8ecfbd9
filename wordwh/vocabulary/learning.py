"""The unfamiliar words that are most worth learning."""

from typing import Annotated, Any

from wordwh.bundled import sql_file
from wordwh.errors import UserError, chosen, unknown_name
from wordwh.limits import MAX_WORD_LENGTH
from wordwh.lists.names import chosen_dictionary, chosen_list, list_names
from wordwh.mentions import command, flag
from wordwh.options import File, ListName, Option
from wordwh.output.credits import PREVALENCE, WORDFREQ
from wordwh.output.rows import Rows, records, rows_of
from wordwh.vocabulary.chances import (
    ChanceSource,
    SourceEdition,
    SourceRun,
    chance_source,
    list_of_run,
)
from wordwh.warehouse.connection import Warehouse
from wordwh.warehouse.job import Job
from wordwh.warehouse.user_sql import interruptibly

MAX_TOP = 10_000
_MAKE_CHANCES = f"Run {command('simulate')} or {command('estimate')}."


def learn(
    job: Job,
    *,
    run_name: SourceRun = None,
    list_name: ListName = None,
    edition: SourceEdition = None,
    top: Annotated[int, Option("How many families.", "N", 1, MAX_TOP)] = 100,
    min_length: Annotated[int | None, Option("No shorter word.", "N", 1, MAX_WORD_LENGTH)] = None,
    known: Annotated[str | None, Option("Leave out the words of this list.", "LIST")] = None,
    anki: Annotated[File | None, Option("Also write cards for Anki to import.", "FILE")] = None,
    sheet: Annotated[File | None, Option("Also write cards to print, as HTML.", "FILE")] = None,
) -> Rows:
    """List the unfamiliar words that are most worth learning for Boggle.

    A row is a family that is learnt at one go: a word, its plain plural and its reversal. Rows are
    ranked by opportunity, which is the points that the family offers on an average board.

    Example: wordwh learn --top 20 --min-length 4 --sheet cards.html
    """
    from wordwh.vocabulary import cards

    cards.check_names(anki, sheet)
    with job.reading() as warehouse:
        name = _chosen_list(warehouse, list_of_run(warehouse, run_name, list_name))
        source = chance_source(warehouse, name, run_name, edition)
        if source is None:
            of_edition = "" if edition is None else f' of edition "{edition}"'
            raise UserError(
                f'the list "{name}" has no run or estimate{of_edition}. {_MAKE_CHANCES}'
            )
        evidence = _evidence(warehouse, name, known)
        values = {"list": name, "run": run_name, "edition": edition, "known": known, "top": top}
        query = sql_file("vocabulary/learn")
        rows = interruptibly(
            warehouse,
            lambda: rows_of(warehouse.relation(query, min_length=min_length or 1, **values)),
        )
        families = records(rows)
        is_used = {WORDFREQ: evidence.has_zipf, PREVALENCE: evidence.has_norms}
        rows.credits = [credit for credit in is_used if is_used[credit]]
        rows.notes = [str(source), _how_settled(families, source), *_evidence_notes(evidence)]
        if anki is None and sheet is None:
            return rows
        if not families:
            raise UserError("no unfamiliar word is left, so there are no cards to write.")
        deck = cards.deck_of(warehouse, name, source, families, rows.credits)
    rows.notes += cards.write(deck, anki, sheet)
    return rows


def _chosen_list(warehouse: Warehouse, name: str | None) -> str:
    if name is not None:
        return chosen_list(warehouse, name)
    names = warehouse.column(sql_file("vocabulary/lists_with_chances"))
    if not names:
        raise UserError(f"this warehouse has no run or estimate. {_MAKE_CHANCES}")
    default = warehouse.value("select list_name from default_lists_v1 where role = 'dictionary'")
    if len(names) > 1 and default in names:
        return chosen_dictionary(warehouse, None)
    return chosen("word list", None, names, "--list", "")


def _evidence(warehouse: Warehouse, list_name: str, known: str | None) -> Any:
    """Which kinds of evidence cover the list. With none, every word would look unfamiliar."""
    if known is not None and known not in list_names(warehouse):
        error = unknown_name("word list", known, list_names(warehouse))
        raise UserError(
            f"{error.marked} Load a file of words first, with {command('ingest dictionary')}."
        )
    evidence = warehouse.row(sql_file("vocabulary/familiarity_sources"), list=list_name)
    if not (evidence.has_zipf or evidence.has_norms or known):
        raise UserError(
            f'nothing says which words of "{list_name}" are unfamiliar. Run '
            f"{command('ingest wordfreq')}, or name a list of the words that you know with "
            f"{flag('--known')}."
        )
    return evidence


def _evidence_notes(evidence: Any) -> list[str]:
    if not evidence.has_zipf:
        return [f"The list has no Zipf scores. {command('ingest wordfreq')} adds that evidence."]
    if evidence.is_english and not evidence.has_norms:
        return [
            f"Rarity in print stands in for being unfamiliar. {command('ingest prevalence')} adds "
            "how many people know each word."
        ]
    return []


def _how_settled(families: list[dict[str, Any]], source: ChanceSource) -> str:
    count = len(families)
    if not count:
        return "No unfamiliar word is left that is known to be on a board."
    sure = sum(it["worst_rank"] <= count for it in families)
    word, worst = families[0]["word"], families[0]["worst_rank"]
    lead = "is clearly first" if worst == 1 else f"could be as low as number {worst:,}"
    verdict = (
        f"How settled: by the 95% intervals, {sure:,} of these {count:,} "
        f"{'is' if sure == 1 else 'are'} sure of a place in the top {count:,}, and {word} {lead}."
    )
    if sure == count:
        return verdict
    remedy = command("estimate")
    if source.has_estimate:
        remedy = f"A smaller {flag('--precision')} for {remedy}"
    return f"{verdict} {remedy} narrows the intervals."
