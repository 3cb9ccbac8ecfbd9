"""Writing the report's folder: CSV files, figures, the page and the manifest."""

from base64 import b64encode
from pathlib import Path
from typing import Any

from wordwh.boggle.drawing import render
from wordwh.mentions import pieces, shell_line
from wordwh.output.charts.plan import NARROW, WIDE
from wordwh.output.charts.style import rendered
from wordwh.output.formats import write_csv
from wordwh.querying.export import view_parts
from wordwh.report.delivery import deliver
from wordwh.report.findings import BOLD_MARK, Finding, Section
from wordwh.report.manifest import with_results
from wordwh.report.material import Material, dice
from wordwh.report.sections import boggle, learning, letters, planted, players, study, wordle
from wordwh.scratch import scratch_folder
from wordwh.spelling import PLAIN
from wordwh.warehouse.catalog import find_view

# Answers come first, and the detail behind them after.
SECTIONS = (learning, wordle, boggle, planted, letters, study, players)
PAGE, CREDITS = "index.html", "CREDITS.txt"


def write_report(material: Material, folder: Path, facts: dict[str, Any]) -> list[Section]:
    warehouse = material.warehouse
    sections: list[Section] = [module.section(material) for module in SECTIONS]
    exports = {export.view: export for section in sections for export in section.exports}
    facts = with_results(facts, material, exports, sections)
    with scratch_folder(folder) as drafts:
        images = {it.name: _save(drafts, it) for section in sections for it in section.findings}
        for view, list_name, run_name in exports.values():
            parts = view_parts(warehouse, find_view(warehouse, view), list_name, run_name)
            with (drafts / f"{view}.csv").open("wb") as file:
                write_csv(parts, file)
        (drafts / CREDITS).write_bytes("".join(f"{it}\n\n" for it in facts["credits"]).encode())
        (drafts / PAGE).write_bytes(_page(sections, images, facts).encode())
        deliver(drafts, folder, facts)
    return sections


def _save(folder: Path, finding: Finding) -> list[str]:
    """Write a finding's own files. Returns its wide and narrow figures, in base 64 for the page."""
    for query in finding.queries:
        with (folder / finding.csv_name(query)).open("xb") as file:
            query.result.save(file, "csv")
    if finding.picture is None:
        return []
    wide = rendered(finding.picture.draw, ["svg", "png"], WIDE).files
    for format, content in wide.items():
        (folder / f"{finding.name}.{format}").write_bytes(content)
    narrow = rendered(finding.picture.draw, ["svg"], NARROW).files
    return [b64encode(files["svg"]).decode() for files in (wide, narrow)]


def _page(sections: list[Section], images: dict[str, list[str]], facts: dict[str, Any]) -> str:
    """It loads no other file and runs no script."""
    helpers = {"pieces": pieces, "shell_line": shell_line, "dice": dice}
    values = {"sections": sections, "images": images, "facts": facts, "bold_mark": BOLD_MARK}
    return render("wordwh.report", "report.html", PLAIN, **helpers, **values)
