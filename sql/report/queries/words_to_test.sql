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
    *,
    count(*) filter (where share_known is null) over () as overall_lacking_count
from best
order by opportunity desc, word asc;
