import shutil
from pathlib import Path

import pytest

from tests.web.sites import fill, serving


@pytest.fixture(scope="session")
def site(empty_db, tmp_path_factory):
    db = fill(Path(shutil.copy(empty_db, tmp_path_factory.mktemp("site"))))
    with serving(db) as started:
        yield started
