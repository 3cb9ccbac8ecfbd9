"""Builds a small warehouse with every kind of stored thing, and records what commands print.

Run it with a release's own code: `python tests/releases/make_fixture.py FOLDER`, from a checkout of
that release. Its lists are invented here, and it has no norms. The forecast and par rest on
wordfreq's scores, whose credit is saved beside it.
"""

import gzip
import json
import shlex
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from wordwh.output.credits import credits_for

WORDS = """tea eat ate toe net ten tent teen note tone tie site rest nest sent test hose shoe lose
sole stone quit quite rain into heat late tale rent dent noise oats hint rise tile neat seat soil
fork jazz at don't"""
FILES = {
    "short.txt": "\n".join(WORDS.split()),
    "accents.txt": "été\nthé\nnoté\n",
    "answers.txt": "crane\ncrate\ntrace\nmoist\nhoist\nsleep\n",
    "guesses.txt": "salet\nraise\n",
    "weights.csv": "word,n\ncrane,5\ncrate,1\ntrace,2\nsleep,1\n",
    "past.csv": "date,word\n2021-06-19,crane\n2021-06-20,moist\n2021-06-21,sheep\n",
    "meanings.csv": "word,definition\ntoe,a digit of the foot\nrain,water from clouds\n",
    "boards.txt": "pers/latg/sine/ters\nteao/nets/hoil/[qu]ite\n",
    "rows.csv": "board_number,word\n1,tea\n1,toe\n3,tea\n",
    "sharp.txt": "straße\nmaß\nrast\n",
    "games.csv": "date,guesses\n2021-06-19,salet crane\n2021-06-20,crane hoist moist\n",
    "grid.txt": "Wordle 1 2/6*\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\n",
    "rounds.csv": """date,player,board,words
2030-01-01,Player A,teao/nets/hoil/qite,tea ten net zzz
2030-01-01,Player B,teao/nets/hoil/qite,tea eat at
""",
    "tiny.toml": 'rows = 2\ncolumns = 2\nvowels = "aeo"\ndice = ["te", "ea", "ao", "nt"]\n',
}
LOADS = """
ingest dictionary short.txt
ingest dictionary accents.txt --language fr --fold-accents
ingest wordle answers.txt --guesses guesses.txt
ingest query fours "select word from words_v1 where list_name = 'short' and length = 4"
simulate --list short --boards 2000 --name rolled
simulate --list short --boards 500 --edition tiny.toml --seed 1 --totals-only --name totals
ingest boards boards.txt --list short --name typed
ingest occurrences rows.csv --list short --boards 4 --name theirs
estimate --list short --precision 0.1
wordle rate
wordle strategy salet crane
wordle strategy salet --hard
wordle best --top 2 --prove
ingest wordle weights.csv --weights n --name heavy
wordle strategy crane --list heavy
ingest history past.csv --game wordle
ingest definitions meanings.csv
boards make --list short --count 3 --include stone --name hidden
study design club --run rolled --players 8 --pairs 4 --rounds 2 --seed 1 --words short.txt
study simulate club --effect 0.3 --baseline 0.3
study fit club-synthetic
ingest dictionary sharp.txt --language de --same ß=ss
use short
wordle forecast
wordle par
ingest games games.csv --player "Player A"
ingest games grid.txt --player "Player C"
players rename "Player C" "Player B"
wordle review --player "Player A"
ingest rounds rounds.csv
sql --write "create table my_table as select word from words_v1 where word like 't%'"
sql --write "create view my_view as select * from board_probability_v1 join my_table using (word)"
"""
# Two players find every study word of their first board.
OBSERVATIONS = """select
    study_name, player, sitting, round_number, board_number, board, word, 9 as seconds,
    '2030-01-01T19:00:00Z' as ended_at_utc, 4 as reveal_count
from study_rounds_v1 join _store.study_board_words using (study_name, board_number)
where study_name = 'club' and sitting = 'immediate' and round_number = 1 and player <= 'p02'
order by all"""
QUESTIONS = """
status
check --format csv
word toe crane fork été
solve --list short teao/nets/hoil/qite
estimate --list short toe fork quite --precision 0.1
export boards_v1 --run typed
export letter_frequency_v1 --list wordle --format json
sql "select word from my_table where word > $w order by 1" --param w=te --format markdown
sql "from wordle_candidates_v1('wordle', ['salet'], ['ybbbg']) order by all"
sql "from holdout_v1('rolled', 'typed', top := 3) order by all"
wordle next salet=ybbbg
wordle next --candidates
wordle next salet=ybbbg --by guesses
wordle review salet moist hoist
wordle openings --top 3
find "t*" --list short --run rolled
compare rolled typed
study power club --studies 100
use
solve --list sharp str/ssa/emt
solve --list short teao/nets/hoil/qite --hint
find --only aent --has t
compare --lists short fours
wordle next --today salet=ybbbg
wordle next --today salet=ybbbg --hint count
wordle next salet=ybbbg,bybyb
wordle stats
wordle stats --player "Player A" --against "Player B"
learn --player "Player A" --top 3
"""


def run(command: str, folder: Path) -> str:
    arguments = [sys.executable, "-m", "wordwh", *shlex.split(command)]
    done = subprocess.run(arguments, cwd=folder, check=True, stdout=subprocess.PIPE, text=True)
    return done.stdout


def make_fixture(target: Path) -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        for file, text in FILES.items():
            (folder / file).write_text(text, encoding="utf-8")
        for command in LOADS.strip().splitlines():
            run(command, folder)
        run(f"sql {shlex.quote(OBSERVATIONS)} --output sheet.csv", folder)
        run("ingest observations sheet.csv --study club", folder)
        printed = {command: run(command, folder) for command in QUESTIONS.strip().splitlines()}
        packed = gzip.compress((folder / "wordwh.duckdb").read_bytes(), mtime=0)
    target.mkdir(exist_ok=True)
    (target / "wordwh.duckdb.gz").write_bytes(packed)
    credit = "\n\n".join(credits_for(["zipf"]))
    (target / "wordwh.duckdb.gz.credits.txt").write_text(credit + "\n", encoding="utf-8")
    text = json.dumps(printed, indent=2, ensure_ascii=False)
    (target / "printed.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    make_fixture(Path(sys.argv[1]))
