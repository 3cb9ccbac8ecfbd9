-- How familiar each word of a list is, and the evidence on the word itself. `singular` is the
-- letters of the word whose plain plural it is, if the list has one.
create or replace macro _store.word_familiarity(
    asked_list, known_list, share_limit, zipf_limit
) as table (
    with rules as materialized (
        select
            spellings.spelling,
            lists.language
        from _store.spellings as spellings
        inner join _store.lists as lists on spellings.list_name = lists.list_name
        where lists.list_name = asked_list
    ),

    known_words as (
        select distinct _store.listed_letters(rules.spelling, words.word) as letters
        from rules
        cross join _store.list_words as words
        where words.list_name = known_list
    ),

    norms as (
        select
            _store.listed_letters(rules.spelling, surveyed.word) as letters,
            max(surveyed.share_known) as share_known
        from rules
        cross join word_prevalence_v1 as surveyed
        where regexp_matches(rules.language, '^en($|[-_])')
        group by all
    ),

    listed as (
        select
            words.word,
            words.zipf,
            words.is_unlisted,
            _store.letters(rules.spelling, words.word) as letters,
            _store.plain_plural(words.word, rules.language) as plural
        from rules
        cross join words_v1 as words
        where words.list_name = asked_list
    ),

    judged as materialized (
        select
            listed.*,
            norms.share_known,
            known_words.letters is not null as is_known,
            -- The norms lack inflections such as toes, so being absent from them proves nothing.
            case
                when known_words.letters is not null then true
                when norms.share_known is not null then norms.share_known >= share_limit
                when listed.is_unlisted is not null then coalesce(listed.zipf >= zipf_limit, false)
                when known_list is not null then false
            end as is_familiar
        from listed
        left join known_words on listed.letters = known_words.letters
        left join norms on listed.letters = norms.letters
    ),

    plurals as (
        select
            plural,
            max(letters) as singular, -- axes could be from ax or from axe.
            bool_or(is_familiar) as is_familiar
        from judged
        group by plural
    )

    select
        judged.word,
        judged.letters,
        plurals.singular,
        judged.zipf,
        judged.share_known,
        judged.is_known,
        judged.is_familiar as is_familiar_itself,
        -- NULL if there is evidence on neither it nor its singular.
        greatest(judged.is_familiar, plurals.is_familiar) as is_familiar,
        case
            when judged.share_known is not null
                then format('known to {:.0f}% of the people asked', 100 * judged.share_known)
            when judged.is_unlisted then 'too rare in print for wordfreq to list'
            when judged.zipf >= zipf_limit then format('common in print: Zipf {:.2f}', judged.zipf)
            when judged.zipf is not null then format('rare in print: Zipf {:.2f}', judged.zipf)
            when known_list is not null then concat('not in the list "', known_list, '"')
        end as evidence
    from judged
    left join plurals on judged.word = plurals.plural
);
