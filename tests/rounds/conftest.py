import pytest

from tests.helpers import add_list
from tests.rounds.club import WORDS
from wordwh.warehouse.opening import writing


@pytest.fixture
def club(cli):
    """Runs commands on a warehouse with the club's list."""
    with writing(cli.db) as warehouse:
        add_list(warehouse, "club", WORDS)
    return cli
