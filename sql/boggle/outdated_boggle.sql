-- Runs and estimates from before the spelling rule, where it would have changed them. An estimate's
-- name is its list's.
create or replace view _store.outdated_boggle as

with results as (
    select
        'run' as kind,
        run_name as name,
        list_name,
        edition,
        origin,
        run_id,
        load_number
    from _store.runs
    union all by name
    select
        'estimate' as kind,
        list_name as name,
        list_name,
        edition,
        'planted' as origin,
        load_number
    from _store.estimates
),

earlier as materialized (
    select
        results.*,
        rules.spelling,
        editions.dice,
        _store.typed_letters(rules.spelling, editions.dice) as dice_letters,
        editions.source like 'bundled:%' as is_bundled,
        json_extract_string(loads.parameters, '$.words_not_in_list[*]') as left_out
    from results
    inner join _store.loads as loads on results.load_number = loads.load_number
    inner join _store.spellings as rules on results.list_name = rules.list_name
    inner join _store.editions as editions on results.edition = editions.edition
    where json_extract(loads.parameters, '$.spelling_rule') is null
),

-- Only these can have a letter in another form.
words as materialized (
    select
        words.list_name,
        words.word,
        _store.letters(rules.spelling, words.word) as letters
    from _store.list_words as words
    semi join earlier on words.list_name = earlier.list_name
    inner join _store.spellings as rules on words.list_name = rules.list_name
    where strlen(words.word) != length(words.word)
),

left_out as (
    select
        name,
        list_name,
        unnest(list_transform(left_out, lambda word: _store.typed_letters(spelling, word)))
            as letters
    from earlier
),

matching_now as (
    select name from left_out
    semi join words using (list_name, letters)
),

reasons as (
    select
        kind,
        name,
        edition,
        case
            when origin = 'occurrences'
                then case
                    when name in (select name from matching_now)
                        then 'rows were left out that have words of the list'
                end
            when dice_letters != dice then 'its dice have a letter in another form than the list'
            when
                exists (
                    select 1 from words
                    where
                        words.list_name = earlier.list_name
                        and words.letters != words.word
                        and translate(words.letters, earlier.dice_letters, '') = ''
                )
                then 'words were missed that have a letter in another form than the dice'
            -- The file is gone, but capitals that were read as English leave no ı at all.
            when spelling['language'] not in ('az', 'tr') or is_bundled then null
            when
                contains(dice, 'i') and not contains(dice, 'ı')
                and list_name in (
                    select list_name from words
                    where contains(word, 'ı')
                )
                then 'its dice have no ı, so a capital I was probably read as i'
            when
                origin = 'boards' and contains(dice, 'ı') and run_id in (
                    select run_id from _store.run_boards
                    group by run_id
                    having bool_or(contains(board, 'i')) and not bool_or(contains(board, 'ı'))
                )
                then 'its boards have no ı, so a capital I was probably read as i'
        end as why
    from earlier
)

select * from reasons
where why is not null;
