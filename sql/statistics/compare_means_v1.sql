create or replace macro compare_means_v1(a, b) as table (
    select * exclude (place) from _store.compared_means(a, b, false, 'compare_means_v1')
    order by place
);

comment on macro table compare_means_v1 is -- noqa: PRS
'How much richer is an average board in run a than in run b? One row per measure: words, points and
paths. Returns measure, mean_a and mean_b over all of each run''s boards, their difference (a less
b), its std_error, its 95% interval from ci_low to ci_high, and is_paired: whether both runs have
rows, so that boards are paired by number. The interval needs some hundreds of boards, and is NULL
for one. Paths are NULL where unknown. Refuses runs that share boards which it cannot pair. Example:
select * from compare_means_v1(''scowl-new-20161126'', ''scowl-classic-2'')';
