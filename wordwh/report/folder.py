"""Writing the report's folder: CSV files, figures, the page and the manifest."""

from base64 import b64encode
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

from wordwh.boggle.drawing import render
from wordwh.mentions import pieces, shell_line
from wordwh.output.charts.plan import NARROW, WIDE
from wordwh.output.charts.style import rendered
from wordwh.output.formats import write_csv
from wordwh.querying.export import view_parts
from wordwh.report.delivery import deliver
from wordwh.report.findings import BOLD_MARK, Export, Finding, Section
from wordwh.report.manifest import with_results
from wordwh.report.material import Copies, Material, dice
from wordwh.report.sections import boggle, learning, letters, planted, players, study, wordle
from wordwh.scratch import scratch_folder
from wordwh.spelling import PLAIN
from wordwh.warehouse.catalog import find_view
from wordwh.warehouse.connection import Warehouse

# Answers come first, and the detail behind them after.
SECTIONS = (learning, wordle, boggle, planted, letters, study, players)
PAGE, CREDITS = "index.html", "CREDITS.txt"


def write_report(
    copies: Copies, folder: Path, facts: dict[str, Any], *, findings_only: bool
) -> list[Section]:
    """One thread rolls boards for the Boggle section, one makes the others, and one draws."""
    made: dict[ModuleType, Section] = {}
    saving: dict[str, Future[list[str]]] = {}
    with (
        scratch_folder(folder) as drafts,
        copies.material() as material,
        _thread() as drawing,
        _thread() as asking,
    ):

        def add(module: ModuleType, material: Material) -> None:
            made[module] = section = module.section(material)
            for finding in section.findings:
                saving[finding.name] = drawing.submit(_save, drafts, finding)

        # Last first, since the letters give the most to draw for the least asking.
        others = [asking.submit(add, it, material) for it in SECTIONS[::-1] if it is not boggle]
        with copies.checked_material() as checked:
            add(boggle, checked)
            for other in others:
                other.result()
            sections = [made[module] for module in SECTIONS]
            # Whole views come last, to keep a core busy while the figures are finished.
            exports = [] if findings_only else [it for part in sections for it in part.exports]
            for export in exports:
                _save_view(drafts, material.warehouse, export)
            facts = with_results(facts, checked, {it.view for it in exports}, sections)
        images = {name: it.result() for name, it in saving.items()}
        (drafts / CREDITS).write_bytes("".join(f"{it}\n\n" for it in facts["credits"]).encode())
        (drafts / PAGE).write_bytes(_page(sections, images, facts).encode())
        deliver(drafts, folder, facts)
    return sections


@contextmanager
def _thread() -> Iterator[ThreadPoolExecutor]:
    """After an error or Ctrl-C, it ends with the task that it is on."""
    thread = ThreadPoolExecutor(1)
    try:
        yield thread
    finally:
        thread.shutdown(cancel_futures=True)


def _save_view(folder: Path, warehouse: Warehouse, export: Export) -> None:
    view = find_view(warehouse, export.view)
    with (folder / f"{export.view}.csv").open("wb") as file:
        write_csv(
            view_parts(warehouse, view, export.list_name, export.run_name), file, is_long=True
        )


def _save(folder: Path, finding: Finding) -> list[str]:
    """Write a finding's own files. Returns its wide and narrow figures, in base 64 for the page."""
    for query in finding.queries:
        with (folder / finding.csv_name(query)).open("xb") as file:
            file.write(query.csv)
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
