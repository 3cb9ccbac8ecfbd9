"""The operation that writes the report."""

from pathlib import Path
from typing import Annotated

from wordwh.options import File, Option, list_option, run_option
from wordwh.output.rows import Receipt, typed_rows
from wordwh.warehouse.job import Job

_RUN_HELP = "By default the earliest of the runs with most boards."
_LIST_HELP = "Only this list's results. By default a run's, and the Wordle answers'."


def report(
    job: Job,
    folder: Annotated[File, Option("The folder to write it in.", "DIR")],
    *,
    run_name: Annotated[str | None, run_option(_RUN_HELP)] = None,
    list_name: Annotated[str | None, list_option(_LIST_HELP)] = None,
    hide_study_lists: Annotated[
        bool, Option("Leave out which words a study uses, so that its players may read this.")
    ] = False,
    players: Annotated[bool, Option("Add the players' names and Wordle figures.")] = False,
    findings_only: Annotated[
        bool, Option("Leave out the CSV files of whole views, which are most of its size.")
    ] = False,
) -> Receipt:
    """Write a page of findings, with its figures, a CSV for each analysis and a manifest.

    Example: wordwh report report
    """
    from wordwh.report.delivery import prepare
    from wordwh.report.folder import PAGE, write_report
    from wordwh.report.manifest import manifest
    from wordwh.report.material import chosen_scope, copied
    from wordwh.report.sections.study import list_warnings

    with job.reading() as warehouse:
        scope = chosen_scope(warehouse, list_name, run_name, hide_study_lists)
        scope = scope._replace(shows_players=players)
        warnings = [] if hide_study_lists else list_warnings(warehouse)
        facts = manifest(warehouse, scope)
    prepare(Path(folder))
    with copied(job, scope) as copies:
        sections = write_report(copies, Path(folder), facts, findings_only=findings_only)
    return typed_rows(
        {"path": str},
        [(str(Path(folder, PAGE)),)],
        *(f"Reported: {section.title}" for section in sections if section.findings),
        *(f"Missing: {gap}" for section in sections for gap in section.missing),
        *warnings,
        f"Open {Path(folder, PAGE)} in a browser.",
    )
