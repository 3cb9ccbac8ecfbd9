-- The linter takes macro parameters for columns.
-- noqa: disable=RF02
create or replace macro player_words_to_learn_v1(
    player,
    list_name,
    against := [],
    run_name := null,
    edition := null,
    min_length := 1,
    known := null
) as table (
    with checked as (
        select
            _store.player_learning_fault(player, list_name, against, run_name, edition, known)
                as fault
    )

    select *
    from _store.player_learning(player, list_name, against, run_name, edition, min_length, known)

    union all by name

    -- A mistake raises an error instead of looking like nothing to learn.
    select error(fault)::varchar as word
    from checked
    where fault is not null
    order by rank, word
);

comment on macro table player_words_to_learn_v1 is -- noqa: PRS
'Which words does this player leave the most points on? One row per word, the best first. ceiling is
the points a random board that always finding it would add, from ci_low to ci_high (at least 95%):
its opportunity, which is points times probability, times the chance that they miss it, times the
chance that every player in the list `against` does too. It is no effect of learning, as gain says
in words. A word that they have entered, or that most people know, has the status overlooked if they
have missed it, and known if not yet. Any other is new if it is unfamiliar or they have missed it
five times, and else unclear. evidence says why. It also returns rank; seen_count, found_count and
findability, from findability_low to findability_high, as in player_words_v1; cancel_chance, that an
opponent finds it; and how_often, reversal, zipf, share_known and source as words_to_learn_v1 does,
with the word alone as its family. known names a list of words to leave out. Example: select word,
status, ceiling, evidence from player_words_to_learn_v1(''Player A'', ''scowl'') limit 10';
