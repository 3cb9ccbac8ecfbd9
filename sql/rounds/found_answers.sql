-- Each word on the board of each round, and whether the player found it in time.
create or replace view _store.found_answers as

select
    answers.*,
    entries.word is not null as is_found
from _store.played_answers as answers
left join _store.played_entries as entries
    on
        answers.round_id = entries.round_id
        and answers.word = entries.word
        and entries.verdict = 'counts';
