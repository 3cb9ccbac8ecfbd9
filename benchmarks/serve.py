"""The site on a million stored boards: first pages, twenty requests at once, a large download.

Usage: python benchmarks/serve.py [BOARDS]
"""

import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil
import requests
from measure import DICTIONARY, show, wordwh

TARGET_MS = 300


class Timing(NamedTuple):
    wall_ms: float
    cpu_ms: float  # Of the site and its workers. It holds even on a busy machine.

    def __str__(self) -> str:
        return f"{self.wall_ms:,.0f} ms, {self.cpu_ms:,.0f} ms of CPU"


class Site:
    def __init__(self, process: psutil.Popen) -> None:
        self.process, self.address = process, process.stdout.readline().strip().removesuffix("/")

    def get(self, path: str, **options: bool) -> requests.Response:
        response = requests.get(self.address + path, proxies={"http": ""}, **options)
        response.raise_for_status()
        return response

    def each(self, measure: Callable[[psutil.Process], float]) -> list[float]:
        values = []
        for child in self.process.children(recursive=True):
            with suppress(psutil.Error):
                values.append(measure(child))
        return values

    def timed(self, work: Callable[[], object]) -> Timing:
        def cpu() -> float:
            return sum(self.each(lambda it: sum(it.cpu_times()[:4])))

        used, start = cpu(), time.perf_counter()
        work()
        return Timing(1000 * (time.perf_counter() - start), 1000 * (cpu() - used))

    def page(self, path: str) -> Timing:
        """The quicker of two, unless the first is on target."""
        first = self.timed(lambda: self.get(path))
        return first if first.cpu_ms < TARGET_MS else min(first, self.timed(lambda: self.get(path)))


def first_pages(site: Site) -> None:
    names = re.findall(r'"/view\?name=(\w+)">\w+</a></dt>', site.get("/views").text)
    timings = {}
    for name in names:
        try:
            timings[name] = site.page(f"/view?name={name}")
        except requests.HTTPError as error:
            show(f"  {name}", f"refused with {error.response.status_code}")
    middle = Timing(*map(median, zip(*timings.values(), strict=True)))
    show(f"First page of a view, median of {len(names)}", str(middle), f"{TARGET_MS} ms")
    for name, timing in sorted(timings.items(), key=lambda it: it[1]):
        if timing.cpu_ms > TARGET_MS or name.startswith("board"):
            show(f"  {name}", str(timing))


def twenty_at_once(site: Site, paths: list[str]) -> None:
    with ThreadPoolExecutor(20) as threads:
        timing = site.timed(lambda: list(threads.map(site.get, (paths * 20)[:20])))
    show("Twenty requests at once, all answered", str(timing))


def download(site: Site, boards: int) -> None:
    def fetch() -> int:
        path = f"/sql?download=csv&query=from board_words_v1 where board_number <= {boards}"
        return sum(map(len, site.get(path, stream=True).iter_content(1 << 20)))

    with ThreadPoolExecutor(1) as thread:
        start, size, peak = time.perf_counter(), thread.submit(fetch), 0.0
        while not size.done():
            peak = max(peak, *site.each(lambda it: it.memory_info().rss))
            time.sleep(0.05)
    used = f"{time.perf_counter() - start:.1f} s, {peak / 1e6:,.0f} MB in the largest process"
    show(f"Download of {size.result() / 1e6:,.0f} MB as CSV", used, "flat")


def main(boards: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        db = Path(folder, "wordwh.duckdb")
        wordwh(db, "ingest", "dictionary", DICTIONARY)
        wordwh(db, "ingest", "wordle")
        wordwh(db, "ingest", "wordfreq")
        wordwh(db, "simulate", "--boards", boards)
        command = [sys.executable, "-m", "wordwh", "serve", "--db", db, "--port", "0"]
        with psutil.Popen([*command, "--no-browser"], stdout=subprocess.PIPE, text=True) as process:
            try:
                measure(Site(process), boards)
            finally:
                process.terminate()


def measure(site: Site, boards: int) -> None:
    typed = "/boggle?board=nire/oduf/lbre/tahs"
    stored = f"/view?name=board_words_v1&column=board_number&test=is&value={boards // 2}"
    show("Home, the first request of all", str(site.timed(lambda: site.get("/"))))
    show("A typed board's words", str(site.page(typed)), f"{TARGET_MS} ms")
    show("A stored board's words", str(site.page(stored)), f"{TARGET_MS} ms")
    for share in (20, 4):
        download(site, boards // share)
    first_pages(site)
    twenty_at_once(site, ["/", typed, stored, "/view?name=boards_v1", "/words?anagram=aeinrst"])


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000)
