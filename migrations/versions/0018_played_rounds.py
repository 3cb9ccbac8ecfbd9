"""Rounds of Boggle that people played, and each player's fit of findability."""

from alembic import op

revision = "0018"
down_revision = "0017"

TABLES = """
-- Played boards are no random sample, so they are kept apart from runs. played_at is local time,
-- and is midnight where only the date is known. The views number a player's rounds.
create table _store.played_rounds (
    round_id bigint not null,
    player varchar not null,
    list_name varchar not null,
    edition varchar not null,
    board varchar not null,
    played_at timestamp,
    occasion varchar,
    round_seconds integer not null,
    is_drill boolean not null,
    load_number integer not null
);

create table _store.played_entries (
    round_id bigint not null,
    player varchar not null,
    list_name varchar not null,
    entry_number integer not null,
    word varchar not null,
    seconds double,
    verdict varchar not null,
    points integer not null
);

-- Every word that could have been found in the round.
create table _store.played_answers (
    round_id bigint not null,
    player varchar not null,
    list_name varchar not null,
    word varchar not null,
    points integer not null
);

create table _store.player_fits (
    player varchar not null,
    list_name varchar not null,
    round_count integer not null,
    min_length integer not null,
    has_zipf boolean not null
);

-- Effects are in log odds. They are decimals so that their sum is the same in any order.
create table _store.player_terms (
    player varchar not null,
    list_name varchar not null,
    term varchar not null,
    effect decimal(9, 6) not null
);

-- The words that have been on the player's boards.
create table _store.player_word_fits (
    player varchar not null,
    list_name varchar not null,
    word varchar not null,
    logit decimal(9, 6) not null,
    variance decimal(9, 6) not null
);

-- The variance of the logit of a word that has not.
create table _store.player_length_fits (
    player varchar not null,
    list_name varchar not null,
    length integer not null,
    variance decimal(12, 6) not null
);

insert into _store.table_owners
select table_name, kind, owned_rows
from unnest([
    'played_rounds', 'played_entries', 'played_answers',
    'player_fits', 'player_terms', 'player_word_fits', 'player_length_fits'
]) as tables (table_name)
cross join (
    values ('rounds', 'list_name = $name'), ('player', 'player = $name')
) as owners (kind, owned_rows);
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(TABLES)
