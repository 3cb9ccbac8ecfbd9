"""Writes before_rule.duckdb.gz. Run it with release 0005, which had no spelling rule.

The rule would change the results whose names start with `wrong`, and none with `right`.
"""

import gzip
import os
import shlex
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

DICE = 'rows = 2\ncolumns = 2\nvowels = "{}"\ndice = "{}"\n'
FILES = {
    "greek.txt": "ΦΩΣ\nΟΣΟ\nΣΟΦΟΣ\n",
    "greek.toml": DICE.format("Ω", "Φ Ω ΚΣ ΣΚ"),
    "sigma.toml": DICE.format("ω", "φ ω σ ο"),
    "tonos.txt": "λόγος\nφως\n",
    "rows.csv": "board,word\n1,φως\n2,ΛΟΓΟΣ\n",
    "exact.csv": "board,word\n1,φως\n2,λόγος\n2,ξξξ\n",
    "turkish.txt": "kız\nkir\n",
    "capitals.toml": DICE.format("Iİ", "K Iİ Z R"),
    "small.toml": DICE.format("ıi", "k ıi z r"),
    "capitals.txt": "KI/ZR\n",
    "small.txt": "kı/zr\nki/zr\n",
    "french.txt": "été\nthé\n",
    "accents.toml": DICE.format("é", "é t é h"),
    "dutch.txt": "lĳst\n",
    "sigmas.txt": "ΣΟΦΟΣ\nΛΟΓΟΣ\nΣΚΑΛΑ\nΜΑΣΚΑ\nΚΑΡΤΑ\n",
    "finals.txt": "ΛΟΓΟΣ\nΝΟΜΟΣ\nΚΑΡΤΑ\n",
}
COMMANDS = """
ingest dictionary greek.txt --language el
ingest dictionary tonos.txt --language el
ingest dictionary turkish.txt --language tr
ingest dictionary french.txt --language fr
ingest dictionary french.txt --language fr --fold-accents --name folded
ingest dictionary dutch.txt --language nl --fold-accents --name wrong-dutch
simulate --boards 50 --list greek --edition greek.toml --name wrong-dice
simulate --boards 50 --list greek --edition sigma.toml --name wrong-finals
simulate --boards 50 --list greek --name right-latin-dice
simulate --boards 50 --list turkish --edition capitals.toml --name wrong-capitals
simulate --boards 50 --list turkish --edition small.toml --name right-small
simulate --boards 50 --list folded --edition accents.toml --name wrong-folded
simulate --boards 50 --list french --edition accents.toml --name right-accents
ingest boards capitals.txt --list turkish --edition small --name wrong-boards
ingest boards small.txt --list turkish --edition small --name right-boards
ingest occurrences rows.csv --boards 2 --list tonos --name wrong-rows
ingest occurrences exact.csv --boards 2 --list tonos --name right-rows
estimate --list greek --edition greek.toml
estimate --list french --edition accents.toml
ingest wordle sigmas.txt --language el --name wrong-sigmas
ingest wordle finals.txt --language el --name right-finals
wordle rate --list wrong-sigmas
wordle rate --list right-finals
wordle strategy ΛΟΓΟΣ --list wrong-sigmas
wordle strategy ΛΟΓΟΣ --list right-finals
"""

if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for name, text in FILES.items():
            Path(folder, name).write_text(text, "utf-8")
        for command in COMMANDS.strip().splitlines():
            arguments = [sys.executable, "-m", "wordwh", *shlex.split(command)]
            environment = os.environ | {"WORDWH_DB": "wordwh.duckdb"}
            subprocess.run(arguments, cwd=folder, env=environment, check=True)
        packed = gzip.compress(Path(folder, "wordwh.duckdb").read_bytes(), mtime=0)
    Path(__file__).with_name("before_rule.duckdb.gz").write_bytes(packed)
