-- How many standard errors a two-sided interval reaches, by Student's t, if all of
-- `interval_count` such intervals are to hold at once 95% of the time (Bonferroni). It is exact for
-- one or two degrees of freedom. For more it is Abramowitz and Stegun's series 26.7.5.
create or replace macro _store.t_quantile(freedom, interval_count) as
list_transform(
    [{ 'df': freedom::double, 'tail': 0.025::double / interval_count }],
    lambda it: case
        when it.df = 1 then 1 / tan(pi() * it.tail)
        when it.df = 2 then (1 - 2 * it.tail) / sqrt(2 * it.tail * (1 - it.tail))
        when it.df > 2
            then list_transform(
                [_store.normal_quantile(it.tail)],
                lambda z: z + (z ^ 3 + z) / (4 * it.df)
                + (5 * z ^ 5 + 16 * z ^ 3 + 3 * z) / (96 * it.df ^ 2)
                + (3 * z ^ 7 + 19 * z ^ 5 + 17 * z ^ 3 - 15 * z) / (384 * it.df ^ 3)
                + (79 * z ^ 9 + 776 * z ^ 7 + 1482 * z ^ 5 - 1920 * z ^ 3 - 945 * z)
                / (92160 * it.df ^ 4)
            )[1]
    end
)[1];
