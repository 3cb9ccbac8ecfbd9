-- What is wrong with the stored norms and studies. No rows means nothing.
create or replace view _store.audit_studies as

with keyed as (
    select
        'studies' as kind,
        study_name,
        '' as row_key
    from _store.studies
    union all
    select
        'words' as kind,
        study_name,
        word as row_key
    from _store.study_words
    union all
    select
        'players' as kind,
        study_name,
        player as row_key
    from _store.study_players
    union all
    select
        'boards' as kind,
        study_name,
        board_number::varchar as row_key
    from _store.study_boards
    union all
    select
        'seats' as kind,
        study_name,
        concat_ws(' ', board_number, player) as row_key
    from _store.study_seats
    union all
    select
        'board words' as kind,
        study_name,
        concat_ws(' ', board_number, word) as row_key
    from _store.study_board_words
    union all
    select
        'rounds' as kind,
        study_name,
        concat_ws(' ', board_number, player) as row_key
    from _store.study_played
    union all
    select
        'entries' as kind,
        study_name,
        concat_ws(' ', board_number, player, word) as row_key
    from _store.study_entries
    union all
    select
        'fits' as kind,
        study_name,
        '' as row_key
    from _store.study_fits
    union all
    select
        'draws' as kind,
        study_name,
        concat_ws(' ', sitting, draw) as row_key
    from _store.study_draws
    union all
    select
        'word draws' as kind,
        study_name,
        concat_ws(' ', sitting, word, draw) as row_key
    from _store.study_word_draws
),

orphans as (
    select distinct json_object('study_name', keyed.study_name, 'kind', keyed.kind) as orphan
    from keyed
    anti join _store.studies using (study_name)
    union all
    select
        json_object(
            'study_name', seats.study_name, 'kind', 'seats',
            'board_number', seats.board_number, 'player', seats.player
        ) as orphan
    from _store.study_seats as seats
    anti join _store.study_players using (study_name, player)
    union all
    select
        json_object(
            'study_name', seats.study_name, 'kind', 'seats',
            'board_number', seats.board_number, 'player', seats.player
        ) as orphan
    from _store.study_seats as seats
    anti join _store.study_boards using (study_name, board_number)
    union all
    select
        json_object(
            'study_name', board_words.study_name, 'kind', 'board words',
            'board_number', board_words.board_number, 'word', board_words.word
        ) as orphan
    from _store.study_board_words as board_words
    anti join _store.study_words using (study_name, word)
    union all
    select
        json_object(
            'study_name', played.study_name, 'kind', 'played',
            'board_number', played.board_number, 'player', played.player
        ) as orphan
    from _store.study_played as played
    anti join _store.study_seats using (study_name, board_number, player)
    union all
    select
        json_object(
            'study_name', entries.study_name, 'kind', 'entries',
            'board_number', entries.board_number, 'player', entries.player
        ) as orphan
    from _store.study_entries as entries
    anti join _store.study_played using (study_name, board_number, player)
    union all
    select distinct json_object('study_name', keyed.study_name, 'kind', keyed.kind) as orphan
    from keyed
    anti join _store.study_fits using (study_name)
    where keyed.kind like '%draws'
),

origins as (
    select
        played.study_name,
        played.load_number,
        loads.command
    from _store.study_played as played
    left join _store.loads as loads on played.load_number = loads.load_number
    group by played.study_name, played.load_number, loads.command
)

select
    'a study holds each row once' as audit,
    json_object('study_name', study_name, 'kind', kind, 'key', row_key) as bad_row
from keyed
group by study_name, kind, row_key
having count(*) > 1

union all

select
    'a study''s rows belong to its design' as audit,
    orphan as bad_row
from orphans

union all

select
    'a pair has one word of each list' as audit,
    json_object('study_name', study_name, 'pair_number', pair_number) as bad_row
from _store.study_words
group by study_name, pair_number
having list(arm order by arm) != ['a', 'b']

union all

select
    'synthetic and real rounds do not mix' as audit,
    json_object('study_name', origins.study_name, 'load_number', origins.load_number) as bad_row
from origins
inner join _store.studies as studies on origins.study_name = studies.study_name
where
    origins.command
    is distinct from case
        when studies.is_synthetic then 'study simulate'
        else 'ingest observations'
    end

union all

select
    'a fit is newer than its observations' as audit,
    json_object('study_name', origins.study_name, 'load_number', origins.load_number) as bad_row
from origins
inner join _store.study_fits as fits on origins.study_name = fits.study_name
where origins.load_number > fits.load_number

union all

select
    'the norms hold each word once' as audit,
    json_object('word', word) as bad_row
from _store.prevalence_words
group by word
having count(*) > 1;
