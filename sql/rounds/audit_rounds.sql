-- What is wrong with the played rounds, and the fits of findability.
create or replace view _store.audit_rounds as

with owned as (
    select
        round_id,
        player,
        list_name
    from _store.played_entries
    union
    select
        round_id,
        player,
        list_name
    from _store.played_answers
),

played as (
    select
        player,
        list_name,
        count(*) as round_count
    from _store.played_rounds
    group by player, list_name
)

select
    'round ids are unique' as audit,
    json_object('round_id', round_id) as bad_row
from _store.played_rounds
group by round_id
having count(*) > 1

union all

select
    'a round has its player and its load' as audit,
    to_json(rounds) as bad_row
from _store.played_rounds as rounds
where
    rounds.player not in (select names.player from _store.player_names as names)
    or rounds.load_number not in (select loads.load_number from _store.loads as loads)

union all

select
    'entries and answers have their round' as audit,
    to_json(owned) as bad_row
from owned
anti join _store.played_rounds using (round_id, player, list_name)

union all

select
    'a round has each word once, but for repeats' as audit,
    json_object('round_id', round_id, 'word', word) as bad_row
from _store.played_entries
where verdict != 'repeated'
group by round_id, word
having count(*) > 1

union all

select
    'an entry scores its answer''s points if it counts, and else none' as audit,
    to_json(entries) as bad_row
from _store.played_entries as entries
left join _store.played_answers as answers using (round_id, word)
where
    entries.points
    is distinct from case when entries.verdict = 'counts' then answers.points else 0 end

union all

select
    'each answer is a word of its round''s list' as audit,
    json_object('round_id', round_id, 'word', word) as bad_row
from _store.played_answers
anti join _store.list_words using (list_name, word)

union all

select
    'a player''s fit is of all their rounds' as audit,
    json_object('rounds', played, 'fit', fits) as bad_row
from played
full join _store.player_fits as fits using (player, list_name)
where played.round_count is distinct from fits.round_count

union all

select
    'each word that a player has met has one fit' as audit,
    json_object('player', player, 'list_name', list_name, 'word', word) as bad_row
from _store.seen_words as seen
full join _store.player_word_fits as fits using (player, list_name, word)
group by player, list_name, word
having count(seen.word) != 1 or count(fits.word) != 1;
