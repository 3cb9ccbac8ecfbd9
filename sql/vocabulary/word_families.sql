-- The linter takes lambda parameters for columns.
-- noqa: disable=RF02
-- The unfamiliar words that can score, each with its chance and the word that heads its family.
create or replace macro _store.word_families(
    asked_list, asked_run, asked_edition, least_length, known_list, share_limit, zipf_limit
) as table (
    with recursive long_tiles as (
        select regexp_extract_all(editions.dice, '\[([^\]]+)\]', 1) as tiles
        from _store.chance_source(asked_list, asked_run, asked_edition) as source
        inner join _store.editions as editions on source.edition = editions.edition
    ),

    chanced as (
        select
            chances.*,
            words.* exclude (word), -- noqa: RF01
            array_to_string(list_reverse(string_split(words.letters, '')), '') as backwards
        from _store.unfamiliar_words(asked_list, known_list, share_limit, zipf_limit) as words
        inner join _store.best_chances(asked_list, asked_run, asked_edition) as chances
            on words.word = chances.word
        where length(words.word) >= least_length
    ),

    members as materialized (
        select
            chanced.*,
            -- A tile such as [er] cannot be read backwards, so reed can be on a board without deer.
            case
                when
                    chanced.backwards != chanced.letters and len(list_filter(
                        long_tiles.tiles,
                        lambda tile: contains(chanced.letters || ' ' || chanced.backwards, tile)
                    )) = 0
                    then chanced.backwards
            end as reversal
        from chanced
        cross join long_tiles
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
