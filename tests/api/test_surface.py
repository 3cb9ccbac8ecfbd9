import json
import socket
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest

import wordwh
from tests.helpers import add_list
from wordwh.warehouse.opening import writing


def test_a_method_writes_its_rows_as_its_command_does(cli, tmp_path):
    with writing(cli.db) as warehouse:
        add_list(warehouse, "words", "tea toe")
    wh = wordwh.open(cli.db)

    rows = wh.solve("te/ao", output=tmp_path / "words.csv")
    wh.status(output=tmp_path / "status.txt", format="JSON")

    assert len(rows) == 2
    assert (tmp_path / "words.csv").read_text() == cli.ok("solve", "te/ao").out
    assert json.loads((tmp_path / "status.txt").read_text())[0]["name"] == "words"
    with pytest.raises(wordwh.UserError, match="`format` takes table, csv"):
        wh.status(output=tmp_path / "status.txt", format="nope")
    with pytest.raises(wordwh.UserError, match=r"does not write rows as \.doc"):
        wh.use("words", output=tmp_path / "chosen.doc")
    assert cli.query("select is_chosen from default_lists_v1") == [(False,)]


@pytest.mark.slow
def test_a_site_can_be_stopped_from_python(db):
    with wordwh.open(db).serve(port=0, no_browser=True) as site, urlopen(site.address) as answer:
        assert answer.status == 200
    site.stop()

    assert site.fetchall()[0][0] == site.address
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", urlsplit(site.address).port))
