create or replace macro compare_paired_means_v1(a, b) as table (
    with pair as (select * from _store.compared_pair(a, b, true)),

    paired_boards as (
        select
            unnest([1, 2, 3]) as place,
            unnest(['words', 'points', 'paths']) as measure,
            unnest([of_a.word_count, of_a.points, of_a.path_count])::hugeint as x,
            unnest([of_b.word_count, of_b.points, of_b.path_count])::hugeint as y
        from pair
        inner join _store.run_boards as of_a on pair.id_a = of_a.run_id
        inner join _store.run_boards as of_b
            on pair.id_b = of_b.run_id and of_a.board_number = of_b.board_number
    ),

    compared as (
        select
            place,
            measure,
            sum(x) / count(*) as mean_a,
            sum(y) / count(*) as mean_b,
            sum(x - y) / count(*) as difference,
            _store.std_error_of_mean(count(*), sum(x - y), sum((x - y) * (x - y))) as std_error
        from paired_boards
        group by place, measure
    )

    select
        compared.measure,
        compared.mean_a,
        compared.mean_b,
        compared.difference,
        compared.std_error,
        compared.difference - 1.959963984540054::double * compared.std_error as ci_low,
        compared.difference + 1.959963984540054::double * compared.std_error as ci_high,
        pair.is_paired
    from pair
    left join compared on true
    where
        case
            when pair.fault is null then true
            else error('compare_paired_means_v1: ' || pair.fault)
        end
    order by compared.place
);

comment on macro table compare_paired_means_v1 is -- noqa: PRS
'How much richer is an average board in run a than in run b, on the boards that can be paired? As
compare_means_v1, with the same columns, but the longer run is cut to the size of the shorter. With
one seed that is often more precise. Refuses a run with no rows. Example: select * from
compare_paired_means_v1(''scowl-new-20161126'', ''scowl-classic-2'')';
