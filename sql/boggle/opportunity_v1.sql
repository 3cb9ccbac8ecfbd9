create or replace view opportunity_v1 as

with corners as (
    select
        run_name,
        opportunity,
        min(zipf) as zipf
    from _store.word_worths
    where is_plotted and zipf is not null and opportunity >= 0.003
    group by run_name, opportunity
),

frontier as (
    select *
    from corners
    -- Rarer than every word of higher opportunity.
    qualify zipf < coalesce(min(zipf) over (
        partition by run_name
        order by opportunity desc
        rows between unbounded preceding and 1 preceding
    ), 'infinity')
)

select
    measured.*,
    case
        when measured.is_unlisted is not null then measured.is_plotted and frontier.zipf is not null
    end as is_frontier
from _store.word_worths as measured
left join frontier
    on
        measured.run_name = frontier.run_name
        and measured.opportunity = frontier.opportunity
        and measured.zipf = frontier.zipf;

comment on view opportunity_v1 is
'Which words are common on the board but rare in the language? One row per run and word that is long
enough to score. Key: run_name, word. Example: select run_name, word, opportunity, zipf from
opportunity_v1 where is_frontier order by opportunity desc';
comment on column opportunity_v1.run_name is 'The run.';
comment on column opportunity_v1.word is 'The word, in lower case.';
comment on column opportunity_v1.length is 'Letters in the word.';
comment on column opportunity_v1.points is 'What the word scores in the run''s edition.';
comment on column opportunity_v1.hit_count is 'Boards that hold the word.';
comment on column opportunity_v1.probability is 'Share of the run''s boards that hold it, 0 to 1.';
comment on column opportunity_v1.opportunity is
'Points times probability: what the word offers a perfect solo player per board.';
comment on column opportunity_v1.opportunity_low is
'Points times the lower end of the 95% Wilson interval.';
comment on column opportunity_v1.opportunity_high is 'Points times the upper end of that interval.';
comment on column opportunity_v1.zipf is
'wordfreq''s Zipf score. NULL if the word is unlisted or scores are not loaded.';
comment on column opportunity_v1.is_unlisted is
'Whether wordfreq lacks the word. NULL until scores are loaded.';
comment on column opportunity_v1.is_plotted is 'Whether it is on at least 15 boards.';
comment on column opportunity_v1.is_frontier is
'Whether it is plotted and listed, with opportunity at least 0.003, and no other such word is at
least as high in opportunity and as low in Zipf, one of them strictly. NULL until scores are
loaded.';
