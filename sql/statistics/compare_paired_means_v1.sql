create or replace macro compare_paired_means_v1(a, b) as table (
    select * exclude (place) from _store.compared_means(a, b, true, 'compare_paired_means_v1')
    order by place
);

comment on macro table compare_paired_means_v1 is -- noqa: PRS
'How much richer is an average board in run a than in run b, on the boards that can be paired? As
compare_means_v1, with the same columns, but the longer run is cut to the size of the shorter. With
one seed that is often more precise. Refuses a run with no rows. Example: select * from
compare_paired_means_v1(''scowl-new-20161126'', ''scowl-classic-2'')';
