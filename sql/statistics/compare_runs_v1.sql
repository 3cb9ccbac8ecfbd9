create or replace macro compare_runs_v1(a, b) as table (
    select * from _store.compared_words(a, b, false, 'compare_runs_v1')
    order by word
);

comment on macro table compare_runs_v1 is -- noqa: PRS
'How much likelier is each word in run a than in run b? One row per word that either run looked for.
Returns word, probability_a and probability_b over all of each run''s boards, their difference (a
less b), its 95% interval from ci_low to ci_high for a word chosen beforehand, and is_paired: whether
both runs have rows, so that boards are paired by number. A probability is NULL, as is the
difference, where the run''s list lacks the word or its edition does not score it. Refuses runs that
share boards which it cannot pair. Example: select * from compare_runs_v1(''scowl-new-20161126'',
''scowl-classic-2'') order by ci_low desc nulls last limit 10';
