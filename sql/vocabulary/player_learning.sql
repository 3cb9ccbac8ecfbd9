-- The linter takes macro parameters for columns.
-- noqa: disable=RF02,RF03
-- The rows of player_words_to_learn_v1.
create or replace macro _store.player_learning(
    asked_player, asked_list, opponents, asked_run, asked_edition, least_length, known_list
) as table (
    with source as (
        select
            sources.run_name,
            editions.dice
        from _store.chance_source(asked_list, asked_run, asked_edition) as sources
        inner join _store.editions as editions on sources.edition = editions.edition
    ),

    -- Short strings are in print as abbreviations and names. So a word needs a high Zipf score to
    -- be taken as known, and a singular of two letters says nothing of its plural.
    listed as materialized (
        select
            * replace (
                case when length(word) > 3 then is_familiar else is_familiar_itself end
                    as is_familiar
            )
        from _store.word_familiarity(asked_list, known_list, 0.5, 3.5)
    ),

    unfamiliar as (
        select * from _store.unfamiliar_words(asked_list, known_list, 0.5, 2.0)
    ),

    -- Words with the same letters are one find, which a round credits to the first of them.
    firsts as (
        select
            letters,
            min(word) as word
        from listed
        group by letters
    ),

    -- A word that came late, or was not on the board, still shows that the player has it.
    entered as (
        select distinct firsts.letters
        from _store.played_entries as entries
        inner join firsts on entries.word = firsts.word
        where entries.player = asked_player
    ),

    judged as (
        select
            missed.*,
            listed.zipf,
            listed.share_known,
            reversals.word as reversal,
            case when missed.is_planted then 'estimate' else 'run ' || source.run_name end
                as chance_source,
            coalesce(entered.letters, singulars.letters) is not null
            or listed.is_familiar is true as is_had,
            unfamiliar.word is not null as is_unfamiliar,
            case
                when missed.found_count > 0 then null
                when entered.letters is not null then 'entered, but it did not count'
                when singulars.letters is not null then 'its singular was entered'
                when listed.is_familiar and listed.is_familiar_itself is not true
                    then 'the plural of a familiar word'
                when listed.is_familiar then listed.evidence
                else coalesce(unfamiliar.evidence, format('Zipf {:.2f} in print', listed.zipf))
            end as other_evidence
        from
            _store.missed_words(asked_player, asked_list, opponents, asked_run, asked_edition)
                as missed
        inner join firsts on missed.word = firsts.word
        inner join listed on missed.word = listed.word
        cross join source
        left join unfamiliar on missed.word = unfamiliar.word
        left join entered on listed.letters = entered.letters
        left join entered as singulars on listed.singular = singulars.letters
        left join firsts as reversals
            on _store.reversal_on_dice(listed.letters, source.dice) = reversals.letters
        where length(listed.letters) >= least_length and not listed.is_known
    )

    select
        word,
        case
            when is_had and found_count < seen_count then 'overlooked'
            when is_had then 'known'
            when is_unfamiliar or seen_count >= 5 then 'new'
            else 'unclear'
        end as status,
        ceiling,
        ceiling_low as ci_low,
        ceiling_high as ci_high,
        concat_ws(
            '; ',
            case
                when seen_count = 0 then 'not yet on a board'
                else
                    format('found on {:,} of {:,}', found_count, seen_count)
                    || case when seen_count = 1 then ' board' else ' boards' end
            end,
            other_evidence
        ) as evidence,
        format('at most {:.2g} points a board: a ceiling, not an effect', ceiling) as gain,
        rank() over (order by ceiling desc) as rank,
        seen_count,
        found_count,
        findability,
        findability_low,
        findability_high,
        cancel_chance,
        probability,
        _store.how_often(probability, judged.ci_low, judged.ci_high) as how_often,
        points,
        points * probability as opportunity,
        word as family,
        reversal,
        zipf,
        share_known,
        chance_source as source
    from judged
);
