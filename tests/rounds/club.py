"""A club night that is small enough to score on paper.

t e a      tea, eat, ate, set, sea, rat, tar and art score 1, as do seat, rate and tear;
s r t      tears scores 2. Neither toe nor tree is on the board.
x x x
"""

BOARD = "tea/srt/xxx"
OTHER_BOARD = "toe/xxx/xxx"
WORDS = "at tea eat ate set sea rat tar art seat rate tear tears toe tree"
SHEET = f"""date,player,board,words
2030-01-31,Player A,{BOARD},tea eat tears at zzz tree TEA
2030-01-31,Player B,{BOARD},tea rat
2030-01-31,Player C,{BOARD},-
"""


def load(cli, text, *options, name="sheet.csv"):
    (cli.db.parent / name).write_text(text, encoding="utf-8")
    return cli.ok("ingest", "rounds", cli.db.parent / name, *options)
