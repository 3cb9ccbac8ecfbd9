import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from tests.helpers import Cli


@pytest.fixture(scope="session")
def forecast_db(empty_db, tmp_path_factory):
    path = Path(shutil.copy(empty_db, tmp_path_factory.mktemp("forecast")))
    Cli(path).ok("wordle", "forecast")
    return path


@pytest.fixture
def today(cli, forecast_db):
    """Runs commands on a warehouse that has the forecast, and no history."""
    shutil.copy(forecast_db, cli.db)
    return cli


@pytest.fixture
def load_history(cli):
    def load(answers, *options, first=date(2025, 1, 1)):
        rows = [f"{first + timedelta(day)},{word}" for day, word in enumerate(answers.split())]
        text = "\n".join(["date,answer", *rows])
        return cli.ok("ingest", "history", "-", "--replace", *options, stdin=text.encode())

    return load
