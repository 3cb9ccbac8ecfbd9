"""A real scheduler and two workers, on loopback only."""

import json
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from typing import NamedTuple

import pytest

from tests.helpers import Cli
from wordwh.parallel import cluster as cluster_module

pytestmark = pytest.mark.slow

distributed = pytest.importorskip("distributed")


class Cluster(NamedTuple):
    address: str
    scheduler: subprocess.Popen
    workers: list[subprocess.Popen]


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture
def cluster(tmp_path):
    file = tmp_path / "scheduler.json"
    with ExitStack() as stack:

        def start(*arguments):
            command = [sys.executable, "-m", "dask", *arguments, "--scheduler-file", file]
            command += [
                "--host",
                "127.0.0.1",
                "--no-dashboard",
                "--dashboard-address",
                "127.0.0.1:0",
            ]
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            stack.callback(process.kill)
            return process

        scheduler = start("scheduler", "--port", "0")
        workers = [start("worker", "--no-nanny", "--nthreads", "1") for _ in range(2)]
        wait_for(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        address = json.loads(file.read_text())["address"]
        with distributed.Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield Cluster(address, scheduler, workers)


def wait_until_busy(address):
    with distributed.Client(address, set_as_default=False) as client:

        def is_every_worker_on_a_batch():
            tasks = client.processing().values()
            return all(any("simulated_batch" in key for key in keys) for keys in tasks)

        wait_for(is_every_worker_on_a_batch)


def test_a_cluster_equals_a_local_run_even_when_a_worker_is_killed(cli, cluster, tmp_path):
    cli.ok("ingest", "dictionary", "wordle-answers")
    local = Cli(shutil.copy(cli.db, tmp_path / "local.duckdb"))
    simulate, estimate = ("simulate", "--boards", 510_000), ("estimate", "--precision", 0.2)
    local.ok(*simulate)
    local.ok(*estimate)

    with cli.start(*simulate, "--scheduler", cluster.address) as process:
        wait_until_busy(cluster.address)
        cluster.workers[0].kill()
        assert process.poll() is None
        _, errors = process.communicate(timeout=200)
    assert process.returncode == 0, errors
    assert cli.process(*estimate, "--scheduler", cluster.address).code == 0

    for view in (
        "boards_v1",
        "board_words_v1",
        "word_ranks_v1",
        "runs_v1",
        "planted_probability_v1",
    ):
        fingerprint = f"select count(*), bit_xor(hash(it)) from {view} as it"
        assert cli.query(fingerprint) == local.query(fingerprint), view
    cli.ok("check")


def test_a_lost_scheduler_gives_one_message_and_keeps_whole_batches(cli, cluster):
    cli.ok("ingest", "dictionary", "wordle-answers")

    arguments = ("simulate", "--boards", 10**9, "--totals-only", "--scheduler", cluster.address)
    with cli.start(*arguments) as process:
        try:
            wait_until_busy(cluster.address)
            cluster.scheduler.kill()
            _, errors = process.communicate(timeout=120)
        finally:
            process.kill()

    assert process.returncode == 1
    assert "went away" in errors
    assert "Traceback" not in errors
    cli.ok("check")


def test_a_worker_with_other_code_or_another_python_is_refused_by_name(cli, cluster, tmp_path):
    cli.ok("ingest", "dictionary", "-", stdin=b"tea")
    (other := tmp_path / "other").mkdir()
    (other / "__init__.py").touch()

    def on_a_worker(code):
        with distributed.Client(cluster.address, set_as_default=False) as client:
            client.run(exec, code, {}, workers=list(client.nthreads())[:1])

    on_a_worker(f"import wordwh; wordwh.__file__ = {str(other / '__init__.py')!r}")
    message = cli.process("simulate", "--scheduler", cluster.address).err
    assert len(set(re.findall(r"wordwh [\d.]+ \(code \w+\)", message))) == 2

    on_a_worker("import sys; sys.version_info = (3, 99, 0, 'final', 0)")
    message = cli.process("estimate", "tea", "--scheduler", cluster.address).err
    assert "runs Python 3.99, not {}.{}.".format(*sys.version_info) in message
    assert cli.query("from runs_v1") == []


def test_a_scheduler_that_is_not_there_is_named(cli, monkeypatch):
    monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 0.3)
    cli.ok("ingest", "dictionary", "-", stdin=b"tea")
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unanswered.getsockname()[1]}"

        assert f"no Dask scheduler answers at {address}" in cli.error(
            "simulate", "--scheduler", address
        )
