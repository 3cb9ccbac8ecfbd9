"""Each table declares which kind of stored thing its rows belong to."""

from alembic import op

revision = "0006"
down_revision = "0005"

TABLES = """
-- owned_rows is the condition on the rows of the thing called $name (and $edition), which dropping
-- that thing deletes. Both are NULL for a table that belongs to the warehouse as a whole.
create table _store.table_owners (
    table_name varchar not null,
    kind varchar,
    owned_rows varchar
);

insert into _store.table_owners
select unnest(table_names), kind, owned_rows
from (values
    (null, null, [
        'alembic_version', 'installed_sql', 'loads', 'table_owners',
        'prevalence_words', 'prevalence_skipped_entries'
    ]),
    ('list', 'list_name = $name', [
        'lists', 'list_words', 'list_skipped_entries',
        'list_scorings', 'list_scores', 'list_language_letters'
    ]),
    ('edition', 'edition = $name', ['editions', 'edition_points']),
    ('run', 'run_name = $name', ['runs']),
    ('run', 'run_id in (select run_id from _store.runs where run_name = $name)', [
        'run_boards', 'run_board_words', 'run_word_totals', 'run_vowel_totals'
    ]),
    ('estimate', 'list_name = $name and edition = $edition', ['estimates', 'estimate_words']),
    ('wordle', 'list_name = $name', [
        'wordle_ratings', 'wordle_rated_words', 'wordle_strategies', 'wordle_steps'
    ]),
    ('study', 'study_name = $name', [
        'studies', 'study_words', 'study_players', 'study_boards', 'study_seats',
        'study_board_words', 'study_played', 'study_entries',
        'study_fits', 'study_draws', 'study_word_draws'
    ])
) as owners (kind, owned_rows, table_names);
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(TABLES)
