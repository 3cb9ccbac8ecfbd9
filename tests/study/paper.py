"""A study small enough to work out on paper.

List a is toea and list b is hest. p01 and p02 are taught a; p03 and p04 are taught b.
"""

from tests.helpers import add_list, add_run
from wordwh.study.design import BoardWord, Seat, StudyBoard, StudyPlayer, StudyWord
from wordwh.study.stored import Study, insert_tuples
from wordwh.warehouse.provenance import record_load

WORDS = "toea hest toe tea eat seat quiet true"
BOTH, TOEA, HEST = "toea/xxtx/xxxx/hest", "toea/xxxx/xxxx/[qu]iet", "hest/xxxx/xxxx/true"
# The board, its players, and the study words on it.
GAMES = [
    (StudyBoard(1, "immediate", 1, BOTH), "p01 p02 p03", {"toea": 2, "hest": 1}),
    (StudyBoard(2, "immediate", 2, TOEA), "p01 p04", {"toea": 1}),
    (StudyBoard(3, "delayed", 1, HEST), "p01 p03", {"hest": 1}),
]


def add_study(warehouse, name):
    if not warehouse.value("select count(*) from runs_v1 where run_name = 'run'"):
        add_list(warehouse, "words", WORDS)
        add_run(warehouse, "run", ["toea hest", "toea"], "words")
    study = Study(name, "run", "words", "new", 1, "prevalence", 180, 7, False, "0" * 64)
    tables = {
        "study_words": [
            StudyWord(1, "a", "toea", 1, 0.05, 1.5, 1.25, None, None, TOEA, [1, 2, 3, 4]),
            StudyWord(1, "b", "hest", 2, 0.04, 1.5, 1.75, None, 1.8, HEST, [1, 2, 3, 4]),
        ],
        "study_players": [StudyPlayer(n, f"p0{n}", arm) for n, arm in enumerate("aabb", 1)],
        "study_boards": [board for board, _, _ in GAMES],
        "study_seats": [
            Seat(it[0], player) for it, seated, _ in GAMES for player in seated.split()
        ],
        "study_board_words": [
            BoardWord(
                it[0],
                word,
                paths,
                0,
                [13, 14, 15, 16] if it[3] == BOTH and paths == 1 else [1, 2, 3, 4],
            )
            for it, _, held in GAMES
            for word, paths in held.items()
        ],
    }
    with warehouse.transaction():
        load = record_load(
            warehouse, command="test", target=name, source="test", sha256="0" * 64, parameters={}
        )
        warehouse.insert_row("studies", **study._asdict(), load_number=load)
        for table, rows in tables.items():
            insert_tuples(warehouse, table, rows, study_name=name)


def add_fit(warehouse, name, **draws):
    """The immediate sitting's draws of (untaught, taught), for `overall` and for each word."""
    with warehouse.transaction():
        warehouse.insert_row(
            "study_fits", study_name=name, seed=0, r_hat=1, effective_draws=999, load_number=999
        )
        for word, pairs in draws.items():
            untaught, taught = zip(*pairs, strict=True)
            columns = {"draw": range(len(pairs)), "untaught": untaught, "taught": taught}
            table, key = ("draws", {}) if word == "overall" else ("word_draws", {"word": word})
            warehouse.insert(f"study_{table}", columns, study_name=name, sitting="immediate", **key)
