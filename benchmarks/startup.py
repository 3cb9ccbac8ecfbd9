"""Short commands against a bare DuckDB query on the same file, and the cost of sharing the file.

Run: python benchmarks/startup.py [commands] [sharing]
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from measure import DICTIONARY, show, wordwh

ROUNDS = 11
BARE = (
    "import duckdb, os; duckdb.connect(os.environ['WORDWH_DB'], read_only=True)"
    ".execute('select count(*) from runs_v1').fetchall()"
)
COMMANDS = [
    (2.7, "sql", "select count(*) from runs_v1"),
    (2.7, "sql", "select count(*) from runs_v1", "--format", "table"),
    (2.7, "status"),
    (2.7, "views"),
    (2.7, "export", "runs_v1"),
    (2.7, "solve", "nire/oduf/lbre/tahs"),
    (2.7, "solve", "nire/oduf/lbre/tahs", "--format", "table"),
    (3.5, "word", "toea"),
    (3.5, "word", "crane"),
]


def cpu_seconds(db: Path, *arguments: str) -> float:
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    environment = os.environ | {"WORDWH_DB": str(db)}
    process = subprocess.Popen([sys.executable, *arguments], env=environment, **quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{arguments} failed")
    return usage.ru_utime + usage.ru_stime


def commands(db: Path) -> None:
    for most, *arguments in COMMANDS:
        # In pairs, so that a busy machine slows both alike.
        pairs = [
            (cpu_seconds(db, "-m", "wordwh", *arguments), cpu_seconds(db, "-c", BARE))
            for _ in range(ROUNDS)
        ]
        seconds, ratio = median(it for it, _ in pairs), median(it / bare for it, bare in pairs)
        show(" ".join(arguments), f"{seconds:.2f} s of CPU, {ratio:.2f}×", f"{most}×")


def sharing(db: Path) -> None:
    alone = median(wordwh(db, "status").seconds for _ in range(3))
    for job in ("simulate --boards 100000000 --seed 1", "estimate --precision 0.001"):
        command = [sys.executable, "-m", "wordwh", *job.split(), "--db", str(db)]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            waits = []
            for _ in range(ROUNDS):
                time.sleep(2.3)
                waits.append(wordwh(db, "status").seconds)
            process.terminate()
        result = f"median {median(waits):.2f} s, worst {max(waits):.2f} s"
        show(f"status during {job.split()[0]} ({alone:.2f} s alone)", result, "3 s")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        wordwh(path := Path(folder, "wordwh.duckdb"), "build", "--dictionary", DICTIONARY)
        for part in sys.argv[1:] or ["commands", "sharing"]:
            {"commands": commands, "sharing": sharing}[part](path)
