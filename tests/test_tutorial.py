"""Follows docs/tutorial.md as a reader would, and compares what is printed with the page."""

import re
import shlex
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.helpers import Cli

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")


def words_of(text):
    return " ".join(re.sub(r"\x1b\[[\d;?]*[a-zA-Z]", "", text).split())


def served_page(cli):
    with cli.start("serve", env={"BROWSER": "true"}) as process:
        try:
            with urlopen(process.stdout.readline().strip()) as response:
                return response.read().decode()
        finally:
            process.terminate()


@pytest.mark.slow
def test_every_command_prints_what_the_page_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")
    cli = Cli(tmp_path / "wordwh.duckdb")
    cli.ok("build")  # What `make` runs. .ci/run tries `make` itself.
    for name, content in re.findall(r"as `(\S+)`[:.][^`]*```\w+\n(.*?)```", PAGE, re.DOTALL):
        Path(name).write_text(content, encoding="utf-8")
    steps = re.findall(r"^\$ wordwh (.*)\n((?:[^$`].*\n)*)", PAGE, re.MULTILINE)

    for command, shown in steps:
        if command == "serve":
            assert "zoo" in served_page(cli)
            continue
        result = cli.ok(*shlex.split(command), terminal=True)
        for line in shown.splitlines():
            assert words_of(line) in words_of(result.out + result.err), command

    assert len(steps) == PAGE.count("$ wordwh")
    assert Path("animals.png").read_bytes().startswith(b"\x89PNG")
    assert Path("my-data", "datapackage.json").exists()
