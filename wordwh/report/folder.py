"""Writing the report's folder: CSV files, figures, the page and the manifest."""

import io
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from wordwh.boggle.runs import chosen_run
from wordwh.errors import UserError
from wordwh.files import file_sha256, replacing, sql_file
from wordwh.lists.names import chosen_list
from wordwh.output.formats import write_csv
from wordwh.querying.export import view_pages
from wordwh.report.findings import Picture, Scope, Section
from wordwh.report.manifest import manifest
from wordwh.report.page import page
from wordwh.report.sections import boggle, letters, planted, study, wordle
from wordwh.report.style import figure_style
from wordwh.warehouse.catalog import find_view
from wordwh.warehouse.connection import Warehouse

SECTIONS = (boggle, planted, letters, wordle, study)
PAGE, MANIFEST, CREDITS = "index.html", "manifest.json", "CREDITS.txt"


def chosen_scope(warehouse: Warehouse, list_name: str | None, run_name: str | None) -> Scope:
    """Unless told, the largest run, and the Wordle answers or else that run's list."""
    list_name = list_name and chosen_list(warehouse, list_name)
    run_name = (run_name and chosen_run(warehouse, run_name)) or warehouse.value(
        sql_file("report/default_run"), list=list_name
    )
    list_name = list_name or warehouse.value(sql_file("report/default_list"), run=run_name)
    return Scope(list_name, run_name)


def write_report(warehouse: Warehouse, folder: Path, scope: Scope) -> list[Section]:
    files = _Folder(folder)
    with figure_style():
        sections: list[Section] = [module.section(warehouse, scope) for module in SECTIONS]
        pictures = [it.picture for section in sections for it in section.findings if it.picture]
        svgs = {picture.name: _save_picture(files, picture) for picture in pictures}
    exports = {export.view: export for section in sections for export in section.exports}
    for view, list_name, run_name in exports.values():
        with files.new(f"{view}.csv") as file:
            write_csv(view_pages(warehouse, find_view(warehouse, view), list_name, run_name), file)
    facts = manifest(warehouse, scope, exports)
    with files.new(CREDITS) as file:
        file.write("".join(f"{credit}\n\n" for credit in facts["credits"]).encode())
    with files.new(PAGE) as file:
        file.write(page(sections, svgs, facts).encode())
    facts["missing"] = [gap for section in sections for gap in section.missing]
    files.finish(facts)
    return sections


class _Folder:
    def __init__(self, path: Path) -> None:
        if path.exists() and not path.is_dir():
            raise UserError(f"{path} is a file. Name a folder for the report.")
        path.mkdir(parents=True, exist_ok=True)
        self.path = path
        self.digests: dict[str, str] = {}
        self.earlier_digests = self._earlier_report()

    def _earlier_report(self) -> dict[str, str]:
        with suppress(OSError, ValueError, KeyError, TypeError):
            earlier = json.loads((self.path / MANIFEST).read_bytes())
            if earlier["tool"]["wordwh"]:
                return dict(earlier["files"])
        if taken := [name for name in (PAGE, MANIFEST, CREDITS) if (self.path / name).exists()]:
            raise UserError(
                f"{self.path / taken[0]} is not from a wordwh report, and would be overwritten. "
                "Name another folder."
            )
        return {}

    @contextmanager
    def new(self, name: str) -> Iterator[BinaryIO]:
        with replacing(self.path / name) as draft, draft.open("wb") as file:
            yield file
        self.digests[name] = file_sha256(self.path / name)

    def finish(self, facts: dict[str, object]) -> None:
        self._remove_stale_files()
        text = json.dumps(facts | {"files": self.digests}, indent=2, ensure_ascii=False)
        with self.new(MANIFEST) as file:
            file.write(text.encode() + b"\n")

    def _remove_stale_files(self) -> None:
        """An earlier report's files would pass for this one's. Any that were edited are kept."""
        earlier = self.earlier_digests
        for file in self.path.iterdir():
            is_stale = file.name in earlier and file.name not in self.digests
            if is_stale and file_sha256(file) == earlier[file.name]:
                file.unlink()


def _save_picture(files: _Folder, picture: Picture) -> bytes:
    """Returns the SVG, which the page holds too."""
    svg = io.BytesIO()
    picture.figure.savefig(svg, format="svg", dpi=200, metadata={"Date": None})
    with files.new(f"{picture.name}.svg") as file:
        file.write(svg.getvalue())
    with files.new(f"{picture.name}.png") as file:
        picture.figure.savefig(file, format="png", dpi=160)
    return svg.getvalue()
