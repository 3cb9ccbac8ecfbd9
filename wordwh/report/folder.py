"""Writing the report's folder: CSV files, figures, the page and the manifest."""

from pathlib import Path
from typing import Any

from wordwh.output.charts.plan import NARROW, WIDE
from wordwh.output.charts.style import rendered
from wordwh.output.formats import write_csv
from wordwh.querying.export import view_parts
from wordwh.report.delivery import deliver
from wordwh.report.findings import Finding, Section
from wordwh.report.manifest import with_results
from wordwh.report.material import Material
from wordwh.report.page import Svgs, page
from wordwh.report.sections import boggle, learning, letters, planted, study, wordle
from wordwh.scratch import scratch_folder
from wordwh.warehouse.catalog import find_view

# Answers come first, and the detail behind them after.
SECTIONS = (learning, wordle, boggle, planted, letters, study)
PAGE, CREDITS = "index.html", "CREDITS.txt"


def write_report(material: Material, folder: Path, facts: dict[str, Any]) -> list[Section]:
    warehouse = material.warehouse
    sections: list[Section] = [module.section(material) for module in SECTIONS]
    exports = {export.view: export for section in sections for export in section.exports}
    facts = with_results(facts, material, exports, sections)
    with scratch_folder(folder) as drafts:
        svgs = {it.name: _save(drafts, it) for section in sections for it in section.findings}
        for view, list_name, run_name in exports.values():
            parts = view_parts(warehouse, find_view(warehouse, view), list_name, run_name)
            with (drafts / f"{view}.csv").open("wb") as file:
                write_csv(parts, file)
        (drafts / CREDITS).write_bytes("".join(f"{it}\n\n" for it in facts["credits"]).encode())
        (drafts / PAGE).write_bytes(page(sections, svgs, facts).encode())
        deliver(drafts, folder, facts)
    return sections


def _save(folder: Path, finding: Finding) -> Svgs | None:
    """Write a finding's own files. Returns its figure at both widths, for the page."""
    result = finding.queries[0].result
    with (folder / f"{finding.name}.csv").open("wb") as file:
        result.save(file, "csv")
    if finding.picture is None:
        return None
    wide = rendered(finding.picture.draw, ["svg", "png"], WIDE).files
    for format, content in wide.items():
        (folder / f"{finding.name}.{format}").write_bytes(content)
    return Svgs(wide["svg"], rendered(finding.picture.draw, ["svg"], NARROW).files["svg"])
