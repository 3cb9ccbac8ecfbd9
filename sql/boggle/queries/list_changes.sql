-- The estimated words, each of which is only in the list $b, or only in the one before it.
select
    word,
    case when list_name = $b then 'added' else 'removed' end as change,
    coalesce(scores.points, 0) as points,
    estimated.probability,
    intervals.ci_low,
    intervals.ci_high,
    estimated.opportunity,
    estimated.why_impossible
from planted_probability_v1 as estimated
inner join planted_interval_v1 as intervals using (list_name, edition, word)
left join _store.edition_points as scores on estimated.length = scores.length
order by estimated.opportunity desc nulls last, word asc
limit $top;
