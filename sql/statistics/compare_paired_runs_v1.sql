create or replace macro compare_paired_runs_v1(a, b) as table (
    select * from _store.compared_words(a, b, true, 'compare_paired_runs_v1')
    order by word
);

comment on macro table compare_paired_runs_v1 is -- noqa: PRS
'How much likelier is each word in run a than in run b, on the boards that can be paired? As
compare_runs_v1, with the same columns, but the longer run is cut to the size of the shorter. With
one seed that is often more precise. Refuses a run with no rows. Example: select * from
compare_paired_runs_v1(''scowl-new-20161126'', ''scowl-classic-2'') order by ci_low desc nulls last
limit 10';
