"""Starting and stopping the site, and sharing the file with other commands."""

import signal
import socket

import psutil
import pytest

import wordwh
from tests.helpers import add_list
from tests.web.sites import ENDLESS, Site, until
from wordwh.warehouse.opening import writing

pytestmark = pytest.mark.slow

NAVIGATION = {"Sec-Fetch-Site": "none", "Sec-Fetch-Mode": "navigate"}


def is_free(db):
    try:
        with writing(db):
            return True
    except wordwh.UserError:
        return False


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_the_command_prints_its_address_shares_the_file_and_leaves_nothing_running(cli):
    cli.db.rename(kept := cli.db.with_name("kept"))
    with cli.start("serve", "--port", 0, "--no-browser", "--wait", 0) as process:
        try:
            site = Site(process, cli.db)
            assert "wordwh build --db" in site.page("/").text
            kept.rename(cli.db)
            assert "Nothing yet" in site.page("/").text

            with writing(cli.db) as warehouse:  # It would fail if the site still held the file.
                add_list(warehouse, "fresh", "tea")
                assert "The warehouse is busy" in site.page("/", status=503).text
            assert site.page("/view", name="words_v1", list="fresh").rows[0][:2] == ["fresh", "tea"]

            family = psutil.Process(process.pid).children(recursive=True)
            listening = [it for p in family for it in p.net_connections() if it.status == "LISTEN"]
            assert [it.laddr.ip for it in listening] == ["127.0.0.1"]
            site.page("/sql", status=202, query=ENDLESS, headers=NAVIGATION)
        finally:
            process.send_signal(signal.SIGINT)
        out, err = process.communicate()

    assert (process.returncode, out, "Traceback" in err) == (130, "", False)
    until(lambda: all(map(has_ended, family)))
    until(lambda: is_free(cli.db))


def test_work_whose_page_was_closed_is_stopped(site):
    site.page("/")
    site.page("/sql", status=202, query="select sleep_ms(1_000_000)", headers=NAVIGATION)
    workers = psutil.Process(site.process.pid).children()

    until(lambda: any(map(has_ended, workers)))
    until(lambda: is_free(site.db))


def test_python_gets_the_address_at_once_and_a_port_in_use_is_explained(db):
    wh = wordwh.open(db)
    site = wh.serve(port=0, no_browser=True)
    [(address, _)] = site
    port = int(address.strip("/").rpartition(":")[2])

    try:
        socket.create_connection(("127.0.0.1", port)).close()
        with pytest.raises(wordwh.UserError, match=f"port {port} cannot be used.*another `port`"):
            wh.serve(port=port, no_browser=True)
    finally:
        site.stop()
