"""Tests for Windows' Python, which `make test-windows` runs. Commands are real processes here."""

import os
import shutil
import tempfile

import pytest

from tests.windows.processes import Commands

collect_ignore_glob = [] if os.name == "nt" else ["test_*.py"]


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Commands on what `build` makes, in a folder with a space and letters that cp1252 lacks."""
    folder = tmp_path_factory.mktemp("built") / "Мои игры é"
    folder.mkdir()
    commands = Commands(folder / "wordwh.duckdb")
    commands.summary = commands.ok("build").out
    return commands


@pytest.fixture
def commands(built, tmp_path, monkeypatch):
    """Commands on a copy of that warehouse, from its folder."""
    (folder := tmp_path / built.db.parent.name).mkdir()
    monkeypatch.chdir(folder)
    return Commands(shutil.copy(built.db, folder))


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    """An empty folder, which this process and those that it starts take for the temporary one."""
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder
