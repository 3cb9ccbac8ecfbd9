"""Writing the report's folder: CSV files, figures, the page and the manifest."""

from pathlib import Path

from wordwh.boggle.runs import chosen_run
from wordwh.files import sql_file
from wordwh.lists.names import chosen_list
from wordwh.output.charts.style import figure_style
from wordwh.output.formats import write_csv
from wordwh.querying.export import view_pages
from wordwh.report.delivery import deliver, prepare
from wordwh.report.findings import Picture, Scope, Section
from wordwh.report.manifest import manifest
from wordwh.report.page import page
from wordwh.report.sections import boggle, letters, planted, study, wordle
from wordwh.scratch import scratch_folder
from wordwh.warehouse.catalog import find_view
from wordwh.warehouse.connection import Warehouse

SECTIONS = (boggle, planted, letters, wordle, study)
PAGE, CREDITS = "index.html", "CREDITS.txt"


def chosen_scope(warehouse: Warehouse, list_name: str | None, run_name: str | None) -> Scope:
    """Unless told, the largest run, and the Wordle answers or else that run's list."""
    list_name = list_name and chosen_list(warehouse, list_name)
    run_name = (run_name and chosen_run(warehouse, run_name)) or warehouse.value(
        sql_file("report/default_run"), list=list_name
    )
    list_name = list_name or warehouse.value(sql_file("report/default_list"), run=run_name)
    return Scope(list_name, run_name)


def write_report(warehouse: Warehouse, folder: Path, scope: Scope) -> list[Section]:
    prepare(folder)
    with scratch_folder(folder) as drafts:
        with figure_style():
            sections: list[Section] = [module.section(warehouse, scope) for module in SECTIONS]
            pictures = [it.picture for section in sections for it in section.findings if it.picture]
            svgs = {picture.name: _save_picture(drafts, picture) for picture in pictures}
        exports = {export.view: export for section in sections for export in section.exports}
        for view, list_name, run_name in exports.values():
            pages = view_pages(warehouse, find_view(warehouse, view), list_name, run_name)
            with (drafts / f"{view}.csv").open("wb") as file:
                write_csv(pages, file)
        facts = manifest(warehouse, scope, exports)
        (drafts / CREDITS).write_bytes("".join(f"{it}\n\n" for it in facts["credits"]).encode())
        (drafts / PAGE).write_bytes(page(sections, svgs, facts).encode())
        facts["missing"] = [gap for section in sections for gap in section.missing]
        deliver(drafts, folder, facts)
    return sections


def _save_picture(folder: Path, picture: Picture) -> bytes:
    """Returns the SVG, which the page holds too."""
    svg = folder / f"{picture.name}.svg"
    picture.figure.savefig(svg, dpi=200, metadata={"Date": None})
    picture.figure.savefig(svg.with_suffix(".png"), dpi=160)
    return svg.read_bytes()
