-- An average board in two runs: of all of each run's boards, or of the pairs alone.
create or replace macro _store.compared_means(a, b, pairs_only, caller) as table (
    with pair as (select * from _store.compared_pair(a, b, pairs_only)),

    means as (
        select
            run_name,
            unnest([1, 2, 3]) as place,
            unnest(['words', 'points', 'paths']) as measure,
            unnest([mean_words, mean_points, mean_paths]) as mean,
            unnest([mean_words_std_error, mean_points_std_error, mean_paths_std_error]) as std_error
        from runs_v1
    ),

    paired_boards as (
        select
            unnest(['words', 'points', 'paths']) as measure,
            unnest([of_a.word_count, of_a.points, of_a.path_count])::hugeint as x,
            unnest([of_b.word_count, of_b.points, of_b.path_count])::hugeint as y
        from pair
        inner join _store.run_boards as of_a on pair.id_a = of_a.run_id
        inner join _store.run_boards as of_b
            on pair.id_b = of_b.run_id and of_a.board_number = of_b.board_number
    ),

    -- From exact sums, so that nothing is lost to cancellation.
    spreads as (
        select
            measure,
            sum(x) / count(*) as mean_x,
            sum(y) / count(*) as mean_y,
            (count(*) * sum(x * x) - sum(x) * sum(x)) / nullif(count(*) - 1, 0) as xx,
            (count(*) * sum(x * y) - sum(x) * sum(y)) / nullif(count(*) - 1, 0) as xy,
            (count(*) * sum(y * y) - sum(y) * sum(y)) / nullif(count(*) - 1, 0) as yy
        from paired_boards
        group by measure
    ),

    -- The difference's variance has a part from the pairs, and one from the other boards.
    compared as (
        select
            of_a.place,
            of_a.measure,
            case when pairs_only then spreads.mean_x else of_a.mean end as mean_a,
            case when pairs_only then spreads.mean_y else of_b.mean end as mean_b,
            case
                when pair.is_paired
                    then
                        (spreads.xx * (boards_b / boards_a) + spreads.yy * (boards_a / boards_b))
                        - 2 * spreads.xy
                else 0
            end / boards_a / boards_b as from_pairs,
            pow(of_a.std_error, 2) * (1 - pair_count / boards_a)
            + pow(of_b.std_error, 2) * (1 - pair_count / boards_b) as from_others,
            sqrt(abs(from_pairs) + from_others) as combined_error
        from pair
        inner join means as of_a on of_a.run_name = a
        inner join means as of_b on of_a.measure = of_b.measure and of_b.run_name = b
        left join spreads on of_a.measure = spreads.measure
    )

    select
        compared.place,
        compared.measure,
        compared.mean_a,
        compared.mean_b,
        compared.mean_a - compared.mean_b as difference,
        compared.combined_error as std_error,
        difference - 1.959963984540054::double * compared.combined_error as ci_low,
        difference + 1.959963984540054::double * compared.combined_error as ci_high,
        pair.is_paired
    from pair
    left join compared on true
    where case when pair.fault is null then true else error(caller || ': ' || pair.fault) end
);
