-- Each word's chance in two runs: over all of each run's boards, or over the pairs alone.
create or replace macro _store.compared_words(a, b, pairs_only, caller) as table (
    with pair as (select * from _store.compared_pair(a, b, pairs_only)),

    hits_a as (
        select board_number, word from board_words_v1 -- noqa: LT09
        where run_name = a and board_number <= (select pair.pair_count from pair)
    ),

    hits_b as (
        select board_number, word from board_words_v1 -- noqa: LT09
        where run_name = b and board_number <= (select pair.pair_count from pair)
    ),

    paired_counts as (
        select
            word,
            count(hits_a.word)::double as on_a,
            count(hits_b.word)::double as on_b,
            count_if(hits_a.word = hits_b.word)::double as on_both
        from hits_a
        full join hits_b using (board_number, word)
        group by word
    ),

    -- Each word's phi coefficient over the pairs. Newcombe's correction moves a positive one toward
    -- 0, so that a word which has never differed still gets an interval of some width.
    correlations as (
        select
            word,
            on_a,
            on_b,
            pair_count * coalesce(on_both, 0) - on_a * on_b as excess,
            case when excess > 0 then greatest(excess - pair_count / 2, 0) else excess end
            / nullif(sqrt(on_a * (pair_count - on_a) * on_b * (pair_count - on_b)), 0) as phi,
            phi * pair_count / sqrt(boards_a::double * boards_b) as correlation
        from paired_counts
        cross join pair
    ),

    hits as (
        select
            chances.run_name,
            chances.word,
            case
                when not pairs_only then chances.hit_count
                when chances.run_name = a then coalesce(correlations.on_a, 0)::bigint
                else coalesce(correlations.on_b, 0)::bigint
            end as hit_count,
            case when chances.run_name = a then pair.boards_a else pair.boards_b end as board_count
        from board_probability_v1 as chances
        cross join pair
        left join correlations on chances.word = correlations.word
        where chances.run_name in (a, b)
    ),

    shares as (
        select
            run_name,
            word,
            hit_count / board_count as probability,
            _store.wilson_low(hit_count, board_count) as wilson_low,
            _store.wilson_high(hit_count, board_count) as wilson_high
        from hits
    ),

    shares_a as (
        select * from shares
        where run_name = a
    ),

    shares_b as (
        select * from shares
        where run_name = b
    ),

    compared as (
        select
            word,
            shares_a.probability as probability_a,
            shares_b.probability as probability_b,
            probability_a - probability_b as difference,
            difference - _store.combined_reach(
                probability_a - shares_a.wilson_low,
                shares_b.wilson_high - probability_b,
                coalesce(correlations.correlation, 0)
            ) as ci_low,
            difference + _store.combined_reach(
                shares_a.wilson_high - probability_a,
                probability_b - shares_b.wilson_low,
                coalesce(correlations.correlation, 0)
            ) as ci_high
        from shares_a
        full join shares_b using (word)
        left join correlations using (word)
    )

    -- The pair is always a row, so a refusal fires even when no word would be returned.
    select
        compared.*,
        pair.is_paired
    from pair
    left join compared on true
    where
        case
            when pair.fault is null then compared.word is not null
            else error(caller || ': ' || pair.fault)
        end
);
