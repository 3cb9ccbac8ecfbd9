-- Runs and estimates that the spelling rule would have changed.
create or replace view _store.audit_boggle_spelling as

select
    'runs and estimates follow their list''s spelling rule' as audit,
    json_object(
        kind, name, 'edition', edition, 'why', why, 'redo_with', 'the same command and --replace'
    ) as bad_row
from _store.outdated_boggle;
