-- Which ten little-known words of four or more letters offer the most points?
with best as (
    select
        word,
        opportunity,
        opportunity_low,
        opportunity_high,
        share_known
    from opportunity_prevalence_v1
    where
        run_name = $run and length >= 4 and hit_count > 0
        and (share_known < 0.5 or (not is_in_norms and is_unlisted))
    order by opportunity desc, word asc
    limit 10
)

select
    best.*,
    count(*) filter (where best.share_known is null) over () as overall_lacking_count,
    norms.observation_count,
    _store.wilson_low(norms.share_known * norms.observation_count, norms.observation_count)
        as share_known_low,
    _store.wilson_high(norms.share_known * norms.observation_count, norms.observation_count)
        as share_known_high
from best
left join word_prevalence_v1 as norms on best.word = norms.word and best.share_known is not null
order by best.opportunity desc, best.word asc;
