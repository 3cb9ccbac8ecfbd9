"""The words of today's Wordle, and the coefficients of the forecast of its answer."""

from alembic import op

revision = "0015"
down_revision = "0014"

TABLES = """
-- These are no word list, so that no name of a user's can clash with them.
create table _store.daily_words (
    word varchar not null,
    is_original boolean not null,
    zipf double,
    is_in_scowl boolean not null,
    is_plural boolean not null,
    is_past boolean not null,
    is_offensive boolean not null,
    takes_ending boolean not null
);

create table _store.forecast_priors (
    feature varchar not null,
    prior double not null,
    prior_std_dev double not null,
    description varchar not null
);

-- Only a history of today's game has rows.
create table _store.forecast_fits (
    history_name varchar not null,
    feature varchar not null,
    coefficient double not null,
    std_error double not null
);

insert into _store.table_owners values
    ('daily_words', 'forecast', '$name = ''today'''),
    ('forecast_priors', 'forecast', '$name = ''today'''),
    ('forecast_fits', 'list', 'history_name = $name');
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(TABLES)
