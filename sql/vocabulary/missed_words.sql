-- The linter takes macro parameters for columns.
-- noqa: disable=RF02,RF03
-- What each word could still add to a player's score on a random board, by the article's formula.
-- The ends of its interval take the worst and the best end of every factor.
create or replace macro _store.missed_words(
    asked_player, asked_list, opponents, asked_run, asked_edition
) as table (
    with chances as (
        select *
        from _store.best_chances(asked_list, asked_run, asked_edition)
        where probability > 0
    ),

    fitted as materialized (
        select words.*
        from player_words_v1 as words
        where
            words.list_name = asked_list
            -- No subquery, so that the view works out only these players' words.
            and list_contains(list_append(opponents::varchar[], asked_player), words.player)
            and words.word in (select chances.word from chances)
    ),

    opposed as (
        select
            word,
            list(findability order by fitted.player) as findabilities,
            list(ci_low order by fitted.player) as lows,
            list(ci_high order by fitted.player) as highs
        from fitted
        where fitted.player != asked_player
        group by word
    )

    select
        chances.*,
        own.seen_count,
        own.found_count,
        own.findability,
        own.ci_low as findability_low,
        own.ci_high as findability_high,
        1 - multiplayer_score_v1(1, 1, 1, opposed.findabilities) as cancel_chance,
        multiplayer_score_v1(
            chances.points, chances.probability, 1 - own.findability,
            coalesce(opposed.findabilities, [])
        ) as ceiling,
        multiplayer_score_v1(
            chances.points, chances.ci_low, 1 - own.ci_high, coalesce(opposed.highs, [])
        ) as ceiling_low,
        multiplayer_score_v1(
            chances.points, chances.ci_high, 1 - own.ci_low, coalesce(opposed.lows, [])
        ) as ceiling_high
    from chances
    inner join fitted as own on chances.word = own.word
    left join opposed on chances.word = opposed.word
    where own.player = asked_player
);
