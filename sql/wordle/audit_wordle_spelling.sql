-- Ratings and strategies that the spelling rule would have changed.
create or replace view _store.audit_wordle_spelling as

select
    'ratings and strategies follow their list''s spelling rule' as audit,
    json_object(
        'list_name', list_name,
        'opener', nullif(opener, ''),
        'mode', nullif(mode, ''),
        'redo_with', case
            when opener = '' then 'wordwh wordle rate'
            when mode = 'hard' then 'wordwh wordle strategy --hard'
            else 'wordwh wordle strategy'
        end
    ) as bad_row
from _store.outdated_wordle;
