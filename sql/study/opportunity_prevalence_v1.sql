create or replace view opportunity_prevalence_v1 as

with covered_runs as (
    select runs.run_name
    from _store.runs as runs
    inner join _store.lists as lists on runs.list_name = lists.list_name
    where
        regexp_matches(lists.language, '^en($|[-_])')
        and (select count(*) from _store.prevalence_words) > 0
)

select
    words.run_name,
    words.word,
    words.length,
    words.points,
    words.hit_count,
    words.probability,
    words.opportunity,
    words.opportunity_low,
    words.opportunity_high,
    words.zipf,
    words.is_unlisted,
    case when covered_runs.run_name is not null then norms.share_known end as share_known,
    case when covered_runs.run_name is not null then norms.prevalence end as prevalence,
    case when covered_runs.run_name is not null then norms.word is not null end as is_in_norms
from opportunity_v1 as words
left join covered_runs on words.run_name = covered_runs.run_name
left join word_prevalence_v1 as norms on words.word = norms.word;

comment on view opportunity_prevalence_v1 is
'Which words offer points that few people know? Opportunity beside prevalence, keeping the words
that the norms lack. Key: run_name, word. Example: select run_name, word, opportunity, share_known
from opportunity_prevalence_v1 where share_known < 0.3 or (not is_in_norms and is_unlisted) order by
opportunity desc limit 20';
comment on column opportunity_prevalence_v1.run_name is 'The run.';
comment on column opportunity_prevalence_v1.word is 'The word, in lower case.';
comment on column opportunity_prevalence_v1.length is 'Its number of letters.';
comment on column opportunity_prevalence_v1.points is 'What the word scores.';
comment on column opportunity_prevalence_v1.hit_count is 'Boards of the run that hold it.';
comment on column opportunity_prevalence_v1.probability is 'Share of boards that hold it, 0 to 1.';
comment on column opportunity_prevalence_v1.opportunity is
'Points times probability: what it offers a perfect solver per board.';
comment on column opportunity_prevalence_v1.opportunity_low is
'Lower end of its 95% Wilson interval.';
comment on column opportunity_prevalence_v1.opportunity_high is
'Upper end of its 95% Wilson interval.';
comment on column opportunity_prevalence_v1.zipf is
'Zipf frequency. NULL where wordfreq does not list the word.';
comment on column opportunity_prevalence_v1.is_unlisted is
'Whether wordfreq lacks it. NULL until scores are loaded.';
comment on column opportunity_prevalence_v1.share_known is
'Share of people who know it. NULL where the norms lack it, which does not mean unknown.';
comment on column opportunity_prevalence_v1.prevalence is
'That share on the probit scale, NULL likewise.';
comment on column opportunity_prevalence_v1.is_in_norms is
'Whether the norms list it. NULL until they are loaded, and for lists that are not English.';
