-- The linter takes lambda parameters for columns.
-- noqa: disable=RF02
-- The unfamiliar words that can score, each with its chance and the word that heads its family.
create or replace macro _store.word_families(
    asked_list, asked_run, asked_edition, least_length, known_list, share_limit, zipf_limit
) as table (
    with recursive members as materialized (
        select
            chances.*,
            words.* exclude (word), -- noqa: RF01
            _store.reversal_on_dice(words.letters, editions.dice) as reversal
        from _store.unfamiliar_words(asked_list, known_list, share_limit, zipf_limit) as words
        inner join _store.best_chances(asked_list, asked_run, asked_edition) as chances
            on words.word = chances.word
        cross join _store.chance_source(asked_list, asked_run, asked_edition) as source
        inner join _store.editions as editions on source.edition = editions.edition
        where length(words.letters) >= least_length
    ),

    -- A plural's parent is its singular. Any other word's parent is its reversal, if that is a
    -- plural or is earlier in the alphabet. Chains go to shorter or earlier words, so they end.
    with_singulars as materialized (
        select
            members.word,
            members.letters,
            members.reversal,
            min(singulars.word) as singular
        from members
        left join members as singulars on members.singular = singulars.letters -- noqa: ST09
        group by members.word, members.letters, members.reversal
    ),

    links as materialized (
        select
            own.word,
            coalesce(own.singular, min(reversed.word) filter (
                where reversed.singular is not null or reversed.word < own.word
            )) as parent
        from with_singulars as own
        left join with_singulars as reversed on own.reversal = reversed.letters
        group by own.word, own.singular
    ),

    headed as (
        select
            word,
            word as head
        from links
        where parent is null

        union all

        select
            links.word,
            headed.head
        from headed
        inner join links on headed.word = links.parent
    )

    select
        headed.head,
        members.*
    from members
    inner join headed on members.word = headed.word
);
