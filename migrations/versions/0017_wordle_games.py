"""Wordle games that people played, and their reviews."""

from alembic import op

revision = "0017"
down_revision = "0016"

TABLES = """
-- A game as its file told it, with NULL for what the file left out. A history may fill in the
-- answer, so that is left to the views.
create table _store.wordle_games (
    player varchar not null,
    puzzle_date date not null,
    guess_count integer not null,
    is_won boolean,
    is_hard boolean,
    answer varchar,
    guesses varchar[],
    clues varchar[],
    load_number integer not null
);

-- answer is the one that the review took. If the game's answer changes, the review no longer holds.
create table _store.wordle_reviewed_turns (
    player varchar not null,
    puzzle_date date not null,
    turn integer not null,
    answer varchar,
    best_guess varchar,
    cost double not null,
    luck double not null,
    load_number integer not null
);

insert into _store.table_owners
select unnest(['wordle_games', 'wordle_reviewed_turns']), 'player', 'player = $name';
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(TABLES)
