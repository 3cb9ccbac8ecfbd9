import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.helpers import Cli
from tests.study import browsers
from wordwh.warehouse.opening import writing

# Or the tests would run commands on the warehouse of whoever runs them.
os.environ.pop("WORDWH_DB", None)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of reference data that cannot be committed."""
    if not os.environ.get("WORDWH_TEST_DATA"):
        pytest.skip("WORDWH_TEST_DATA does not name the folder of reference data")
    return Path(os.environ["WORDWH_TEST_DATA"]).resolve()


@pytest.fixture(scope="session")
def empty_db(tmp_path_factory):
    path = tmp_path_factory.mktemp("empty") / "empty.duckdb"
    with writing(path, create=True):
        return path


@pytest.fixture
def db(empty_db, tmp_path):
    """The path of a new, empty warehouse."""
    return Path(shutil.copy(empty_db, tmp_path / "wordwh.duckdb"))


@pytest.fixture
def warehouse(db):
    """That warehouse, open to write. Commands cannot use it meanwhile."""
    with writing(db) as opened:
        yield opened


@pytest.fixture
def cli(db, monkeypatch):
    """Runs commands on that warehouse, from its folder."""
    monkeypatch.chdir(db.parent)
    return Cli(db)


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def new_tab(request, tmp_path_factory):
    with getattr(browsers, request.param)(tmp_path_factory.mktemp(request.param)) as opener:
        yield opener


@pytest.fixture
def tab(new_tab):
    """A phone's tab, in each browser. Its last page must have raised no error."""
    tab = new_tab()
    yield tab
    faults = tab.run("faults")
    tab.close()
    assert faults == []


@pytest.fixture(scope="session")
def published(shared, empty_db, tmp_path_factory):
    """Runs commands on the published Boggle study, list `enable`. Copy its `db` to change it."""
    cli = Cli(Path(shutil.copy(empty_db, tmp_path_factory.mktemp("published"))))
    cli.ok("ingest", "dictionary", shared / "data" / "enable1.txt", "--name", "enable")
    cli.ok("ingest", "wordfreq")
    cli.ok("simulate")
    return cli
