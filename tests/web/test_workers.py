"""Starting workers, and clearing up after downloads. Both can go wrong on Windows."""

import os
import tempfile
import time
from pathlib import Path

import psutil
import pytest

from tests.web.sites import until
from wordwh.web import workers


def test_a_worker_that_never_starts_is_given_up(monkeypatch):
    monkeypatch.setattr(workers, "START_SECONDS", 0.1)
    worker = workers.Worker()
    try:
        worker._usage.suspend()
        with pytest.raises(workers.LostWorkerError, match="did not start"):
            worker.run(time.ctime, print, lambda seconds: None)
    finally:
        worker.end()


@pytest.mark.skipif(not Path("/proc").is_dir(), reason="it reads /proc")
def test_no_worker_inherits_the_pipe_that_the_site_is_reading(site):
    site.page("/")
    children = psutil.Process(site.process.pid).children()

    assert {str(Path(f"/proc/{it.pid}/fd/0").readlink()) for it in children} == {os.devnull}


@pytest.mark.parametrize("is_read", [True, False])
def test_a_download_is_removed_after_it_is_sent_or_abandoned(site, is_read):
    def files():
        return list(Path(tempfile.gettempdir()).glob(f".wordwh-*-{site.process.pid}-*/**/*.csv"))

    fields = {"query": "select repeat('x', 1000) from range(30_000)", "download": "csv"}
    with site.session.get(f"{site.address}/sql", params=fields, stream=True) as response:
        assert len(files()) == 1
        if is_read:
            assert len(response.content) == int(response.headers["Content-Length"]) > 30_000_000

    until(lambda: not files())
